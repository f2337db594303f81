import type { Battle } from '../battle/battle.js';
import { type Choice, PASS } from '../battle/choice.js';
import { Gen2Error } from '../data/errors.js';
import { freezeDeep } from '../data/json.js';
import type { BattleEvent } from '../events/types.js';
import { traceStep } from '../render/replay/tracer.js';
import { type Replay, REPLAY_FORMAT, REPLAY_KIND, type TraceEntry } from '../render/replay/types.js';
import { DEFAULT_PLAYERS, type Players } from '../render/words.js';
import type { BattleOptions, Rules, StoryOptions } from '../mods/rules.js';
import type { StoryBattle } from '../story/story-battle.js';

interface Recording {
  /** What to call the two sides. */
  readonly players?: Players;
  /** Also keeps each command that runs, with its rolls. The battle is the same either way. */
  readonly trace?: boolean;
}

export interface RecordOptions extends BattleOptions, Recording {}

export interface StoryRecordOptions extends StoryOptions, Recording {}

export interface Recorder<Kind extends Battle = Battle> {
  /** To read and to fork. Only `step` may advance it. */
  readonly battle: Kind;
  /** Stands in for `battle.step`. It can be passed on alone, as to `playBattle`. */
  readonly step: (p1: Choice, p2?: Choice) => void;
  /** The battle so far. */
  readonly replay: () => Replay;
}

function start(rules: Rules, options: BattleOptions | StoryOptions): Battle {
  return 'party' in options ? rules.createStoryBattle(options) : rules.createBattle(options);
}

/** Starts a battle that keeps what a replay needs, whoever makes its choices. With a `party`, it is a story battle. */
export function recordBattle(rules: Rules, options: StoryRecordOptions): Recorder<StoryBattle>;
export function recordBattle(rules: Rules, options: RecordOptions): Recorder;
export function recordBattle(rules: Rules, options: RecordOptions | StoryRecordOptions): Recorder {
  const { players: named, trace: isTraced, ...terms } = options ?? {};
  const battle = start(rules, terms);
  const { story } = battle.vm;
  const { seed } = terms;
  const players = named ?? (story ? ['Player', story.trainer?.name ?? 'Wild'] : DEFAULT_PLAYERS);
  const choices: [string, string][] = [];
  const events: BattleEvent[] = [];
  const trace: TraceEntry[] = [];
  let recorded = 0;
  battle.subscribe((event) => events.push(event));

  function checkNothingMissed(): void {
    if (events.length === recorded) return;
    throw new Gen2Error('not_recorded', "The battle took a step that was not recorded: use the recorder's step.");
  }

  return {
    battle,
    step(p1, p2 = story && PASS) {
      checkNothingMissed();
      if (isTraced) trace.push(...traceStep(battle, p1, p2!, recorded));
      else battle.step(p1, p2!);
      choices.push([battle.formatChoice(p1), battle.formatChoice(p2!)]);
      recorded = events.length;
    },
    replay() {
      checkNothingMissed();
      return freezeDeep({
        kind: REPLAY_KIND,
        format: REPLAY_FORMAT,
        fingerprint: rules.fingerprint,
        mods: [...rules.mods],
        ...(Object.keys(rules.portrayals).length > 0 && { portrayals: rules.portrayals }),
        players: [String(players[0]), String(players[1])],
        seed: String(seed),
        turnLimit: battle.field.turnLimit,
        teams: battle.teams,
        ...(story && { story: battle.setup }),
        choices: [...choices],
        events: choices.length === 0 ? battle.openingEvents() : [...events],
        ...(isTraced && { trace: [...trace] }),
      });
    },
  };
}
