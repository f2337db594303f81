import { readdirSync } from 'node:fs';
import type { MacroDefinition } from '../../src/vm/commands.js';
import type { Declared } from './declared.js';

const EFFECTS = new URL('../../effects/', import.meta.url);

/** Where each function that the game's files export can be imported from. */
async function exportsOfGame(): Promise<Map<unknown, { name: string; path: string }>> {
  const files = readdirSync(EFFECTS, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  const found = new Map<unknown, { name: string; path: string }>();
  for (const file of files.filter((each) => each.includes('/') && each.endsWith('.ts')).sort()) {
    const exported = (await import(new URL(file, EFFECTS).href)) as Record<string, unknown>;
    for (const [name, value] of Object.entries(exported)) found.set(value, { name, path: file.replace(/ts$/, 'js') });
  }
  return found;
}

/** Each of the game's macros as a function that calls its parts in turn, until one ends the move. */
export async function macrosSource({ commands }: Declared): Promise<string> {
  const exported = await exportsOfGame();
  const imports = new Map<string, Set<string>>();
  const functionOf = (part: string): string => {
    const command = commands.get(part)!;
    if ('expandsTo' in command) return `${part}Macro`;
    const home = exported.get(command.run);
    if (!home) throw new Error(`Command "${part}" stands in a macro, so its file must export its function.`);
    imports.set(home.path, (imports.get(home.path) ?? new Set<string>()).add(home.name));
    return home.name;
  };
  const macros = [...commands].filter((entry): entry is [string, MacroDefinition] => 'expandsTo' in entry[1]);
  const functions = macros.map(([name, { expandsTo }]) => {
    const calls = expandsTo.map((part) => `${functionOf(part)}(turn);`).join('\nif (turn.place !== place) return;\n');
    return `function ${name}Macro(turn: Gen2Turn): void {\nconst { place } = turn;\n${calls}\n}\n`;
  });
  return [
    "import type { Command, Gen2Turn } from 'gen2vm';",
    ...[...imports].sort().map(([path, names]) => `import { ${[...names].sort().join(', ')} } from './${path}';`),
    '',
    ...functions,
    `export const BUILT_MACROS: Readonly<Record<string, Command>> = {\n${macros.map(([name]) => `${name}: ${name}Macro,`).join('\n')}\n};`,
  ].join('\n');
}
