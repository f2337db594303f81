// What lasts only while a Pokémon stays in.

import type { Battler } from '../../state/battler.js';
import { bite, type Lineup, type Prospects } from './scouting.js';
import { healingLeft, type Threat } from './threat.js';
import type { Weights } from './weights.js';

export const within = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const larger = (a: number, b: number): number => (a > b ? a : b);
const smaller = (a: number, b: number): number => (a < b ? a : b);
/** 1 for the faster, and a half each for a tie. */
const outspeeds = (speed: number, other: number): number => (speed > other ? 1 : speed < other ? 0 : 0.5);
/** From 0 to 1 as the damage goes from a little short of the HP to a little more. */
const lethality = (damage: number, health: number): number => within((damage / health - 0.8) * 3, 0, 1);

/**
 * Stages, screens and weather count by what they change against the foes that are left, and for less as its HP runs
 * out. `lineup` is for the weather of the moment, and `usual` for none.
 */
export function boostsWorth(w: Weights, active: Battler, threat: Threat, lineup: Lineup, usual: Prospects): number {
  const { pokemon, foe, side } = active;
  const { attack, spAttack, defense, spDefense, activity } = threat;
  const { standing } = foe.side;
  if (standing === 0) return 0;
  let foes = 0;
  let offence = 0;
  let breach = 1;
  let exposure = 0;
  let pace = 0;
  for (let slot = 0; standing >> slot !== 0; slot++) {
    if (((standing >> slot) & 1) === 0) continue;
    const own = lineup.matchups[pokemon.slot]![slot]!;
    const theirs = lineup.foe.matchups[slot]![pokemon.slot]!;
    const dealt = bite(larger(own.physical * attack, own.special * spAttack));
    foes++;
    offence += dealt;
    breach = smaller(breach, dealt);
    exposure += bite(larger(theirs.physical / defense, theirs.special / spDefense));
    pace += outspeeds(active.speed, lineup.foe.profiles[slot]!.speed);
  }
  offence /= foes;
  exposure /= foes;
  pace /= foes;

  const gain = (offence - usual.offence) * Math.sqrt(foes);
  const guard = usual.exposure - exposure;
  const canBeDragged = (lineup.foe.draggers & standing) !== 0 && side.bench !== 0;
  const aim = active.stage('accuracy') + active.stage('evasion');
  let worth = gain * (w.boost + w.boostActive * activity + w.boostPace * pace + w.boostSafety * (1 - exposure));
  worth += guard * (w.guard + w.guardHealing * healingLeft(pokemon, usual.kit));
  if (canBeDragged) worth += w.boostDragged * gain + w.guardDragged * guard;
  worth += w.boostBreach * (breach - usual.breach) + w.boostedPace * (pace - usual.pace) * offence;
  worth += (w.aim * aim) / (3 + Math.abs(aim));
  return worth * (threat.health + (2 * active.substitute) / active.maxHp) + w.boostAtAnyHealth * gain;
}

export function conditionsWorth(w: Weights, active: Battler, { health }: Threat): number {
  const { perishTurns, substitute, foe, side } = active;
  let lasting = w.confused * (+active.confusion + +active.attract);
  lasting += w.drained * (+active.leechSeed + 2 * +active.nightmare + 2 * +active.curse);
  lasting += w.restricted * Math.sign(active.encoreTurns + active.disableTurns);
  if (active.toxic) lasting += w.toxicTurn * (1 + active.toxicTurns);
  if (perishTurns > 0) lasting += (foe.meanLook || side.bench === 0 ? w.doomed : w.perishing) / perishTurns;
  return lasting * (0.25 + health) + (w.substitute * 4 * substitute) / active.maxHp + w.recharging * +active.recharge;
}

/** What it stands to do to the foe that it faces. `refuge` is how well its best switch would do, from -1 to 1. */
export function duelWorth(w: Weights, active: Battler, own: Threat, theirs: Threat, refuge: number): number {
  const { foe } = active;
  const { matchup, activity, health } = own;
  const first = outspeeds(active.speed, foe.speed);
  const kills = foe.substitute > 0 ? 0 : lethality(own.damage, theirs.health);
  const dies = active.substitute > 0 ? 0 : lethality(theirs.damage, health) * theirs.activity;
  // The chance that it gets to use its next move.
  const moves = activity * (1 - dies * (1 - first));

  const dealt = larger(0.01, own.damage * activity - theirs.matchup.upkeep);
  const taken = larger(0.01, theirs.damage * theirs.activity - matchup.upkeep);
  const safety = 1 - bite(taken);
  const turnsLeft = health / taken + first;
  const turnsNeeded = theirs.health / dealt + 1 - first;
  const edge = (turnsLeft - turnsNeeded) / (turnsLeft + turnsNeeded);

  let worth = w.edge * edge + w.refuge * refuge + w.bestOption * larger(edge, refuge);
  let nextMove = w.pressure * smaller(own.damage, theirs.health) + (w.kills + w.killsFirst * first) * kills;
  nextMove += w.blastThreat * smaller(matchup.blast, theirs.health) * (1.25 - health);
  nextMove += (w.healsNow + w.healsSafely * safety) * healingLeft(active.pokemon, matchup) * (1 - health);
  if (foe.status === '' && foe.substitute === 0)
    nextMove += w.lullThreat * matchup.lulls + w.statusThreat * matchup.afflicts;
  if (matchup.boosts) worth += w.roomToBoost * safety * health * activity;
  if (matchup.drags && foe.stageNibbles !== 0 && foe.side.bench !== 0)
    worth += w.dragsBoosts * (1 - dies) * activity * (bite(theirs.attack) + bite(theirs.spAttack) - 2 * bite(1));
  return worth + nextMove * moves;
}
