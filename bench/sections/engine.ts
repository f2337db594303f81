import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Battle as ShowdownBattle } from '@pkmn/sim';
import { createRules, type Rules } from 'gen2vm';
import { type BenchOptions, race, rateOf, type Row, type Section } from '../measure.js';
import { newShowdownBattle, playShowdown, setsOf, showdownPlayouts } from '../showdown.js';
import {
  competitivePairings,
  crowdTheProcess,
  type Pairing,
  Picker,
  timedPlayouts,
  randomPairings,
} from '../workload.js';

const TURNS = { unit: 'turns/s', must: 600, goal: 1250 };
/** Copies are taken of battles that have gone on this long. */
const MID_BATTLE_TURNS = 10;
/** In rounds. */
const SHOWDOWN_WARM_UP = 30;
/** In rounds. An ordinary one would hold a single run of Showdown's. */
const PROCESS_ROUND = 4;
const COPIED_BATTLES = 50;

async function turnRows(rules: Rules, options: BenchOptions): Promise<Row[]> {
  const against = (pairings: Pairing[], log = false): ReturnType<typeof showdownPlayouts> =>
    showdownPlayouts(pairings, new Picker(), { log });
  const plain = randomPairings(rules);
  const withItems = randomPairings(rules, { items: true });
  const competitive = competitivePairings(rules);
  let seen: unknown;
  const watched = timedPlayouts(rules, plain, (battle) => battle.subscribe((event) => (seen = event)));
  // Showdown has far more code for V8 to compile, and takes this long to reach its full speed.
  await rateOf(against(withItems), SHOWDOWN_WARM_UP * options.seconds);
  const rows = [
    await race({ measure: 'Turns, no subscriber', ...TURNS }, options, timedPlayouts(rules, plain), against(plain)),
    await race(
      { measure: 'Turns with held items', ...TURNS },
      options,
      timedPlayouts(rules, withItems),
      against(withItems),
    ),
    await race(
      { measure: 'Turns on competitive teams', ...TURNS },
      options,
      timedPlayouts(rules, competitive),
      against(competitive),
    ),
    await race(
      { measure: 'Turns with a subscriber', ...TURNS, must: 200, goal: 400 },
      options,
      watched,
      against(plain, true),
    ),
  ];
  if (!seen) throw new Error('The subscriber saw no event.');
  return rows;
}

/** Work that does one thing to each of `inputs`, and keeps the results so that none of it can be optimised away. */
function each<T>(inputs: readonly T[], operation: (input: T, index: number) => unknown, repeats = 1): () => number {
  const results: unknown[] = [];
  return () => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (let index = 0; index < inputs.length; index++) results[index] = operation(inputs[index]!, index);
    }
    return repeats * inputs.length;
  };
}

async function copyRows(rules: Rules, options: BenchOptions): Promise<Row[]> {
  const picker = new Picker();
  const pairings = randomPairings(rules, { count: COPIED_BATTLES });
  const sets = pairings.map(setsOf);
  const ours = pairings.map((teams, seed) => {
    const battle = rules.createBattle({ teams, seed });
    while (!battle.result && battle.turn <= MID_BATTLE_TURNS)
      battle.step(picker.from(battle.choices(0)), picker.from(battle.choices(1)));
    return battle;
  });
  const theirs = sets.map(newShowdownBattle);
  for (const battle of theirs) playShowdown(battle, picker, MID_BATTLE_TURNS);

  const scratch = ours[0]!.clone();
  const roundTrip = each(theirs, (battle) => ShowdownBattle.fromJSON(battle.toJSON()));
  const unit = 'calls/s';
  return [
    await race(
      { measure: '`copyFrom`', unit, must: 10_000, goal: 20_000 },
      options,
      each(ours, (battle) => scratch.copyFrom(battle), 1000),
      roundTrip,
    ),
    await race(
      { measure: '`clone`', unit, must: 300, goal: 500 },
      options,
      each(ours, (battle) => battle.clone(), 100),
      roundTrip,
    ),
    await race(
      { measure: '`createBattle`', unit, must: 100, goal: 200 },
      options,
      each(pairings, (teams, seed) => rules.createBattle({ teams, seed }), 100),
      each(sets, newShowdownBattle),
    ),
  ];
}

function processRow(options: BenchOptions, bot: string): Promise<Row> {
  const teams = ['examples/teams/balance.txt', 'examples/teams/offense.txt'];
  let seed = 0;
  const run = (...args: string[]): number => {
    execFileSync(process.execPath, args);
    return 1;
  };
  return race(
    { measure: `A whole \`gen2vm battle\` process, ${bot} bots`, unit: 'runs/s', must: 3, goal: 5 },
    { ...options, seconds: PROCESS_ROUND * options.seconds },
    () => run('dist/cli/main.js', 'battle', ...teams, '--seed', `${seed++}`, '--bot', bot),
    () => run('bench/showdown-battle.js', ...teams.map((team) => readFileSync(team, 'utf8'))),
  );
}

export const section: Section = {
  title: 'The engine against Showdown',
  async run(options) {
    crowdTheProcess();
    const rules = createRules();
    return [
      ...(await turnRows(rules, options)),
      ...(await copyRows(rules, options)),
      await processRow(options, 'greedy'),
      await processRow(options, 'random'),
    ];
  },
};
