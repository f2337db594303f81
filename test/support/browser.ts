import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
  .find((path) => existsSync(path));
export const isSkipped = !executablePath && process.env.CI !== 'true';
if (isSkipped) console.warn('Skipping the tests in a browser: chromium is not on the PATH.');

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launchChromium() {
  if (!executablePath) throw new Error('These tests need chromium on the PATH.');
  return chromium.launch({ executablePath, args: OFFLINE });
}
