// Plays one battle twice, here and in Showdown's Gen 7, with the same stats and the same luck.

import { Battle, toID } from '@pkmn/sim';
import { scenario } from 'gen2vm/testing';
import { expect } from 'vitest';

const LEVEL = 50;
const CONFUSION_ODDS = 33;
const STATS = { attack: 'atk', defense: 'def', speed: 'spe', spAttack: 'spa', spDefense: 'spd' };
const STAGES = { ...STATS, accuracy: 'accuracy', evasion: 'evasion' };
const WEATHERS = { '': '', rain: 'raindance', sun: 'sunnyday', sand: 'sandstorm', hail: 'hail' };

function startShowdown(game, teams) {
  const battle = new Battle({ formatid: 'gen7customgame' });
  teams.forEach((team, side) =>
    battle.setPlayer(`p${side + 1}`, { team: team.map((set) => ({ ...set, gender: 'N', evs: {} })) }),
  );
  for (const [side, { party }] of game.battle.field.sides.entries()) {
    for (const [slot, { profile }] of party.entries()) {
      const pokemon = battle.sides[side].pokemon[slot];
      const stats = Object.fromEntries(Object.entries(STATS).map(([ours, theirs]) => [theirs, profile[ours]]));
      // A switch works the stats out again.
      const setSpecies = pokemon.setSpecies.bind(pokemon);
      pokemon.setSpecies = (...args) => {
        const species = setSpecies(...args);
        Object.assign(pokemon.storedStats, stats);
        return species;
      };
      Object.assign(pokemon.storedStats, stats);
      pokemon.hp = pokemon.maxhp = pokemon.baseMaxhp = profile.maxHp;
    }
  }
  battle.makeChoices();
  return battle;
}

/** Showdown's rolls have no names, so they go by their odds. */
function fixLuck(battle, { accuracy = true, critical = false, effectChance = false, static: isStatic = false }) {
  battle.randomizer = (damage) => damage;
  battle.randomChance = (times, outOf) =>
    times !== CONFUSION_ODDS && { 100: accuracy, 24: critical, 10: isStatic }[outOf] === true;
  battle.random = (low, high) => (high === undefined ? (effectChance ? 0 : low - 1) : high - 1);
}

function theirChoice(side, choice, species) {
  if (choice === 'pass') return '';
  if (choice.startsWith('switch')) return `switch ${species[choice.at(-1) - 1]}`;
  return `move ${side.active[0].moves.indexOf(toID(choice)) + 1}`;
}

/** What a step came to: who used what, the HP lost to hits and to all else, and where that left both sides. */
function theirStep(battle, from, hpBefore) {
  const step = { moves: [], hits: [0, 0], other: [0, 0] };
  const lines = battle.log.slice(from).filter((_, at, all) => !all[at - 2]?.startsWith('|split|'));
  for (const line of lines) {
    const [, kind, who, what] = line.split('|');
    const side = Number(who?.[1]) - 1;
    if (kind === 'move') step.moves.push(`p${side + 1} ${what}`);
    if (kind !== '-damage') continue;
    const name = who.replace('a:', ':');
    const isHit = !line.includes('[from]') && !step.moves.at(-1)?.startsWith(who.slice(0, 2));
    step[isHit ? 'hits' : 'other'][side] += hpBefore.get(name) - parseInt(what);
    hpBefore.set(name, parseInt(what));
  }
  const sides = battle.sides.map(({ active: [active], pokemon }) => ({
    species: active.baseSpecies.name,
    stages: active.hp ? Object.values(STAGES).map((stage) => active.boosts[stage]) : null,
    statuses: Object.fromEntries(pokemon.map(({ name, status, hp }) => [name, hp ? status : 'fainted'])),
  }));
  return { ...step, sides, weather: battle.field.weather };
}

function ourStep(game, events) {
  const step = { moves: [], hits: [0, 0], other: [0, 0] };
  for (const { type, side, move, cause, amount } of events) {
    if (type === 'move' || type === 'charge') step.moves.push(`p${side + 1} ${move}`);
    // Showdown writes no damage for Explosion's user.
    if (type === 'damage' && cause !== 'selfdestruct') step[cause === 'move' ? 'hits' : 'other'][side] += amount;
  }
  const sides = [game.p1, game.p2].map(({ species, hp, active, party }) => ({
    species,
    stages: hp ? Object.keys(STAGES).map((stage) => active.stages[stage]) : null,
    statuses: Object.fromEntries(party.map((each) => [each.species, each.hp ? each.status : 'fainted'])),
  }));
  return { ...step, sides, weather: WEATHERS[game.snapshot().weather] };
}

/** The two damage formulas add their 2 HP, and round, in different places. */
function expectAlike({ hits: ours, ...rest }, { hits: theirs, ...expected }) {
  expect(rest).toEqual(expected);
  const isClose = (hit, side) => (hit === 0) === (theirs[side] === 0) && Math.abs(hit - theirs[side]) <= 2 + hit / 20;
  expect(ours.map((hit, side) => (isClose(hit, side) ? theirs[side] : hit))).toEqual(theirs);
}

/**
 * A scenario whose `play` also plays Showdown, fails where the two part, and returns what the step came to.
 * `theirRolls` is for a roll that should not be drawn at all, which a scenario refuses to force.
 */
export function twin(rules, ...parties) {
  const teams = parties.map((party) => [party].flat().map((set) => ({ level: LEVEL, ability: 'No Ability', ...set })));
  const game = scenario({ rules, p1: teams[0], p2: teams[1] });
  const battle = startShowdown(game, teams);
  const play = (p1, p2, rolls = {}, theirRolls = rolls) => {
    const hp = new Map(battle.getAllPokemon().map((pokemon) => [pokemon.fullname, pokemon.hp]));
    const from = battle.log.length;
    fixLuck(battle, theirRolls);
    const species = teams.map((team) => team.map((set) => set.species));
    battle.makeChoices(...[p1, p2].map((choice, side) => theirChoice(battle.sides[side], choice, species[side])));
    const ours = ourStep(game, game.play(p1, p2, rolls));
    expectAlike(ours, theirStep(battle, from, hp));
    return ours;
  };
  return { game, play };
}
