// Showdown's simulator plays a game and writes its log. The battle that is rebuilt from the log must be the simulator's.

import { describe, expect, test } from 'vitest';
import { Analyst, linesOf, readGame } from '../../src/cli/analyze/index.js';
import { toId } from '../../src/data/names.js';
import { ITEMS, MOVES, picker, seeds, SPECIES } from '../bots/support.js';
import { rules } from '../support/game.js';
import { playOnShowdown } from './showdown.js';

const GAMES = 4 * Number(process.env.RUNS ?? 1);
// prettier-ignore
const LASTING_MOVES = [
  'Rest', 'Sleep Talk', 'Spore', 'Toxic', 'Heal Bell', 'Baton Pass', 'Substitute', 'Curse', 'Spikes', 'Roar', 'Reflect',
  'Rain Dance', 'Perish Song', 'Mean Look', 'Encore', 'Disable', 'Thrash', 'Rollout', 'Fly', 'Hyper Beam', 'Wrap',
  'Thief', 'Leech Seed', 'Confuse Ray', 'Pursuit', 'Mimic', 'Transform', 'Metronome', 'Future Sight', 'Bide',
];

function randomTeam(pick) {
  const species = new Set(seeds(8).map(() => pick(SPECIES)));
  return [...species].slice(0, pick([3, 6, 6])).map((name, slot) => ({
    species: name,
    nickname: pick([undefined, `Pal ${slot}`]),
    level: pick([100, 100, 80]),
    item: pick(['Leftovers', pick(ITEMS)]),
    moves: [...new Set([pick(MOVES), pick(MOVES), pick(LASTING_MOVES), pick(LASTING_MOVES)])].filter(
      (move) => move !== 'Sketch',
    ),
  }));
}

const percentOf = (hp, maxHp) => (hp === maxHp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxHp)));
const STAGES = {
  attack: 'atk',
  defense: 'def',
  speed: 'spe',
  spAttack: 'spa',
  spDefense: 'spd',
  accuracy: 'accuracy',
  evasion: 'evasion',
};
// prettier-ignore
const FLAGS = {
  confusion: 'confusion', substitute: 'substitute', leechSeed: 'leechseed', curse: 'curse', attract: 'attract',
  encoreTurns: 'encore', disableTurns: 'disable', recharge: 'mustrecharge', focusEnergy: 'focusenergy', mist: 'mist',
  wrapTurns: 'partiallytrapped', bideTurns: 'bide', nightmare: 'nightmare',
};
const setFlags = (isSet) => Object.keys(FLAGS).filter(isSet);

/** Showdown keeps two things for a while that no longer do anything. */
function bites({ volatiles, moves }, id) {
  if (id === 'partiallytrapped') return volatiles[id]?.source.isActive;
  return id === 'disable' ? moves.includes(volatiles[id]?.move) : id in volatiles;
}

function truthOf({ sides, field }) {
  return {
    weather: [
      { raindance: 'rain', sunnyday: 'sun', sandstorm: 'sand' }[field.weather] ?? '',
      field.weatherState.duration ?? 0,
    ],
    sides: sides.map(({ pokemon, active: [active], sideConditions, activeRequest }) => ({
      party: pokemon.map(
        ({ baseSpecies, hp, maxhp, status, statusState, item, baseMoveSlots, previouslySwitchedIn }) => ({
          species: toId(baseSpecies.name),
          hp,
          hpPercent: percentOf(hp, maxhp),
          status: hp === 0 ? '' : status,
          sleep: hp > 0 && status === 'slp' ? statusState.time : 0,
          item,
          pp: Object.fromEntries(baseMoveSlots.map(({ id, pp }) => [id, pp])),
          seen: previouslySwitchedIn > 0,
        }),
      ),
      active: {
        species: toId(active.species.name),
        types: active.getTypes(),
        stages: Object.values(STAGES).map((boost) => active.boosts[boost]),
        flags: setFlags((name) => bites(active, FLAGS[name])),
        perish: active.volatiles.perishsong?.duration ?? 0,
        toxic: active.status === 'tox' ? active.volatiles.residualdmg.counter : 0,
        isHeld: 'trapped' in active.volatiles,
        isLocked: activeRequest.active[0].moves.every(({ id, pp }) => pp === undefined && id !== 'struggle'),
      },
      screens: ['reflect', 'lightscreen', 'safeguard'].map((id) => sideConditions[id]?.duration ?? 0),
      spikes: 'spikes' in sideConditions,
    })),
  };
}

