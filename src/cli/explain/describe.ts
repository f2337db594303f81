import type { MoveRow } from '../../data/rows.js';
import { GAME_ID } from '../../mods/claims.js';
import { formatByte } from '../../mods/register-effects.js';
import type { ExplainedCommand, Explanation } from './explanation.js';

type Line = readonly [left: string, right: string];

const credit = (mod: string | undefined): string => (mod === undefined || mod === GAME_ID ? '' : `  [${mod}]`);

function columns(lines: readonly Line[]): string[] {
  const width = Math.min(32, Math.max(...lines.map(([left]) => left.length)));
  return lines.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd());
}

const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

function show(value: unknown, separator = ', '): string {
  if (Array.isArray(value))
    return value.map((item) => (isRecord(item) ? `(${show(item, ' ')})` : item)).join(separator);
  if (!isRecord(value)) return String(value ?? '');
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${show(inner, ' / ')}`)
    .join(', ');
}

/** A record, such as `stats`, takes a line for each entry, since mods set its entries one by one. */
function leaves(value: object, prefix = ''): [string, unknown][] {
  return Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
    isRecord(inner) && !Array.isArray(inner) ? leaves(inner, `${prefix}${key}.`) : [[prefix + key, inner]],
  );
}

function describeRow({ kind, row, mod, changes, effect }: Explanation): string[] {
  const { name, number, ...fields } = row;
  const shown = effect
    ? { ...fields, effect: effect.name, priority: (row as MoveRow).priority ?? effect.priority }
    : fields;
  const lines = leaves(shown).flatMap(([path, value]): Line[] => {
    const patcher = changes.findLast((change) => !change.added && change.fields.includes(path))?.mod;
    return show(value) || patcher ? [[path, (show(value) || 'none') + credit(patcher)]] : [];
  });
  return [`${name}: ${kind} ${number}${credit(mod)}`, ...columns(lines)];
}

function commandLines(commands: readonly ExplainedCommand[], indent = ''): Line[] {
  return commands.flatMap(({ instruction, doc = '', mod, parts = [] }) => [
    [indent + instruction, doc + credit(mod)] as const,
    ...commandLines(parts, `${indent}  `),
  ]);
}

function describeEffect({ effect }: Explanation): string[] {
  if (!effect) return [];
  const traits = Object.entries(effect.traitDocs);
  return [
    '',
    `Effect ${formatByte(effect.byte)} (${effect.name})${credit(effect.mod)}`,
    ...columns(commandLines(effect.commands)),
    ...(traits.length > 0 ? ['', 'Traits', ...columns(traits)] : []),
  ];
}

function describeHooks({ hooks = [] }: Explanation): string[] {
  return hooks.length === 0 ? [] : ['', 'Hooks', ...hooks.map(({ name, mod }) => `  ${name}${credit(mod)}`)];
}

export function describeExplanation(explanation: Explanation): string {
  return [...describeRow(explanation), ...describeEffect(explanation), ...describeHooks(explanation)].join('\n');
}
