import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Gen2Error } from '../../data/errors.js';
import { fileError } from '../files.js';
import { holdInterrupts } from '../interrupts.js';
import { API_VERSION, MANIFEST_FILE, parseManifest } from './manifest.js';

/** Names come from the id, so that two new mods load side by side. */
function templates(id: string): Record<string, string> {
  const words = id
    .split(/[-_]+/)
    .filter(Boolean)
    .map((word) => word[0]!.toUpperCase() + word.slice(1));
  const name = words.join(' ');
  const move = `${name.slice(0, 32).trim()} Strike`;
  const suffix = words.join('').slice(0, 40);
  const manifest = { id, name, version: '0.1.0', api_version: API_VERSION, entry: 'index.ts' };
  return {
    [MANIFEST_FILE]: `${JSON.stringify(manifest, null, 2)}\n`,
    'index.ts': `import type { Gen2ModHost } from 'gen2vm';

export function register(host: Gen2ModHost): void {
  host.registerEffectCommand('luckOf${suffix}', {
    doc: 'Doubles the damage one time in four.',
    run(turn) {
      if (!turn.missed && turn.chance('luck', 1, 4)) turn.damage *= 2;
    },
  });

  host.registerMoveEffect('strikeOf${suffix}', [
    'usedMoveText',
    'doTurn',
    'damageCalc',
    'checkHit',
    'luckOf${suffix}',
    'applyDamage',
    'checkFaint',
  ]);

  host.registerContent('move', {
    name: '${move}',
    type: 'Normal',
    power: 60,
    accuracy: 100,
    pp: 15,
    effect: 'strikeOf${suffix}',
  });
}
`,
    'index.test.ts': `// To run this in a project that has gen2vm: npm install --save-dev vitest, and then npx vitest run.
import { fileURLToPath } from 'node:url';
import { loadRules } from 'gen2vm/node';
import { scenario } from 'gen2vm/testing';
import { expect, test } from 'vitest';

const rules = await loadRules([fileURLToPath(new URL('.', import.meta.url))]);

function damageWith(luck: boolean): number {
  const battle = scenario({
    rules,
    p1: [{ species: 'Tauros', moves: ['${move}'] }],
    p2: [{ species: 'Snorlax', moves: ['Splash'] }],
  });
  battle.play('${move}', 'Splash', { luck });
  return battle.p2.maxHp - battle.p2.hp;
}

test('${move} deals double damage with luck', () => {
  expect(damageWith(false)).toBeGreaterThan(0);
  expect(damageWith(true)).toBe(2 * damageWith(false));
});
`,
  };
}

/** Writes a working mod into a folder that is new or empty, and returns the paths of its files. */
export function scaffoldMod(id: string, folder: string): string[] {
  const files = templates(id);
  parseManifest(files[MANIFEST_FILE]!, `New mod "${id}"`);
  const paths: string[] = [];
  holdInterrupts();
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0)
      throw new Gen2Error('file', `${folder} already exists, and is not empty. Choose another id or folder.`);
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      paths.push(join(folder, name));
      writeFileSync(paths.at(-1)!, text, { flag: 'wx' });
    }
  } catch (error) {
    // Half a mod would stand in the way of the next try.
    for (const path of paths.filter(existsSync)) rmSync(path);
    throw fileError('write', folder, error);
  }
  return paths;
}
