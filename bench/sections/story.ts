import { createRules, type MemberSpec, type StorySetup } from 'gen2vm';
import { race, type Section, type Work } from '../measure.js';
import { Picker } from '../picker.js';
import { playouts, randomPairings } from '../workload.js';

const rules = createRules();
const pairings = randomPairings(rules);
const LEADERS = rules.content.trainer.all.filter(
  ({ trainerClass }) => rules.content.trainerClass.get(trainerClass).leader,
);
const { ai } = rules.content.trainerClass.get('Whitney');

function atLevel(team: readonly MemberSpec[], level: number): MemberSpec[] {
  return team.map(({ species, moves }) => ({ species, moves, level }));
}

/** The player takes the first team of each pairing, and chooses at random. */
function storyPlayouts(setUp: (teams: (typeof pairings)[number], index: number) => StorySetup): Work {
  const starts = pairings.map((teams, seed) => rules.createStoryBattle({ ...setUp(teams, seed), seed }));
  const battle = starts[0]!.clone();
  const picker = new Picker();
  return () => {
    let turns = 0;
    for (const start of starts) {
      battle.copyFrom(start);
      while (!battle.result) battle.step(picker.from(battle.choices(0)));
      turns += battle.turn;
    }
    return turns;
  };
}

function againstLeader([team]: (typeof pairings)[number], index: number): StorySetup {
  const { name, party } = LEADERS[index % LEADERS.length]!;
  return { party: atLevel(team, party.at(-1)!.level), trainer: `${name}#1`, badges: ['Zephyr', 'Hive', 'Plain'] };
}

const CONTESTS: Record<string, () => Work> = {
  "The link teams, with a leader's AI on one side": () =>
    storyPlayouts(([party, foes]) => ({
      party,
      trainer: { party: foes, ai, switching: 'sometimes', items: ['Full Restore', 'Full Heal'] },
    })),
  "The game's leaders, with experience and badges": () => storyPlayouts(againstLeader),
};

export const section: Section = {
  title: 'Story battles against link battles',
  async run(options) {
    const rows = [];
    for (const [measure, work] of Object.entries(CONTESTS))
      rows.push(
        await race({ measure, unit: 'turns/s', must: 0.25, goal: 0.5 }, options, work(), playouts(rules, pairings)),
      );
    return rows;
  },
};