function activeIn({ active, party }, foe) {
  const locks = ['charging', 'recharge', 'rampageTurns', 'rolloutHits', 'bideTurns'];
  return {
    species: toId(active.species),
    types: [...new Set(active.types)],
    stages: Object.keys(STAGES).map((stage) => active.stages[stage]),
    flags: setFlags((name) => active[name]),
    perish: active.perishTurns,
    toxic: party[active.slot].status === 'tox' ? active.toxicTurns : 0,
    isHeld: foe.active.meanLook,
    isLocked: locks.some((lock) => active[lock]),
  };
}

function expectWorld(worlds, truth, side, knows) {
  const { weather, weatherTurns, sides } = worlds.draw(1).snapshot();
  expect([weather, weatherTurns]).toEqual(truth.weather);
  sides.forEach((rebuilt, at) => {
    const real = truth.sides[at];
    expect(activeIn(rebuilt, sides[1 - at])).toEqual(real.active);
    expect([rebuilt.reflect, rebuilt.lightScreen, rebuilt.safeguard, rebuilt.spikes]).toEqual([
      ...real.screens,
      real.spikes,
    ]);
    expect(rebuilt.party).toHaveLength(real.party.length);
    for (const member of real.party.filter(({ seen }) => seen || (at === side && knows.team))) {
      const slot = rebuilt.party.findIndex(({ species }) => toId(species) === member.species);
      const { hp, maxHp, status, item, itemSeen, moves, movesSeen, pp, sleptByRest, sleepTurns } = rebuilt.party[slot];
      expect(percentOf(hp, maxHp)).toBe(member.hpPercent);
      // Showdown eases bad poison as the Pokémon comes back in, and the game as it leaves.
      expect(status).toBe(member.status === 'tox' && slot !== rebuilt.active.slot ? 'psn' : member.status);
      if (sleptByRest) expect(sleepTurns).toBe(member.sleep);
      if (at === side && knows.hp) expect(hp).toBe(member.hp);
      if (at === side ? knows.team : itemSeen)
        expect(toId(item ?? '')).toBe(toId(rules.content.item.find(member.item)?.name ?? ''));
      moves.forEach((move, moveSlot) => {
        if (at === side ? knows.team : movesSeen & (1 << moveSlot))
          expect([move, pp[moveSlot]]).toEqual([move, member.pp[toId(move)]]);
      });
    }
  });
}

const games = seeds(GAMES).map((seed) => {
  const pick = picker(`game ${seed}`);
  const teams = [randomTeam(pick), randomTeam(pick)];
  return { seed, teams, ...playOnShowdown(teams, seed, truthOf, 40) };
});

describe.each([
  ["a spectator's log", (game) => game.spectator, {}],
  ["a spectator's log, with the team", (game) => game.spectator, { team: true, isGiven: true }],
  ["a player's log", (game, side) => game.players[side], { team: true, hp: true }],
  ["the simulator's own log", (game) => game.whole, {}],
])('from %s', (_, logOf, knows) => {
  test.each(games)("every turn's position agrees with the simulator's, in game $seed", async (game) => {
    const side = game.seed % 2;
    const read = readGame(rules.content, linesOf(logOf(game, side)));
    const team = knows.isGiven ? rules.buildTeam(game.teams[side]) : undefined;
    const analyst = await Analyst.of(rules, read, { side, team, pool: [], seed: 1, playouts: 1 });
    expect(read.moments.length).toBeGreaterThanOrEqual(game.truths.length - 1);
    for (const moment of read.moments.slice(0, game.truths.length - 1)) {
      const truth = game.truths[moment.turn];
      try {
        expectWorld(analyst.worldsAt(moment), truth, side, knows);
        analyst.positionAt(moment).sides.forEach(({ party }, at) => {
          const brief = ({ species, hpPercent, status }) => `${toId(species)} ${hpPercent} ${status}`;
          const real = truth.sides[at].party;
          const seenIn = (members) =>
            members
              .filter(({ seen }) => seen)
              .map(brief)
              .sort();
          expect(seenIn(party)).toEqual(seenIn(real));
          expect(real.map(brief)).toEqual(expect.arrayContaining(party.map(brief)));
          if (at !== side) expect(party).toHaveLength(seenIn(real).length);
        });
      } catch (error) {
        const before = game.spectator.split(`|turn|${moment.turn}\n`)[0].split('\n').slice(-22).join(' ');
        error.message = `Turn ${moment.turn}: ${error.message}\nAfter: ${before}`;
        throw error;
      }
    }
  });
});
