/** Runs in the page. It writes only through `textContent`, so that names and mods' words stay text. */
export const SCRIPT = `
const $ = (selector, within = document) => within.querySelector(selector);
const { frames, shared } = JSON.parse($('#data').textContent);
const LAST = frames.length - 1;
const PLAY_INTERVAL = 1100;
// The narration holds this many steps either side of the one in view, so that a very long battle opens at once.
const LOG_REACH = 1000;
// Browsers limit how often a page may change its address.
const ADDRESS_DELAY = 200;
let at = 0;
let isPointing = false;
let playTimer;
let addressTimer;

function frameAt(index) {
  const [turn, ...parts] = frames[index];
  const [field, lines, rows, ...sides] = parts.map((part) => shared[part]);
  return { turn, field, lines, rows, sides };
}

const turnAt = (index) => frames[index]?.[0];
const entryAt = (index) => $('#log [data-frame="' + index + '"]');

function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

function fillTo(bar, { hp, maxHp }) {
  const share = hp / maxHp;
  bar.style.setProperty('--share', 100 * share + '%');
  bar.dataset.health = share > 0.5 ? 'high' : share > 0.2 ? 'middle' : share > 0 ? 'low' : 'none';
}

function showBadge(node, { badge, colour = '' }) {
  node.textContent = badge;
  node.style.background = colour;
}

function showMember(card, pokemon, isOut) {
  card.classList.toggle('out', isOut);
  card.classList.toggle('fainted', pokemon.hp === 0);
  fillTo($('.bar', card), pokemon);
  showBadge($('.badge', card), pokemon);
  $('.left', card).textContent = pokemon.hp + '/' + pokemon.maxHp;
  $('.item', card).textContent = pokemon.item || 'No item';
}

function showSide([slot, party, labels], side) {
  const card = $('.side.p' + (side + 1));
  const pokemon = shared[party[slot]];
  const { name, species, level, hp, maxHp } = pokemon;
  $('.name', card).textContent = name;
  $('.about', card).textContent = (name === species ? '' : species + ' · ') + 'Level ' + level;
  showBadge($('.status', card), pokemon);
  $('.hp', card).textContent = hp + ' / ' + maxHp;
  fillTo(Object.assign($('.bar', card), { ariaValueNow: hp, ariaValueMax: maxHp }), pokemon);
  $('.labels', card).replaceChildren(...labels.map((label) => element('li', label)));
  const members = $('.team.p' + (side + 1) + ' .party').children;
  party.forEach((each, index) => showMember(members[index], shared[each], index === slot));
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
  $('#trace').scrollTop = 0;
}

function writeLog() {
  const log = $('#log');
  log.replaceChildren();
  for (let index = Math.max(0, at - LOG_REACH); index <= Math.min(LAST, at + LOG_REACH); index++) {
    const { turn, lines } = frameAt(index);
    if (turn > 0 && turn !== turnAt(index - 1)) log.append(element('h3', 'Turn ' + turn));
    log.appendChild(element('p', lines.join('\\n'))).dataset.frame = index;
  }
}

function showLog() {
  if (!entryAt(Math.max(0, at - 20)) || !entryAt(Math.min(LAST, at + 20))) writeLog();
  const [log, entry] = [$('#log'), entryAt(at)];
  $('#log [aria-current]')?.removeAttribute('aria-current');
  entry.ariaCurrent = 'step';
  log.scrollTop = entry.offsetTop - Math.max(0, log.clientHeight - entry.offsetHeight) / 2;
  $('#spoken').textContent = entry.textContent;
}

function writeAddress() {
  const hash = '#turn-' + turnAt(at);
  if (hash !== (location.hash || '#turn-0')) history.replaceState(null, '', hash);
}

function show(index) {
  at = Math.max(0, Math.min(LAST, index));
  const { turn, field, sides, rows } = frameAt(at);
  sides.forEach(showSide);
  showTrace(rows);
  if (document.activeElement !== $('#turn')) $('#turn').value = turn;
  $('#field').textContent = field;
  $('#result').hidden = at < LAST;
  $('#link').textContent = 'Copy link';
  $('#cursor').style.left = (100 * at) / Math.max(1, LAST) + '%';
  showLog();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_DELAY);
  if (at === LAST) pause();
}

function pause() {
  clearInterval(playTimer);
  playTimer = undefined;
  $('#play').textContent = 'Play';
}

function play() {
  clearInterval(playTimer);
  playTimer = setInterval(() => show(at + 1), PLAY_INTERVAL / $('#speed').value);
  $('#play').textContent = 'Pause';
}

function togglePlay() {
  if (playTimer) return pause();
  play();
  show(at === LAST ? 0 : at + 1);
}

function showTurn(turn) {
  const start = frames.findIndex(([each]) => each >= turn);
  show(start < 0 ? LAST : start);
}

function followAddress() {
  showTurn(Number(/^#turn-(\\d+)$/.exec(location.hash)?.[1] ?? 0));
}

async function copyLink() {
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    $('#link').textContent = 'Copied';
  } catch {
    $('#link').textContent = 'Copy the address';
  }
}

const KEYS = {
  ArrowLeft: () => show(at - 1),
  ArrowRight: () => show(at + 1),
  ArrowUp: () => showTurn(turnAt(Math.max(0, at - 1))),
  ArrowDown: () => showTurn(turnAt(at) + 1),
  Home: () => show(0),
  End: () => show(LAST),
  ' ': togglePlay,
};

addEventListener('keydown', (event) => {
  const { key, target } = event;
  isPointing = false;
  if (key === 'Enter' && target.id === 'turn') target.blur();
  if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey || target.matches('input, select')) return;
  if (key === ' ' && target.matches('button:focus-visible')) return;
  event.preventDefault();
  KEYS[key]();
});

addEventListener('click', ({ target, clientX }) => {
  const { key, frame } = target.dataset;
  // After a click with the mouse, the space bar goes back to playing.
  if (target.matches('button') && isPointing) target.blur();
  if (key) return KEYS[key]();
  if (frame) return (target.matches('button') || getSelection().isCollapsed) && show(Number(frame));
  if (!target.closest('#chart')) return;
  const { left, width } = $('#chart').getBoundingClientRect();
  show(Math.round(((clientX - left) / width) * LAST));
});

$('#turn').addEventListener('focus', ({ target }) => {
  pause();
  target.select();
});
$('#turn').addEventListener('input', ({ target }) => target.value !== '' && showTurn(Number(target.value)));
$('#turn').addEventListener('blur', ({ target }) => (target.value = turnAt(at)));
$('#speed').addEventListener('change', ({ target }) => {
  if (playTimer) play();
  if (isPointing) target.blur();
});
addEventListener('pointerdown', () => (isPointing = true));
$('#link').addEventListener('click', copyLink);
addEventListener('hashchange', followAddress);
followAddress();
`;
