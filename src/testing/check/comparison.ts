import type { Battle } from '../../battle/battle.js';
import { describeBattle } from '../../battle/snapshot.js';
import { Gen2Error, messageOf } from '../../data/errors.js';
import { isSameJson } from '../../data/json.js';
import type { BattleEvent } from '../../events/types.js';
import { SIDES } from '../../state/declarations.js';
import type { Field } from '../../state/field.js';
import { TeamError } from '../../teams/errors.js';
import { NAME_KINDS, type NameKind, namesOf } from '../arbitraries/mod-content.js';
import type { Pool } from '../arbitraries/pool.js';
import { reopen } from '../scenario/opening.js';
import { differences, isSameGameState } from './differences.js';
import { faultOfError } from './errors.js';
import { literal } from './literal.js';
import type { Subject } from './subject.js';
import { hasSameOdds, Playback } from './tape.js';
import type { Examiner, Trial } from './trial.js';
import type { Fault, Finding } from './types.js';

/** The mods' own fields, a place in a list, and what the last move left behind. Each matters only by what it leads to. */
const PRIVATE = /\.mods\b|^\.(resumeAt|damage|critical)$/;

const SINGULARS: Record<NameKind, string> = {
  species: 'species',
  moves: 'move',
  items: 'item',
  abilities: 'ability',
  statuses: 'status',
  weathers: 'weather',
};

/** What only one of two versions has can be in no battle that both play. */
export function findUnshared(ours: Pool, theirs: Pool, seed: string): Finding[] {
  const titlesOf = (pool: Pool): string[] => [
    ...NAME_KINDS.flatMap((kind) => pool[kind].map((name) => `${SINGULARS[kind]} "${name}"`)),
    ...namesOf(pool.properties).map((name) => `property "${name}"`),
  ];
  const only = (version: string, has: Pool, lacks: Pool): string[] => {
    const known = new Set(titlesOf(lacks));
    const titles = titlesOf(has).filter((title) => !known.has(title));
    return titles.length > 0 ? [`Only ${version} version has ${titles.join(', ')}.`] : [];
  };
  const message = [...only('this', ours, theirs), ...only('the other', theirs, ours)].join(' ');
  return message ? [{ kind: 'differs', message, ran: [], seed, teams: [], turns: 0, narration: '', scenario: '' }] : [];
}

function differs(topic: string, problem: string): Fault {
  return { kind: 'differs', topic, message: `The two versions differ: ${problem.replace(/\.$/, '')}.` };
}

const contrast = (topic: string, what: string, ours: string, theirs: string): Fault =>
  differs(topic, `${what} ${ours} in this one, and ${theirs} in the other`);

function compareEvents(ours: readonly BattleEvent[], theirs: readonly BattleEvent[]): Fault | undefined {
  for (let at = 0; at < Math.max(ours.length, theirs.length); at++) {
    if (isSameJson(ours[at], theirs[at])) continue;
    const show = (event: BattleEvent | undefined): string => (event ? literal(event) : 'nothing');
    return contrast('play', 'what happens is', show(ours[at]), show(theirs[at]));
  }
  return undefined;
}

function compareStates(ours: Field, theirs: Field): Fault | undefined {
  if (isSameGameState(ours, theirs)) return undefined;
  const all = differences(describeBattle(ours, false), describeBattle(theirs, false));
  const found = all.find(({ path, from, to }) => !PRIVATE.test(path) && (from ?? null) !== (to ?? null));
  return found && contrast('play', `${found.path.slice(1)} is`, literal(found.from), literal(found.to));
}

function compareChoices(ours: Battle, theirs: Battle): Fault | undefined {
  const side = SIDES.find((index) => ours.field.side(index).legal !== theirs.field.side(index).legal);
  if (side === undefined) return undefined;
  const show = (battle: Battle): string =>
    battle
      .choices(side)
      .map((choice) => battle.formatChoice(choice))
      .join(' or ');
  return contrast('play', `p${side + 1} may choose`, show(ours), show(theirs));
}

const hasDiverged = (error: unknown): boolean => error instanceof Gen2Error && error.code === 'diverged';

/** Plays a trial's battle under another version of the mod too, on the same choices and rolls. */
export class Comparison implements Examiner {
  private other: Battle | undefined = undefined;

  constructor(
    private readonly trial: Trial,
    private readonly against: Subject,
  ) {}

  opened(battle: Battle): Fault | undefined {
    return this.stepped({ after: battle });
  }

  placed(battle: Battle): Fault | undefined {
    this.trial.script.setPosition(this.other!);
    return this.compare(battle);
  }

  stepped({ after }: { readonly after: Battle }): Fault | undefined {
    const events: BattleEvent[] = [];
    const ours = this.trial.latest.events;
    try {
      this.follow(events);
    } catch (error) {
      if (error instanceof TeamError) return differs('teams', `only the other refuses a team. ${error.message}`);
      if (!hasDiverged(error)) return differs('failure', `only the other fails. ${messageOf(error)}`);
      // Other rolls are most often a result of something that has shown already.
      const rolls = `in the other, ${messageOf(error)}`;
      return compareEvents(ours.slice(0, events.length), events) ?? differs('play', rolls);
    }
    return compareEvents(ours, events) ?? this.compare(after);
  }

  /** A fault that both have is no difference. */
  threw(error: unknown): Fault | undefined {
    const { refusal, subject } = this.trial;
    const fault = faultOfError(error, subject.probe);
    if (fault.kind === 'never_returns') return fault;
    try {
      this.follow([]);
    } catch (otherError) {
      if (!hasDiverged(otherError)) return undefined;
    }
    if (refusal) return differs('teams', `only this one refuses a team. ${fault.message}`);
    return { ...differs('failure', `only this one fails. ${fault.message}`), at: fault.at };
  }

  ended(): undefined {
    return undefined;
  }

  /** Plays what the trial has just played. */
  private follow(events: BattleEvent[]): void {
    const { script, steps, latest } = this.trial;
    const rolls = new Playback(latest.tape.drawn, hasSameOdds);
    const step = steps.at(-1);
    this.against.probe.beginStep();
    if (step) {
      this.other!.vm.events = events;
      this.other!.step(step.choices[0], step.choices[1], { rolls });
    } else {
      this.other = reopen(script.create(this.against.rules), rolls, events);
    }
    rolls.finish();
  }

  private compare(ours: Battle): Fault | undefined {
    return compareChoices(ours, this.other!) ?? compareStates(ours.field, this.other!.field);
  }
}
