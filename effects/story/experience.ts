import type { Battler, Gen2ModHost, Gen2Turn, Pokemon, Species } from 'gen2vm';
import { atLeast, atMost, computeStats, expAtLevel, MAX_LEVEL, MAX_STAT_EXP, STATS } from '../../src/values.js';
import { recalculateWithBoostLast } from './badges.js';
import { changeHappiness } from './happiness.js';
import { learnLevelMoves } from './learning.js';

const MAX_EXP = 2 ** 24;
const TRAINED = ['hpTrained', 'attackTrained', 'defenseTrained', 'speedTrained', 'specialTrained'];
const GROWING = [5, 3, 2];

const halfAgain = (exp: number): number => exp + (exp >> 1);

function statExpOf(pokemon: Pokemon): number[] {
  const gains = [
    pokemon.hpTrained,
    pokemon.attackTrained,
    pokemon.defenseTrained,
    pokemon.speedTrained,
    pokemon.specialTrained,
  ];
  return gains.map((gain, at) => atMost(pokemon.profile.member.statExp[at]! + gain, MAX_STAT_EXP));
}

/** Works its stats out afresh, and gives it whatever HP its maximum has gained. */
export function grow(pokemon: Pokemon, species: Species, level: number): void {
  const { hp, profile } = pokemon;
  const stats = computeStats(species.stats, level, profile.member.dvs, statExpOf(pokemon));
  pokemon.develop({ species, level, stats });
  const { maxHp } = pokemon.profile;
  pokemon.hp = atMost(atLeast(hp + maxHp - profile.maxHp, hp > 0 ? 1 : 0), maxHp);
}

function levelUp(turn: Gen2Turn, pokemon: Pokemon, level: number): void {
  const { species, name, level: before } = pokemon.profile;
  const { active } = pokemon.side;
  grow(pokemon, species, level);
  if (active.pokemon === pokemon) {
    if (!active.transform) STATS.forEach((stat, at) => active.setRawStat(stat, pokemon.profile.member.stats[at + 1]!));
    recalculateWithBoostLast(turn, active);
  }
  changeHappiness(pokemon, GROWING);
  const { slot, hp, profile } = pokemon;
  turn.events?.push({ type: 'level', side: 0, slot, name, level, hp, maxHp: profile.maxHp });
  learnLevelMoves(turn, pokemon, before + 1, level);
}

function train(pokemon: Pokemon, { stats }: Species, parts: number): void {
  pokemon.hpTrained = atMost(pokemon.hpTrained + ((stats.hp / parts) | 0), MAX_STAT_EXP);
  pokemon.attackTrained = atMost(pokemon.attackTrained + ((stats.attack / parts) | 0), MAX_STAT_EXP);
  pokemon.defenseTrained = atMost(pokemon.defenseTrained + ((stats.defense / parts) | 0), MAX_STAT_EXP);
  pokemon.speedTrained = atMost(pokemon.speedTrained + ((stats.speed / parts) | 0), MAX_STAT_EXP);
  pokemon.specialTrained = atMost(pokemon.specialTrained + ((stats.spAttack / parts) | 0), MAX_STAT_EXP);
}

/** Gives it one part in `parts` of what the foe is worth. */
function reward(turn: Gen2Turn, pokemon: Pokemon, foe: Battler, parts: number): void {
  const story = turn.story!;
  const beaten = foe.profile.species;
  train(pokemon, beaten, parts);

  let amount = ((((beaten.baseExp / parts) | 0) * foe.level) / 7) | 0;
  const expBefore = story.startingExp[pokemon.slot]!;
  if (story.tradedSlots & (1 << pokemon.slot)) amount = halfAgain(amount);
  if (story.trainer) amount = halfAgain(amount);
  if (pokemon.item?.held === 'luckyEgg') amount = halfAgain(amount);
  const { species, name, level: before } = pokemon.profile;
  const exp = atMost(expBefore + pokemon.expGained + amount, expAtLevel(species, MAX_LEVEL));
  pokemon.expGained = exp - expBefore;
  turn.events?.push({ type: 'experience', side: 0, slot: pokemon.slot, name, amount });

  let level = before;
  while (level < MAX_LEVEL && exp >= expAtLevel(species, level + 1)) level++;
  if (level > before) levelUp(turn, pokemon, level);
}

function share(turn: Gen2Turn, foe: Battler, slots: number, halves: number): void {
  const { side } = foe.foe;
  let count = 0;
  for (let slot = 0; slot < side.partySize; slot++) count += (slots >> slot) & 1;
  for (let slot = 0; slot < side.partySize; slot++)
    if (slots & (1 << slot)) reward(turn, side.member(slot), foe, halves * count);
}

/** Those that fought share it all, or half if the holders of an Exp. Share take the other half. */
function giveExperience(turn: Gen2Turn, self: Battler): void {
  const { side } = self.foe;
  let standing = 0;
  let holders = 0;
  for (let slot = 0; slot < side.partySize; slot++) {
    const { hp, item } = side.member(slot);
    if (hp > 0) standing |= 1 << slot;
    if (hp > 0 && item?.held === 'expShare') holders |= 1 << slot;
  }
  share(turn, self, side.expSharers & standing, holders === 0 ? 1 : 2);
  if (holders !== 0) share(turn, self, holders, 2);
}

function joinFight(_: Gen2Turn, { side, pokemon }: Battler): void {
  side.expSharers |= 1 << pokemon.slot;
}

function startFight(_: Gen2Turn, { foe }: Battler): void {
  foe.side.expSharers = 1 << foe.pokemon.slot;
}

export function experience(host: Gen2ModHost): void {
  host.declareField({ name: 'expGained', scope: 'pokemon', max: MAX_EXP });
  for (const name of TRAINED)
    host.declareField({ name, scope: 'pokemon', doc: 'Stat experience gained.', max: MAX_STAT_EXP });
  host.declareField({ name: 'movesLearnt', scope: 'pokemon', doc: 'One bit for each slot that has had a new move.' });
  host.declareField({
    name: 'expSharers',
    scope: 'side',
    doc: 'One bit for each member that has faced the present foe.',
  });
  host.registerHeldEffect('expShare', {});
  host.registerHeldEffect('luckyEgg', {});
  host.on('entering', joinFight, { name: 'joinFight', while: 'playersSide' });
  host.on('entering', startFight, { name: 'startFight', while: 'gamesSide' });
  host.on('defeated', giveExperience, { name: 'experience', while: 'gamesSide' });
}
