import * as z from 'zod/mini';
import { createRules, QUIRKS, type RegisteredCommand, type Rules, TRAITS } from '../../src/index.js';
import { describeOperand } from '../../src/mods/link-lists.js';
import { formatByte } from '../../src/mods/register-effects.js';
import { dataSchema } from '../../src/node/mods/data.js';
import { manifestSchema } from '../../src/node/mods/manifest.js';
import { formatInstruction } from '../../src/vm/commands.js';
import { POINTS } from '../../src/vm/hook-points.js';

const NOTICE = '<!-- Written by `npm run generate`. Edit the definitions, not this file. -->';

const code = (text: string): string => `\`${text}\``;

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const page = (title: string, ...blocks: string[]): string => `${[`# ${title}`, NOTICE, ...blocks].join('\n\n')}\n`;

function commandRow(command: RegisteredCommand): string[] {
  const { name, doc = '' } = command;
  if ('expandsTo' in command)
    return [code(name), '', `${doc} It stands for ${command.expandsTo.map(code).join(', ')}.`];
  return [code(name), (command.operands ?? []).map(describeOperand).join('; '), doc];
}

function commandsPage(rules: Rules): string {
  const commands = (rules.commands as RegisteredCommand[]).toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return page(
    'Commands',
    'Every built-in command that an [effect list](effects.md) can name. A command with operands is written as an ' +
      'array, such as `["raiseStat", "attack", 2]`. A `label` operand names a `["label", name]` line of the same list, ' +
      "and a `condition` operand names a condition, the game's or a mod's.",
    table(['Command', 'Operands', 'What it does'], commands.map(commandRow)),
  );
}

function effectsPage({ effects, content, hooks, linked }: Rules): string {
  const rows = effects.map(({ byte, name, list, traits, priority }) => [
    formatByte(byte) + (linked.registry.reservedEffects.includes(byte) ? ' (reserved)' : ''),
    code(name),
    content.move.all.find(({ effect }) => effect === byte)?.name ?? '',
    list.map(formatInstruction).join(', '),
    [...traits, ...(priority === 0 ? [] : [`priority ${priority}`])].join(', '),
  ]);
  const glossary = (words: Readonly<Record<string, string>>): string[][] =>
    Object.entries(words).map(([name, meaning]) => [code(name), meaning]);
  return page(
    "The game's effects, traits, hooks and quirks",
    '## Effects',
    "A move's `effect` may be any of these, by name or by byte. A mod can replace the list of any that is not reserved.",
    table(['Byte', 'Name', 'As in', 'List', 'Traits'], rows),
    '## Traits',
    "A move has its effect's traits and its own. Commands read them as `turn.move.traits.NAME`.",
    table(['Trait', 'Meaning'], glossary(TRAITS)),
    '## Hooks',
    '`host.replaceHook` and `host.removeHook` take these names. Those at one point run in this order.',
    table(
      ['Point', 'Hooks, each with its order'],
      Object.keys(POINTS).flatMap((point) => {
        const named = hooks.filter((hook) => hook.point === point).sort((a, b) => a.order! - b.order!);
        return named.length > 0
          ? [[code(point), named.map(({ name, order }) => `${code(name)} (${order})`).join(', ')]]
          : [];
      }),
    ),
    '## Quirks',
    'Each is on until a mod calls `host.setQuirk(name, false)`, as [bugfixes](bugfixes.md) does for all of them.',
    table(['Quirk', 'The bug'], glossary(QUIRKS)),
  );
}

/** Draft 7 is the newest that editors support in full. */
function jsonSchema(title: string, schema: z.ZodMiniType): string {
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { target: 'draft-7', io: 'input', reused: 'ref' }) }, null, 2)}\n`;
}

/** The text of each file that follows from the source, by its path from the root. */
export function generatedReference(): Record<string, string> {
  const rules = createRules();
  return {
    'docs/mods/commands.md': commandsPage(rules),
    'docs/mods/game-effects.md': effectsPage(rules),
    'schemas/mod.schema.json': jsonSchema("A gen2vm mod's mod.json", manifestSchema()),
    'schemas/data.schema.json': jsonSchema('The entry of a gen2vm mod that is data alone', dataSchema()),
  };
}
