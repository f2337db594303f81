import { writeFileSync } from 'node:fs';
import { generatedCode } from './generate/code.js';

function write(files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) writeFileSync(new URL(`../${path}`, import.meta.url), text);
}

write(await generatedCode());
// The reference is read off the engine, which cannot load until its code has been written.
const { generatedReference } = await import('./generate/reference.js');
write(generatedReference());
