import type { Candidates, Gen2ModHost, Gen2Turn, Scoring } from 'gen2vm';
import { againstPlayer } from '../matchups.js';
import { DISMISS, hasPower } from '../signs.js';

const scoreAilment: Scoring = (turn, { type, power }) => (power === 0 && againstPlayer(turn, type) === 0 ? DISMISS : 0);
const scorePoison: Scoring = (turn, move, candidates) =>
  turn.target.hasType('Poison') ? DISMISS : scoreAilment(turn, move, candidates);

function dismissHarmless(turn: Gen2Turn, attacks: Candidates): void {
  for (let at = 0; at < attacks.length; at++) {
    const attack = attacks[at]!;
    if (againstPlayer(turn, attack.move.type) === 0) attack.favour += DISMISS;
  }
}

/** Dismisses attacks and status moves that the player's Pokémon is immune to. */
export function status(host: Gen2ModHost): void {
  host.registerAiLayer('status', dismissHarmless, hasPower);
  for (const effect of ['sleep', 'paralyze']) host.registerScoring(effect, scoreAilment, 'status');
  for (const effect of ['poison', 'toxic']) host.registerScoring(effect, scorePoison, 'status');
}
