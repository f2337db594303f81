import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { declaredByGame } from './declared.js';
import { macrosSource } from './macros.js';
import { stateSource } from './state.js';

const NOTICE = '// Written by `npm run generate`. Edit the declarations, not this file.';

/** The engine's generated source, by its path from the root. Making it needs none of it. */
export async function generatedCode(): Promise<Record<string, string>> {
  const declared = declaredByGame();
  const options = { ...(await resolveConfig(fileURLToPath(import.meta.url))), parser: 'typescript' };
  const laidOut = (source: string): Promise<string> => format(`${NOTICE}\n\n${source}`, options);
  return {
    'src/state/generated.ts': await laidOut(stateSource(declared)),
    'effects/generated.ts': await laidOut(await macrosSource(declared)),
  };
}
