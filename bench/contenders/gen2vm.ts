// Only the public API is used here, so that any release's build can stand in for `gen2vm`.
import { type Battle, createRules, type Member, recordBattle, renderReplay, type Rules, type Team } from 'gen2vm';
import { exampleMods, rulesUnder } from '../example-mods.js';
import type { Work } from '../measure.js';
import { Picker } from '../picker.js';
import { crowdTheProcess, type Pairing, playOut } from '../workload.js';
import { each, timed } from './contend.js';
import { type Job, MID_BATTLE_TURNS, PLAYOUT_TURNS, type Task } from './task.js';

/** A battle is over too soon to time alone, so this many are made and then played. */
const BATTLES_A_BATCH = 20;

const picker = new Picker();

function playUntil(battle: Battle, lastTurn: number): Battle {
  while (!battle.result && battle.turn < lastTurn)
    battle.step(picker.from(battle.choices(0)), picker.from(battle.choices(1)));
  return battle;
}

/** Each batch plays the next pairings. Making the battles is not timed. */
function turns(rules: Rules, pairings: readonly Pairing[], watch?: (battle: Battle) => void): Work {
  let seed = 0;
  const next = (): Battle => rules.createBattle({ teams: pairings[seed % pairings.length]!, seed: seed++ });
  return () => {
    const battles = Array.from({ length: BATTLES_A_BATCH }, next);
    if (watch) battles.forEach(watch);
    return timed(() => battles.reduce((sum, battle) => sum + playOut(battle, picker), 0));
  };
}

const underWay = (rules: Rules, pairings: readonly Pairing[]): Battle[] =>
  pairings.map((teams, seed) => playUntil(rules.createBattle({ teams, seed }), MID_BATTLE_TURNS));

const JOBS: Record<Job, (rules: Rules, pairings: readonly Pairing[]) => Work> = {
  turns,
  watchedTurns(rules, pairings) {
    let seen: unknown;
    const work = turns(rules, pairings, (battle) => battle.subscribe((event) => (seen = event)));
    void work();
    if (!seen) throw new Error('The subscriber saw no event.');
    return work;
  },
  protocol(rules, pairings) {
    let seed = 0;
    return () => {
      const { battle, step, replay } = recordBattle(rules, { teams: pairings[seed % pairings.length]!, seed: seed++ });
      return timed(() => {
        while (!battle.result) step(picker.from(battle.choices(0)), picker.from(battle.choices(1)));
        renderReplay(replay(), { format: 'showdown' });
        return battle.turn;
      });
    };
  },
  playout(rules, pairings) {
    const battles = underWay(rules, pairings);
    const scratch = battles[0]!.clone();
    let seed = 0;
    return each(battles, (battle) => playUntil(battle.fork(0, seed++, scratch), battle.turn + PLAYOUT_TURNS), 10);
  },
  copyFrom(rules, pairings) {
    const battles = underWay(rules, pairings);
    const scratch = battles[0]!.clone();
    return each(battles, (battle) => scratch.copyFrom(battle), 1000);
  },
  clone: (rules, pairings) => each(underWay(rules, pairings), (battle) => battle.clone(), 100),
  createBattle: (rules, pairings) => each(pairings, (teams, seed) => rules.createBattle({ teams, seed }), 100),
};

export async function prepare({ job, pairings, modded }: Task): Promise<Work> {
  crowdTheProcess();
  const rules = modded ? await rulesUnder(exampleMods()) : createRules();
  // The teams may come from a later build, whose members have fields that this one would refuse.
  const build = (team: readonly Member[]): Team =>
    rules.buildTeam(
      team.map(({ species, level, item, moves, dvs, statExp, happiness, ppUps }) => {
        return { species, level, item, moves, dvs, statExp, happiness, ppUps };
      }),
    );
  return JOBS[job](
    rules,
    pairings.map(([first, second]) => [build(first), build(second)]),
  );
}
