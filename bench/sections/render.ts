import {
  BOTS,
  createRules,
  formatReplay,
  parseChoice,
  parseReplay,
  playBattle,
  recordBattle,
  renderReplay,
  type Replay,
  rerunReplay,
} from 'gen2vm';
import { duel, gen2vm, showdown } from '../duel.js';
import { race, type Row, type Section, type Work } from '../measure.js';
import { randomPairings } from '../workload.js';

const BATTLES = 20;

const turnsOf = ({ events }: Replay): number => events.findLast((event) => event.type === 'turn')!.turn;

export const section: Section = {
  title: 'Replays',
  async run(options) {
    const rules = createRules();
    const pairings = randomPairings(rules, { items: true, count: BATTLES });
    const replays = pairings.map((teams, seed) => {
      const { battle, step, replay } = recordBattle(rules, { teams, seed, trace: true });
      playBattle(battle, [BOTS.random, BOTS.random], seed, step);
      return replay();
    });
    const texts = replays.map(formatReplay);
    const choices = replays.map((replay) => replay.choices.map((pair) => pair.map(parseChoice)));
    const turns = replays.reduce((sum, replay) => sum + turnsOf(replay), 0);

    const overAll =
      (work: (replay: Replay, index: number) => unknown): Work =>
      () => {
        replays.forEach(work);
        return turns;
      };
    function record({ teams, seed }: Replay, index: number, trace = false): Replay {
      const { step, replay } = recordBattle(rules, { teams, seed, trace });
      for (const [p1, p2] of choices[index]!) step(p1!, p2!);
      return replay();
    }

    const rows: Row[] = [
      await duel(
        { measure: "Play and write Showdown's protocol, beside @pkmn/sim", unit: 'turns/s' },
        options,
        gen2vm({ job: 'protocol', pairings }),
        showdown({ job: 'watchedTurns', pairings }),
      ),
    ];
    const jobs: Record<string, Work> = {
      Record: overAll((replay, index) => record(replay, index)),
      'Record with a trace': overAll((replay, index) => record(replay, index, true)),
      'Write a traced replay': overAll((replay) => formatReplay(replay)),
      'Read a traced replay': overAll((_, index) => parseReplay(texts[index]!)),
      'Play a replay again': overAll((replay) => rerunReplay(rules, replay)),
      'Render text': overAll((replay) => renderReplay(replay)),
      'Render a page': overAll((replay) => renderReplay(replay, { format: 'html' })),
    };
    for (const [measure, work] of Object.entries(jobs))
      rows.push(await race({ measure, unit: 'turns/s' }, options, work));
    return rows;
  },
};
