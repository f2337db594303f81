// What differs between replaying a link battle and a story battle.

import type { Battle } from '../../battle/battle.js';
import { PASS } from '../../battle/choice.js';
import type { Member, MemberSpec } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import { MAX_TURN_LIMIT } from '../../state/declarations.js';
import type { StoryBattle } from '../../story/story-battle.js';
import { compareState } from './compare.js';
import { recordedKeys } from './state.js';
import type { RecordedStoryStep, StoryRecording } from './story-types.js';
import type { KeyDifference, LinkRecording, RecordedState, RecordedStep } from './types.js';

/** A recording's battle, with its steps in the shape of a link battle's. */
export interface Replayed {
  readonly battle: Battle;
  readonly steps: readonly RecordedStep[];
  /** Where the battle stands now, the keys that differ from those known so far, once `changed` is added to them. */
  compare(known: Map<string, unknown>, changed: RecordedState): KeyDifference[];
  result(): string | undefined;
  /** What is recorded only after the last step, beside the engine's. */
  closing(): KeyDifference[];
}

const TERMS = { seed: 0, turnLimit: MAX_TURN_LIMIT };

/** `stats` is an answer, so the engine is not given it. */
const withoutStats = <Spec extends MemberSpec>(team: readonly Spec[]): Spec[] =>
  team.map((member) => ({ ...member, stats: undefined }));

export function replayLink(rules: Rules, { teams, steps }: LinkRecording): Replayed {
  const battle = rules.createBattle({ teams: teams.map(withoutStats), ...TERMS });
  return {
    battle,
    steps,
    compare: (known, changed) => compareState(battle, recordedKeys(battle), known, changed),
    result: () => battle.result,
    closing: () => [],
  };
}

function storyBattleOf(rules: Rules, { setup, teams }: StoryRecording): StoryBattle {
  const { badges, style, timeOfDay, bag, trainer, wild } = setup;
  const terms = { party: withoutStats(teams[0]), badges, style, timeOfDay, bag, ...TERMS };
  if (trainer) {
    const { ai, switching, itemUse, items, leader } = trainer;
    return rules.createStoryBattle({
      ...terms,
      trainer: { party: withoutStats(teams[1]), ai, switching, itemUse, items, leader },
    });
  }
  const { species, level, moves, dvs, item = '' } = teams[1][0] ?? ({} as Member);
  return rules.createStoryBattle({ ...terms, wild: wild && { ...wild, species, level, moves, dvs, item } });
}

function asLinkStep({ legal, choice, ...step }: RecordedStoryStep, battle: Battle): RecordedStep {
  const pass = battle.formatChoice(PASS);
  return legal && choice !== undefined ? { ...step, legal: [legal, [pass]], choices: [choice, pass] } : step;
}

type StoryReader = [key: string, read: (battle: StoryBattle) => unknown];

const OF_THE_PLAYER: StoryReader[] = [
  ['p1.levels', ({ field }) => field.p1.party.map(({ profile }) => profile.level)],
  ['p1.exp', ({ party }) => party.map(({ exp }) => exp)],
  ['p1.bag', ({ bag }) => bag],
];
const OF_A_TRAINER: StoryReader[] = [
  [
    'p2.bag',
    ({ trainerBag }) => Object.entries(trainerBag).flatMap(([name, count]) => Array<string>(count).fill(name)),
  ],
];

function closingOf(battle: StoryBattle, { after, bag }: StoryRecording): KeyDifference[] {
  if (!battle.result) return [];
  const left = battle.aftermath({ evolve: false });
  const party = left.party.map(({ level, exp, statExp, happiness, stats, hp, status, item = '', moves, pp }) => {
    return { level, exp, statExp, happiness, stats, hp, status, item, moves, pp };
  });
  return [
    { key: 'bag', cartridge: bag, engine: left.bag },
    { key: 'after.length', cartridge: after?.length, engine: party.length },
    ...party.flatMap((member, slot) =>
      Object.entries({ ...after?.[slot], ...member }).map(([key]) => ({
        key: `after[${slot + 1}].${key}`,
        cartridge: after?.[slot]?.[key],
        engine: member[key as keyof typeof member],
      })),
    ),
  ];
}

export function replayStory(rules: Rules, recording: StoryRecording): Replayed {
  const battle = storyBattleOf(rules, recording);
  const atATurn = new Map([
    ...recordedKeys({ next: 'turn' }),
    ...OF_THE_PLAYER,
    ...(recording.setup.trainer ? OF_A_TRAINER : []),
  ]);
  return {
    battle,
    steps: recording.steps.map((step) => asLinkStep(step, battle)),
    compare: (known, changed) =>
      compareState(battle, battle.next === 'turn' ? atATurn : recordedKeys(battle), known, changed),
    result: () => (battle.endReason === 'caught' || battle.endReason === 'fled' ? battle.endReason : battle.result),
    closing: () => closingOf(battle, recording),
  };
}
