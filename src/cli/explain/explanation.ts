import { Gen2Error } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { ContentKind, MoveRow, RowOf } from '../../data/rows.js';
import type { ContentChange } from '../../mods/content/overlay.js';
import type { Rules } from '../../mods/rules.js';
import {
  type Effect,
  formatInstruction,
  type Instruction,
  partsOf,
  type RegisteredCommand,
} from '../../vm/commands.js';

/** In the order that a name is looked for: Psychic is a move before it is a type. */
export const KINDS: readonly ContentKind[] = [
  'move',
  'species',
  'item',
  'type',
  'ability',
  'trainer',
  'trainerClass',
  'property',
];

export interface ExplainedCommand {
  /** As in `raiseStat attack 2`. */
  readonly instruction: string;
  readonly doc?: string;
  /** Left out for a label. */
  readonly mod?: string;
  /** What a macro stands for. */
  readonly parts?: readonly ExplainedCommand[];
}

export interface Explanation {
  readonly kind: ContentKind;
  readonly row: RowOf[ContentKind];
  /** The mod that added the row, or `gen2`. */
  readonly mod: string;
  /** What mods did to the row, in order. */
  readonly changes: readonly Pick<ContentChange, 'mod' | 'added' | 'fields'>[];
  /** Of an ability or a held item, by the names that `replaceHook` takes. */
  readonly hooks?: Rules['hooks'];
  readonly effect?: Effect & {
    readonly commands: readonly ExplainedCommand[];
    /** What the move's traits and its effect's mean. */
    readonly traitDocs: Readonly<Record<string, string>>;
  };
}

function explainList(rules: Rules, list: readonly Instruction[]): ExplainedCommand[] {
  const commands = rules.commands as readonly RegisteredCommand[];
  return list.map((instruction) => {
    const command = commands.find(({ name }) => name === partsOf(instruction)[0]);
    return {
      instruction: formatInstruction(instruction),
      doc: command?.doc,
      mod: command?.mod,
      parts: command && 'expandsTo' in command ? explainList(rules, command.expandsTo) : undefined,
    };
  });
}

function explainEffect(rules: Rules, move: MoveRow): Explanation['effect'] {
  const effect = rules.effects.find(({ byte }) => byte === move.effect)!;
  const { traits } = rules;
  const traitDocs = Object.fromEntries([...effect.traits, ...move.traits].map((name) => [name, traits.get(name)!]));
  return { ...effect, commands: explainList(rules, effect.list), traitDocs };
}

function hooksOf(rules: Rules, kind: ContentKind, row: RowOf[ContentKind]): Explanation['hooks'] {
  const owner = kind === 'ability' ? (row.originalName ?? row.name) : 'held' in row ? row.held : undefined;
  return owner === undefined ? undefined : rules.hooks.filter(({ name, point }) => name === `${owner}.${point}`);
}

/** Explains the first row of these kinds that has this name, or this number in digits. */
export function explain(rules: Rules, name: string, kinds: readonly ContentKind[]): Explanation {
  const key = /^\d+$/.test(name) ? Number(name) : name;
  const kind = kinds.find((candidate) => rules.content[candidate].find(key));
  if (!kind) {
    const names = kinds.flatMap((candidate) => rules.content[candidate].all.map((row) => row.name));
    const advice = suggest(name, names) || ' If a mod adds it, name the mod with --mod.';
    const what = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds);
    throw new Gen2Error('unknown_name', `There is no ${what} "${name}".${advice}`);
  }
  const row = rules.content[kind].get(key);
  return {
    kind,
    row,
    mod: rules.ownerOf(kind, row.number),
    changes: rules.changes
      .filter((change) => change.kind === kind && change.number === row.number)
      .map(({ mod, added, fields }) => ({ mod, added, fields })),
    hooks: hooksOf(rules, kind, row),
    effect: kind === 'move' ? explainEffect(rules, row as MoveRow) : undefined,
  };
}
