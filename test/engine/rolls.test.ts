import { FIRST_SWITCH, FORCED } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { SAMPLE } from '../recordings/sample.js';
import { rules } from '../support/game.js';
import { eventsOf } from '../support/random.js';
import { ROLL_TABLES } from './roll-tables.js';

const SEEDS = 5000;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Returns a function that plays a table's battle under a seed, up to the step that draws the roll. */
function stage({ turns, user, foe, arrange }) {
  const isSwitch = turns[0] === 'switch';
  const moves = user?.moves ?? (isSwitch ? ['Splash'] : [...new Set(turns)]);
  const party = (lead) => rules.buildTeam([lead, ...Array(3).fill({ species: 'Ditto', moves: ['Splash'] })]);
  const teams = [party({ species: 'Mew', ...user, moves }), party({ species: 'Snorlax', moves: ['Splash'], ...foe })];
  return (seed, prepare) => {
    const battle = rules.createBattle({ teams, seed });
    arrange?.(battle.field);
    battle.forgetOpening();
    turns.forEach((move, at) => {
      const choice = battle.choices(0).includes(FORCED) ? FORCED : moves.indexOf(move);
      const choices = isSwitch ? [FIRST_SWITCH + 1, FIRST_SWITCH + 1] : [choice, 0];
      battle.step(...choices, at === turns.length - 1 ? prepare(battle) : undefined);
    });
    return battle;
  };
}

function weightsOf(roll) {
  if (roll.kind === 'chance') return { true: roll.times, false: roll.outOf - roll.times };
  const values = roll.values ?? Array.from({ length: roll.high - roll.low + 1 }, (_, at) => roll.low + at);
  return Object.fromEntries(values.map((value, at) => [value.number ?? value, roll.weights?.[at] ?? 1]));
}

function oddsAskedFor(table) {
  const play = stage(table);
  let asked;
  const onRoll = (roll) => {
    if (roll.name === table.roll) asked ??= roll;
  };
  const spyOn = () => ({ onRoll });
  for (let seed = 0; !asked && seed < 100; seed++) play(seed, spyOn);
  return weightsOf(asked);
}

/** Plays on the generator alone, with no source in its place, as a real battle does. */
function frequenciesOf(table) {
  const play = stage(table);
  const counts = {};
  for (let seed = 0; seed < SEEDS; seed++) {
    let events;
    const battle = play(seed, (battle) => void (events = eventsOf(battle)));
    const { field } = battle;
    const event = (type) => events.find((event) => event.type === type);
    const outcome = table.outcome({ battle, field, user: field.p1.active, foe: field.p2.active, events, event });
    if (outcome !== undefined) counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

/** Pearson's chi-square as standard deviations above its mean, by Wilson and Hilferty's approximation. */
function surprise(counts, odds) {
  const scale = sum(Object.values(counts)) / sum(Object.values(odds));
  const terms = Object.entries(odds).map(([key, weight]) => (counts[key] - weight * scale) ** 2 / (weight * scale));
  const freedom = terms.length - 1;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(sum(terms) / freedom) - (1 - variance)) / Math.sqrt(variance);
}

/** A fair roll goes past this about three times in 100,000. */
const MAX_SURPRISE = 4;

describe.each(ROLL_TABLES.map((table) => [table.roll, table.turns.join(', '), table]))(
  '%s after %s',
  (_, __, table) => {
    test("is asked for with the cartridge's odds", () => {
      expect(oddsAskedFor(table)).toEqual(table.odds);
    });

    test('comes up that often under real seeds', () => {
      const counts = frequenciesOf(table);
      expect(Object.keys(counts).sort()).toEqual(Object.keys(table.odds).sort());
      expect(surprise(counts, table.odds)).toBeLessThan(MAX_SURPRISE);
    });
  },
);

test('the measure notices a coin that is off by four points', () => {
  expect(surprise({ true: 0.54 * SEEDS, false: 0.46 * SEEDS }, { true: 1, false: 1 })).toBeGreaterThan(MAX_SURPRISE);
});

test('every roll in the recordings has a table', () => {
  const log = SAMPLE.flatMap(({ steps }) => steps.flatMap(({ log }) => log));
  const recorded = log.filter(Array.isArray).map(([name]) => name);
  expect(new Set(ROLL_TABLES.map(({ roll }) => roll))).toEqual(new Set(recorded));
});
