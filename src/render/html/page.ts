import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Team } from '../../data/member.js';
import { omissionNotes } from '../../data/omissions.js';
import type { Replay } from '../replay/types.js';
import { verdict } from '../text/narrate.js';
import { Chart } from './chart.js';
import { PageData } from './data.js';
import { framesOf } from './frames.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';
import { text } from './text.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

function activeCard(player: string, side: number): string {
  return `<section class="card side p${side + 1}" aria-label="${text(player)}">
<div class="row"><strong class="name"></strong><span class="status"></span><span class="about"></span><h2>${text(player)}</h2></div>
<div class="bar" role="meter" aria-label="HP" aria-valuemin="0"><div></div></div>
<div class="row"><ul class="labels"></ul><span class="hp"></span></div>
</section>`;
}

function memberCard({ species, nickname = species, level, ability, moves }: Team[number]): string {
  const about = [nickname === species ? '' : species, level === 100 ? '' : `L${level}`, ability]
    .filter(Boolean)
    .join(' · ');
  return `<li><p><strong>${text(nickname)}</strong> ${text(about)}</p><div class="bar"><div></div></div>
<p><span class="left"></span> <span class="badge"></span></p><p class="item"></p>
<ul class="moves">${moves.map((move) => `<li>${text(move)}</li>`).join('')}</ul></li>`;
}

function partyCard(team: Team, player: string, side: number): string {
  const title = `${text(player)}'s team`;
  return `<section class="card team p${side + 1}" aria-label="${title}"><h2>${title}</h2>
<ol class="party">${team.map(memberCard).join('')}</ol></section>`;
}

function factsOf({ seed, mods }: Replay, turns: number): string {
  const rules = mods.length > 0 ? `mods: ${mods.map(({ id }) => id).join(', ')}` : "the cartridge's rules";
  return [`${turns} ${turns === 1 ? 'turn' : 'turns'}`, `seed ${seed}`, rules, ...omissionNotes(mods)].join(' · ');
}

function resultOf({ events, players }: Replay): string {
  const end = events.findLast((event) => event.type === 'end');
  return end ? verdict(end, players) : 'The replay stops here, before the battle is over.';
}

function controls(replay: Replay, turns: number): string {
  const speeds = SPEEDS.map((speed) => `<option value="${speed}"${speed === 1 ? ' selected' : ''}>${speed}×</option>`);
  return `<section class="card" id="controls">
<nav>
<button data-key="Home" aria-label="Start" title="Start (Home)">|‹</button>
<button data-key="ArrowLeft" aria-label="Back" title="Back (←)">‹</button>
<button data-key=" " id="play" title="Play or pause (space)">Play</button>
<button data-key="ArrowRight" aria-label="Forward" title="Forward (→)">›</button>
<button data-key="End" aria-label="End" title="End (End)">›|</button>
<select id="speed" aria-label="Speed" title="Speed">${speeds.join('')}</select>
</nav>
<div class="row">
<label>Turn <input id="turn" type="number" inputmode="numeric" min="0" max="${turns}" title="Go to a turn (↑ ↓)"> of ${turns}</label>
<button id="link" title="Copy a link to this turn">Copy link</button>
<span id="field"></span>
</div>
<strong id="result" role="status" hidden>${text(resultOf(replay))}</strong>
<span class="hint"><kbd>←</kbd> <kbd>→</kbd> step &nbsp; <kbd>↑</kbd> <kbd>↓</kbd> turn &nbsp; <kbd>space</kbd> play</span>
</section>`;
}

/** One page that needs no network. Its policy lets it run its own script, and load nothing. */
export function renderPage(replay: Replay): string {
  const { players, teams } = replay;
  const [chart, data] = [new Chart(), new PageData(players)];
  let turns = 0;
  for (const frame of framesOf(replay)) {
    chart.add(frame);
    data.add(frame);
    turns = frame.turn;
  }
  const [first, second] = players.map(text);
  const hash = btoa(String.fromCharCode(...sha256(utf8ToBytes(SCRIPT))));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>${first} vs ${second}</title>
<style>${STYLE}</style>
<header>
<h1><span class="p1">${first}</span> vs <span class="p2">${second}</span></h1>
<p>${text(factsOf(replay, turns))}</p>
</header>
<main>
${players.map(activeCard).join('')}
${controls(replay, turns)}
<section class="card" id="log" aria-label="Narration"></section>
<section class="card" id="timeline">
<div class="row legend"><h2>Team HP by turn</h2><span class="p1">${first}</span><span class="p2">${second}</span><small>× knock-out</small></div>
${chart.html()}
</section>
${teams.map((team, side) => partyCard(team, players[side]!, side)).join('')}
<section class="card" id="trace">
<table><thead><tr><th>Command</th><th>Damage</th><th>Rolls</th></tr></thead><tbody></tbody></table>
<p id="no-trace">${replay.trace ? 'No move ran in this step.' : 'This replay has no trace. Add --rerun to make one.'}</p>
</section>
</main>
<p id="spoken" aria-live="polite"></p>
<script type="application/json" id="data">${data.json()}</script>
<script type="module">${SCRIPT}</script>
</html>
`;
}
