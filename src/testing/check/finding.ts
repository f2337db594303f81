import { FIRST_SWITCH } from '../../battle/choice.js';
import type { BattleEvent } from '../../events/types.js';
import { narrate } from '../../render/index.js';
import { nameOfChoice } from '../../odds/named-choices.js';
import { differences } from './differences.js';
import { literal } from './literal.js';
import { SETTINGS } from './settings.js';
import { forcedRollsOf } from './tape.js';
import type { Played, PlayedStep, Trial } from './trial.js';
import type { Finding } from './types.js';

/** Of one step. A list that runs away says the same thing thousands of times. */
const MAX_TOLD_EVENTS = 40;

function rollsOf({ tape }: Played): string | undefined {
  const forced = forcedRollsOf(tape.drawn);
  return Object.keys(forced).length > 0 ? literal(forced) : undefined;
}

function positionLines({ opening, start }: Trial): string[] {
  if (!start) return [];
  // A scenario works out for itself the stats, and the fields that go with a mod's status.
  const edits = differences(opening.after!.snapshot(), start.snapshot()).filter(
    ({ path }) => !/\.(stats|mods)\b/.test(path),
  );
  if (edits.length === 0) return [];
  return ['position: (draft) => {', ...edits.map(({ path, to }) => `  draft${path} = ${literal(to)};`), '},'];
}

function playLine(step: PlayedStep): string {
  const nameOf = (side: 0 | 1): string =>
    step.choices[side] < FIRST_SWITCH
      ? nameOfChoice(step.before, side, step.choices[side])
      : step.before.formatChoice(step.choices[side]);
  return `game.play(${[literal(nameOf(0)), literal(nameOf(1)), rollsOf(step)].filter(Boolean).join(', ')});`;
}

function rulesLines({ subject: { mod, options }, fault }: Trial): string[] {
  const hasOthers = (options.mods ?? []).length > 0;
  if (fault!.failsStep && mod) return [hasOthers ? 'mods: [...mods, mod],' : 'mods: [mod],'];
  const hasSettings =
    !fault!.failsStep && Object.entries(options).some(([key, value]) => value && SETTINGS.includes(key));
  return [mod && 'mod,', options.against && 'against,', hasOthers && 'mods,', hasSettings && '...settings,'].filter(
    (line) => typeof line === 'string',
  );
}

function scenarioOf(trial: Trial): string {
  const opening = rollsOf(trial.opening);
  const isPlayed = trial.steps.length > 0;
  const { story } = trial.script;
  const teamLines = trial.script.teams.flatMap((team, side) =>
    team.length === 1
      ? [`p${side + 1}: ${literal(team)},`]
      : [`p${side + 1}: [`, ...team.map((member) => `  ${literal(member)},`), '],'],
  );
  const options = [
    ...rulesLines(trial),
    ...(story ? Object.entries(story).map(([key, value]) => `${key}: ${literal(value)},`) : teamLines),
    ...(opening ? [`opening: ${opening},`] : []),
    ...positionLines(trial),
  ];
  return [
    `${isPlayed ? 'const game = ' : ''}${trial.fault!.failsStep ? 'scenario' : 'checkedScenario'}({`,
    ...options.map((line) => `  ${line}`),
    '});',
    ...trial.steps.map(playLine),
  ].join('\n');
}

export function narrationOf({ opening, steps }: Trial): string {
  const shortened = ({ events }: Played): BattleEvent[] =>
    events.length > MAX_TOLD_EVENTS ? [...events.slice(0, MAX_TOLD_EVENTS), { type: 'message', text: '…' }] : events;
  const events = [opening, ...steps].flatMap(shortened);
  // The next turn's heading would suggest that the fault lay there.
  if (events.at(-1)?.type === 'turn' && (steps.at(-1) ?? opening).after) events.pop();
  try {
    return narrate(events).trim();
  } catch {
    // The fault may be a malformed event, which is still worth showing.
    return events.map(literal).join('\n');
  }
}

export function findingOf(trial: Trial, seed: string): Finding {
  const { kind, message, at } = trial.fault!;
  const { ran, turns, script } = trial;
  const told = { narration: narrationOf(trial), scenario: scenarioOf(trial) };
  return { kind, message, ...(at !== undefined && { at }), ran, seed, teams: script.teams, turns, ...told };
}
