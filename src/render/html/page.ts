import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { escapeHtml } from '../../data/text.js';
import type { Replay, TraceEntry } from '../replay/types.js';
import { describeRoll } from '../text/render.js';
import { oneLine } from '../words.js';
import { chartOf } from './chart.js';
import { type Frame, framesOf } from './frames.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

const text = (words: string): string => escapeHtml(oneLine(words));

function card(player: string, side: number): string {
  return `<section class="card side p${side + 1}" aria-label="${text(player)}">
<div class="row"><h2>${text(player)}</h2><ol class="party"></ol></div>
<div class="row"><strong class="name"></strong><span class="status"></span><span class="about"></span></div>
<div class="bar" role="meter" aria-label="HP" aria-valuemin="0"><div></div></div>
<div class="row"><ul class="labels"></ul><span class="hp"></span></div>
</section>`;
}

function logOf(frames: readonly Frame[]): string {
  const entries = frames.map(({ turn, lines }, index) => {
    const heading = turn > 0 && turn !== frames[index - 1]?.turn ? `<h3>Turn ${turn}</h3>` : '';
    return `${heading}<p data-frame="${index}">${lines.map(text).join('<br>')}</p>`;
  });
  return entries.join('\n');
}

/** A row with no damage is a roll outside any move, and one with only a name is a heading. */
function rowsOf(entry: TraceEntry, players: readonly string[]): (string | number)[][] {
  if ('roll' in entry) return [[players[entry.side]!, '', describeRoll(entry.roll)]];
  const rows = entry.commands.map(({ command, damage, rolls = [] }) => [
    command,
    damage,
    rolls.map(describeRoll).join(', '),
  ]);
  return [[entry.move], ...rows];
}

/** Most frames repeat most of the last one, so each distinct Pokémon and row is stored once and found by number. */
function dataOf(frames: readonly Frame[], { players }: Replay): string {
  const shared = new Map<string, number>();
  const share = (value: unknown): number => {
    const json = JSON.stringify(value);
    return shared.get(json) ?? shared.set(json, shared.size).size - 1;
  };
  const packed = frames.map(({ turn, weather, sides, trace }) => ({
    turn,
    weather,
    sides: sides.map(({ slot, party, labels }) => ({ slot, party: party.map(share), labels })),
    rows: trace.flatMap((entry) => rowsOf(entry, players)).map(share),
  }));
  // Nothing in the data can then close its element.
  return `{"frames":${JSON.stringify(packed)},"shared":[${[...shared.keys()].join()}]}`.replaceAll('<', '\\u003c');
}

function factsOf({ seed, mods }: Replay, turns: number): string {
  const rules = mods.length > 0 ? `mods: ${mods.map(({ id }) => id).join(', ')}` : "the cartridge's rules";
  return `${turns} ${turns === 1 ? 'turn' : 'turns'} · seed ${seed} · ${rules}`;
}

/** One page that needs no network. Its policy lets it run its own script, and load nothing. */
export function renderPage(replay: Replay): string {
  const frames = framesOf(replay);
  const [first, second] = replay.players.map(text);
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
<p>${text(factsOf(replay, frames.at(-1)!.turn))}</p>
</header>
<main>
<div id="arena">${replay.players.map(card).join('')}</div>
<section class="card" id="timeline">
<div class="row">
<nav>
<button data-key="Home" aria-label="Start" title="Start (Home)">|‹</button>
<button data-key="ArrowLeft" aria-label="Back" title="Back (←)">‹</button>
<button data-key=" " id="play" title="Play or pause (space)">Play</button>
<button data-key="ArrowRight" aria-label="Forward" title="Forward (→)">›</button>
<button data-key="End" aria-label="End" title="End (End)">›|</button>
</nav>
<strong id="turn"></strong><span id="weather"></span>
<span class="hint"><kbd>←</kbd> <kbd>→</kbd> step &nbsp; <kbd>↑</kbd> <kbd>↓</kbd> turn &nbsp; <kbd>space</kbd> play</span>
</div>
<div class="row legend"><h2>Team HP by turn</h2><span class="p1">${first}</span><span class="p2">${second}</span></div>
${chartOf(frames)}
</section>
<section class="card" id="log" aria-label="Narration">
${logOf(frames)}
</section>
<section class="card" id="trace">
<table><thead><tr><th>Command</th><th>Damage</th><th>Rolls</th></tr></thead><tbody></tbody></table>
<p id="no-trace">${replay.trace ? 'No move ran in this step.' : 'This replay has no trace. Add --rerun to make one.'}</p>
</section>
</main>
<p id="spoken" aria-live="polite"></p>
<script type="application/json" id="data">${dataOf(frames, replay)}</script>
<script type="module">${SCRIPT}</script>
</html>
`;
}
