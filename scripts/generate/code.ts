import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { type Declared, declaredByGame } from './declared.js';
import { macrosSource } from './macros.js';
import { stateSource } from './state.js';

const NOTICE = '// Written by `npm run generate`. Edit the declarations, not this file.';

function portrayalsSource({ portrayals }: Declared): string {
  const head =
    "import type { Portrayals } from './types.js';\n\n/** The game's, so that a replay can be shown with no rules at hand. */";
  return `${head}\nexport const PORTRAYALS: Portrayals = ${JSON.stringify(portrayals)};`;
}

/** The engine's generated source, by its path from the root. Making it needs none of it. */
export async function generatedCode(): Promise<Record<string, string>> {
  const declared = declaredByGame();
  const options = { ...(await resolveConfig(fileURLToPath(import.meta.url))), parser: 'typescript' };
  const laidOut = (source: string): Promise<string> => format(`${NOTICE}\n\n${source}`, options);
  return {
    'src/state/generated.ts': await laidOut(stateSource(declared)),
    'src/render/portrayals/generated.ts': await laidOut(portrayalsSource(declared)),
    'effects/generated.ts': await laidOut(await macrosSource(declared)),
  };
}
