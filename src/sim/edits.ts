import type { ContentKind, MoveRow, TrainerRow } from '../data/rows.js';
import type { Rules } from '../mods/rules.js';
import { formatInstruction } from '../vm/commands.js';

export interface FieldEdit {
  /** Dotted, such as `stats.speed`. */
  readonly field: string;
  readonly before: string;
  readonly after: string;
}

/** One thing that differs between two rule sets. */
export interface Edit {
  readonly kind: ContentKind | 'effect' | 'command' | 'quirk' | 'hook' | 'team check';
  readonly name: string;
  readonly action: 'added' | 'removed' | 'changed';
  /** Empty unless it was changed. */
  readonly fields: readonly FieldEdit[];
}

/** One part of a rule set, with its fields. */
interface Part extends Pick<Edit, 'kind' | 'name'> {
  /** Tells apart parts of one kind and name. */
  readonly key?: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

const NONE = 'none';

function textOf(value: unknown): string {
  if (typeof value !== 'object') return String(value ?? NONE);
  const items = Object.values(value ?? []);
  return items.map(textOf).join(items.some((item) => typeof item === 'object') ? '; ' : ', ') || NONE;
}

/** A record, such as `stats`, is a field for each entry. */
function textByField(fields: object, prefix = ''): [string, string][] {
  return Object.entries(fields).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? textByField(value, `${prefix}${key}.`)
      : [[prefix + key, textOf(value)]],
  );
}

/** One line for each, since another species in a slot changes nearly every field. */
function partyFields({ party }: TrainerRow): Record<number, string> {
  const lines = party.map(({ species, ...rest }) => {
    const details = Object.entries(rest).map(([key, value]) => `${key} ${textOf(value)}`);
    return `${species} (${details.join('; ')})`;
  });
  return Object.fromEntries(lines.map((line, slot) => [slot + 1, line]));
}

/** Trainers share names, and the number of one that a mod added depends on the others. */
function trainerKeys({ content }: Rules): Map<number, string> {
  const counts = new Map<string, number>();
  const keyOf = ({ name, originalName = name }: TrainerRow): string =>
    `${originalName}#${counts.set(originalName, (counts.get(originalName) ?? 0) + 1).get(originalName)}`;
  return new Map(content.trainer.all.map((row) => [row.number, keyOf(row)]));
}

/** A row that a mod added or patched, by what finds it under either rule set. */
interface Touched {
  readonly kind: ContentKind;
  readonly key: string;
}

function touchedBy(rules: Rules): Touched[] {
  const trainers = trainerKeys(rules);
  return rules.changes.map(({ kind, name, number }) => ({
    kind,
    key: kind === 'trainer' ? trainers.get(number)! : name,
  }));
}

function rowsOf(rules: Rules, touched: readonly Touched[]): Part[] {
  const numbers = new Map([...trainerKeys(rules)].map(([number, key]) => [key, number]));
  return touched.flatMap(({ kind, key }): Part[] => {
    const row = rules.content[kind].find(kind === 'trainer' ? (numbers.get(key) ?? -1) : key);
    if (!row) return [];
    const fields: Record<string, unknown> = { ...row, number: undefined };
    if (kind === 'move') fields.effect = rules.effects.find(({ byte }) => byte === (row as MoveRow).effect)?.name;
    if (kind === 'trainer') fields.party = partyFields(row as TrainerRow);
    return [{ kind, name: row.name, ...(kind === 'trainer' && { key }), fields }];
  });
}

/** What code does cannot be read, so of a command, a hook or a team check it says only whose it is. */
function partsOf(rules: Rules, touched: readonly Touched[]): Map<string, Part> {
  const { hookChanges, wrappers, teamChecks } = rules.linked.registry;
  const hooks = rules.hooks.filter(({ name }) => !hookChanges.has(name) || hookChanges.get(name)!.replacement);
  const parts: Part[] = [
    ...rowsOf(rules, touched),
    ...Object.entries(rules.quirks).map(([name, on]): Part => ({ kind: 'quirk', name, fields: { on } })),
    ...rules.effects.map(({ name, list, priority, traits }): Part => {
      return { kind: 'effect', name, fields: { list: list.map(formatInstruction), priority, traits } };
    }),
    ...rules.commands.map(({ name, mod }): Part => {
      const wrappedBy = wrappers.filter((wrapper) => wrapper.name === name).map((wrapper) => wrapper.mod);
      return { kind: 'command', name, fields: { mod, wrappedBy } };
    }),
    ...hooks.map(({ name, mod }): Part => ({ kind: 'hook', name, fields: { mod: hookChanges.get(name)?.mod ?? mod } })),
    ...teamChecks.map(({ mod }): Part => ({ kind: 'team check', name: `of ${mod}`, fields: {} })),
  ];
  return new Map(parts.map((part) => [`${part.kind} ${part.key ?? part.name}`, part]));
}

function fieldEdits(before: Part, after: Part): FieldEdit[] {
  const [was, is] = [new Map(textByField(before.fields)), new Map(textByField(after.fields))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((field) => ({ field, before: was.get(field) ?? NONE, after: is.get(field) ?? NONE }))
    .filter((edit) => edit.before !== edit.after);
}

export function editsBetween(before: Rules, after: Rules): Edit[] {
  const touched = [after, before].flatMap(touchedBy);
  const [was, is] = [partsOf(before, touched), partsOf(after, touched)];
  return [...new Map([...is, ...was])].flatMap(([key, { kind, name }]): Edit[] => {
    const [old, current] = [was.get(key), is.get(key)];
    if (!old || !current) return [{ kind, name, action: old ? 'removed' : 'added', fields: [] }];
    const fields = fieldEdits(old, current);
    return fields.length > 0 ? [{ kind, name, action: 'changed', fields }] : [];
  });
}
