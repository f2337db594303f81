import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SAMPLE, SAMPLE_LINES, SAMPLE_PATH } from '../recordings/sample.js';
import { gen2vm, scratch } from '../support/cli.js';

const [FIRST, SECOND] = SAMPLE_LINES;
const verify = (files, ...flags) => gen2vm(['verify', ...Object.keys(files), ...flags], { cwd: scratch(files) });

function altered(alter) {
  const recording = JSON.parse(SECOND);
  alter(recording);
  return `${FIRST}\n${JSON.stringify(recording)}\n`;
}

const WRONG_HP = altered(({ steps }) => (steps[1].state['p1.hp'] = [1]));

test('the sample matches', () => {
  const { status, json } = gen2vm(['verify', SAMPLE_PATH, '--json']);
  expect(json()).toMatchObject({ battles: SAMPLE.length, matched: SAMPLE.length, differences: [] });
  expect(status).toBe(0);
});

test('a file counts the same however it was saved', () => {
  const text = `\uFEFF${FIRST}\r\n\r\n${SECOND}`;
  const files = { 'a.jsonl': text, 'b.jsonl': Buffer.from(text, 'utf16le'), 'c.jsonl.gz': gzipSync(text) };
  const lines = [...Object.keys(files).map((file) => `${file}: 2 of 2 battles matched`), '6 of 6 battles matched'];
  expect(verify(files)).toMatchObject({ status: 0, stdout: `${lines.join('\n')}\n`, stderr: '' });
});

test('a difference is shown with its step, both logs and its keys', () => {
  const { status, stdout } = verify({ 'a.jsonl': WRONG_HP });
  const { id, steps } = SAMPLE[1];
  expect(stdout.split('\n')).toEqual([
    `a.jsonl:2: ${id}, step 1 (${steps[1].choices.join(' / ')}): The state differs.`,
    expect.stringMatching(/^ {2}cartridge log: \w/),
    expect.stringMatching(/^ {2}engine log: +\w/),
    expect.stringMatching(/^ {2}p1\.hp: cartridge \[1\], engine \[[\d,]+\]$/),
    '',
    '1 of 2 battles matched',
    '',
  ]);
  expect(status).toBe(1);
});

test("a trainer's decision is shown with its odds", () => {
  const lines = gunzipSync(readFileSync(new URL('../fixtures/story-recordings.jsonl.gz', import.meta.url))).toString();
  const recording = JSON.parse(lines.split('\n').find((line) => line.includes('"aiMove"')));
  const decision = recording.steps.flatMap(({ log }) => log).find(([name]) => name === 'aiMove');
  decision.splice(1, 2, 'move 1', { 'move 1': 0.125, 'move 2': 0.875 });
  const { stdout } = verify({ 'a.jsonl': JSON.stringify(recording) });
  expect(stdout).toMatch(/cartridge log: .*aiMove move 1 \{"move 1":0.125,"move 2":0.875\}/);
});

test('--json lists the differences', () => {
  const { status, json } = verify({ 'a.jsonl': WRONG_HP }, '--json');
  const differences = [{ file: 'a.jsonl', line: 2, id: SAMPLE[1].id, step: 1, keys: [{ key: 'p1.hp' }] }];
  expect(json()).toMatchObject({ battles: 2, matched: 1, differences });
  expect(status).toBe(1);
});

// prettier-ignore
test.each([
  ['an empty file', 'a.jsonl', '\n', 'a.jsonl holds no recordings'],
  ['a line cut short', 'a.jsonl', `${FIRST}\n${SECOND.slice(0, -9)}`, 'a.jsonl: Line 2: This is not JSON'],
  ['other JSON', 'a.jsonl', '[]', 'a.jsonl: Line 1: This is not a recording'],
  ['a battle with no steps', 'a.jsonl', altered((it) => (it.steps = [])), `Line 2: The recording's "steps`],
  ['a step with no legal choices', 'a.jsonl', altered(({ steps }) => delete steps[1].legal), '"steps.1.legal"'],
  ['an end that is not explained', 'a.jsonl', altered((it) => Object.assign(it, { result: null, cut: undefined })), '"cut"'],
  ['a bad team', 'a.jsonl', altered(({ teams }) => (teams[0][0].level = 101)), 'a.jsonl: Line 2: Pokémon 1'],
  ['gzip cut short', 'a.jsonl.gz', gzipSync(`${FIRST}\n`).subarray(0, -4), 'The gzip data is damaged'],
  ['gzip under a plain name', 'a.jsonl', gzipSync(FIRST), 'must end in .gz'],
  ['an endless line', 'a.jsonl.gz', gzipSync(Buffer.alloc(9 * 2 ** 20, 'x')), 'Line 1: The line is over the limit of 8 MB'],
])('%s is refused in one line', (_, name, data, message) => {
  const { status, stdout, stderr } = verify({ [name]: data });
  expect(stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
  expect([status, stdout]).toEqual([2, '']);
});

test('a missing file is refused', () => {
  expect(gen2vm(['verify', 'nowhere.jsonl.gz'])).toMatchObject({
    status: 2,
    stderr: 'error: Cannot read nowhere.jsonl.gz: no such file or directory.\n',
  });
});
