import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/cli.js';

export function run(folder, program, ...args) {
  // npm hands its own settings to scripts, and they would point these commands back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
  );
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

/** A repository of the checkout's files as they are now, so that building it disturbs no other test. */
export function copyCheckout(into) {
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  const deleted = run(ROOT, 'git', 'ls-files', '-z', '--deleted').split('\0');
  for (const file of files.filter((name) => name && !deleted.includes(name)))
    cpSync(join(ROOT, file), join(into, file));
  run(into, 'git', 'init', '--quiet');
  run(into, 'git', 'add', '.');
  run(
    into,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return into;
}

/** Builds and packs a copy of the checkout, and returns the tarball's path. */
export function pack(checkout) {
  symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'));
  return join(checkout, run(checkout, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
}

/** A new project that has installed these packages. */
export function newProject(folder, ...packages) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  return folder;
}
