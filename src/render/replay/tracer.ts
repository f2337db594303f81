import type { Battle } from '../../battle/battle.js';
import type { Choice } from '../../battle/choice.js';
import { nameOf } from '../../data/names.js';
import type { SideIndex } from '../../state/declarations.js';
import type { PickRoll, Roll } from '../../state/rolls.js';
import { formatInstruction } from '../../vm/commands.js';
import type { CommandWatcher } from '../../vm/interpreter.js';
import type { TracedCommand, TracedRoll, TraceEntry } from './types.js';

interface OpenMove {
  /** Coming back to it means that the move has begun again, as Future Sight does when it lands. */
  readonly firstStep: unknown;
  readonly entry: { from: number; after: number; side: SideIndex; move: string; commands: TracedCommand[] };
}

function oddsOf(roll: Roll, outcome: unknown): string {
  if (roll.kind === 'chance') return `${roll.times}/${roll.outOf}`;
  if (roll.kind === 'range') return `${roll.low} to ${roll.high}`;
  const { values, weights } = roll;
  if (!weights) return `1 of ${values.length}`;
  const share = weights.reduce((sum, weight, at) => (values[at] === outcome ? sum + weight : sum), 0);
  return `${share}/${weights.reduce((sum, weight) => sum + weight)}`;
}

/** A pick can be among any values: content goes by its name, and anything else by its place. */
function outcomeOf(roll: Roll, outcome: unknown): TracedRoll['outcome'] {
  if (typeof outcome === 'string' || typeof outcome === 'boolean') return outcome;
  if (Number.isFinite(outcome)) return outcome as number;
  return nameOf(outcome) ?? `#${(roll as PickRoll).values.indexOf(outcome) + 1}`;
}

/** A long trace is mostly the same few commands over again, so each step of a list offers its last entry for reuse. */
const lastTraced = new WeakMap<object, TracedCommand>();

function traceCommand(step: Parameters<CommandWatcher>[0], damage: number, rolls: TracedRoll[]): TracedCommand {
  const last = lastTraced.get(step);
  if (last?.damage === damage && !last.rolls && rolls.length === 0) return last;
  const command = last?.command ?? formatInstruction(step.instruction);
  // A copy of an array has no spare room.
  const traced = rolls.length > 0 ? { command, damage, rolls: rolls.slice() } : { command, damage };
  lastTraced.set(step, traced);
  return traced;
}

/** Plays one step of a battle that has a subscriber, and returns what ran. `before` counts its earlier events. */
export function traceStep(battle: Battle, p1: Choice, p2: Choice, before: number): TraceEntry[] {
  const { vm } = battle;
  const entries: TraceEntry[] = [];
  let open: OpenMove | undefined;
  let commandRolls: TracedRoll[] | undefined;
  const eventsSoFar = (): number => before + vm.events!.length;

  function onRoll(roll: Roll, outcome: unknown): void {
    const traced = { name: String(roll.name), odds: oddsOf(roll, outcome), outcome: outcomeOf(roll, outcome) };
    if (commandRolls) commandRolls.push(traced);
    else entries.push({ after: eventsSoFar(), side: roll.side, roll: traced });
  }

  const watcher: CommandWatcher = (step, turn, run) => {
    const side = turn.user.side.index;
    const move = turn.move.name;
    if (!open || open.firstStep === step || open.entry.side !== side || open.entry.move !== move) {
      open = { firstStep: step, entry: { from: eventsSoFar(), after: 0, side, move, commands: [] } };
      entries.push(open.entry);
    }
    const rolls = (commandRolls = []);
    run();
    commandRolls = undefined;
    open.entry.commands.push(traceCommand(step, turn.damage, rolls));
    open.entry.after = eventsSoFar();
  };

  battle.step(p1, p2, { onRoll, watcher });
  return entries;
}
