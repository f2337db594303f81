/** Runs in the page. It writes only through `textContent`, so that names and mods' words stay text. */
export const SCRIPT = `
const $ = (selector, within = document) => within.querySelector(selector);
const { frames, shared } = JSON.parse($('#data').textContent);
const entries = document.querySelectorAll('#log p');
const WEATHER = { '': '', rain: 'Rain', sun: 'Sun', sand: 'Sandstorm' };
const PLAY_INTERVAL = 1100;
let at = 0;
let timer;

function element(tag, textContent, className = '') {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function fillTo(bar, { hp, maxHp }) {
  const share = hp / maxHp;
  bar.style.setProperty('--share', 100 * share + '%');
  bar.dataset.health = share > 0.5 ? 'high' : share > 0.2 ? 'middle' : share > 0 ? 'low' : 'none';
}

function pip(pokemon, isOut) {
  const item = element('li', '', isOut ? 'out' : '');
  item.title = [pokemon.name, pokemon.hp + '/' + pokemon.maxHp, pokemon.status.toUpperCase()].join(' ').trim();
  fillTo(item, pokemon);
  return item;
}

function showSide(card, { slot, party, labels }) {
  const pokemon = shared[party[slot]];
  const { name, species, level, hp, maxHp } = pokemon;
  const status = hp === 0 ? 'fnt' : pokemon.status;
  $('.name', card).textContent = name;
  $('.about', card).textContent = (name === species ? '' : species + ' · ') + 'Level ' + level;
  $('.status', card).textContent = status.toUpperCase();
  $('.status', card).dataset.status = status;
  $('.hp', card).textContent = hp + ' / ' + maxHp;
  fillTo(Object.assign($('.bar', card), { ariaValueNow: hp, ariaValueMax: maxHp }), pokemon);
  $('.party', card).replaceChildren(...party.map((each, index) => pip(shared[each], index === slot)));
  $('.labels', card).replaceChildren(...labels.map((label) => element('li', label)));
}

function showTrace(rows) {
  const body = $('#trace tbody');
  body.replaceChildren();
  let before;
  for (const [name, damage, rolls] of rows.map((row) => shared[row])) {
    const row = body.insertRow();
    if (damage === undefined) row.append(Object.assign(element('th', name), { colSpan: 3 }));
    else row.append(element('td', name), element('td', damage), element('td', rolls));
    if (rolls || (typeof before === 'number' && damage !== before)) row.className = 'acted';
    before = damage;
  }
  $('#no-trace').hidden = rows.length > 0;
}

function show(index) {
  entries[at].ariaCurrent = null;
  at = Math.max(0, Math.min(frames.length - 1, index));
  const { turn, weather, sides, rows } = frames[at];
  const entry = entries[at];
  document.querySelectorAll('.side').forEach((card, side) => showSide(card, sides[side]));
  showTrace(rows);
  $('#turn').textContent = turn > 0 ? 'Turn ' + turn : 'Start';
  $('#weather').textContent = WEATHER[weather];
  $('#cursor').style.left = (100 * at) / Math.max(1, frames.length - 1) + '%';
  $('#spoken').textContent = entry.innerText;
  entry.ariaCurrent = 'step';
  $('#log').scrollTop = entry.offsetTop - $('#log').clientHeight / 3;
  if (at === frames.length - 1) pause();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  $('#play').textContent = 'Play';
}

function togglePlay() {
  if (timer) return pause();
  timer = setInterval(() => show(at + 1), PLAY_INTERVAL);
  $('#play').textContent = 'Pause';
  show(at === frames.length - 1 ? 0 : at + 1);
}

const startOf = (turn) => frames.findIndex((frame) => frame.turn >= turn);
const nextTurn = () => (frames[at].turn < frames.at(-1).turn ? startOf(frames[at].turn + 1) : frames.length);

const KEYS = {
  ArrowLeft: () => show(at - 1),
  ArrowRight: () => show(at + 1),
  ArrowUp: () => show(startOf(frames[Math.max(0, at - 1)].turn)),
  ArrowDown: () => show(nextTurn()),
  Home: () => show(0),
  End: () => show(frames.length),
  ' ': togglePlay,
};

addEventListener('keydown', (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === ' ' && event.target.matches('button:focus-visible')) return;
  event.preventDefault();
  KEYS[event.key]();
});

addEventListener('click', ({ target, clientX, detail }) => {
  const { key, frame } = target.dataset;
  if (key) KEYS[key]();
  // After a click with the mouse, the space bar goes back to playing.
  if (key && detail > 0) target.blur();
  if (frame && getSelection().isCollapsed) show(Number(frame));
  if (!target.closest('#chart')) return;
  const { left, width } = $('#chart').getBoundingClientRect();
  show(Math.round(((clientX - left) / width) * (frames.length - 1)));
});

show(0);
`;
