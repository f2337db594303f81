import { expect, test } from 'vitest';
import { gen2vm, scratch } from '../support/cli.js';

const PASTE = 'Pokébeast (Mew) @ Leftovers\n- Psychic\n';
const team = (data, ...flags) => gen2vm(['team', 'team.txt', ...flags], { cwd: scratch({ 'team.txt': data }) });

test('shows what it understood, with the stats', () => {
  const { status, stdout } = team(PASTE);
  expect(stdout).toContain('Pokébeast (Mew) @ Leftovers');
  expect(stdout).toContain('Stats: 403 HP / 298 Atk / 298 Def / 298 Spe / 298 SpA / 298 SpD');
  expect(status).toBe(0);
});

test("--json gives the recordings' shape, from a file as Windows saves it too", () => {
  const windows = Buffer.from(`\uFEFF${PASTE.replaceAll('\n', '\r\n')}`, 'utf16le');
  const mew = { species: 'Mew', nickname: 'Pokébeast', level: 100, item: 'Leftovers', moves: ['Psychic'], ppUps: 3 };
  expect(team(windows, '--json').json()).toMatchObject({ teams: [[mew]] });
});

test('what it prints reads back, and a team that it skips is named', () => {
  const printed = gen2vm(['team', 'trainer:Whitney']).stdout;
  const { stdout, stderr } = team(`${printed}\n=== [gen3ou] Later ===\nTreecko\n- Pound\n`);
  expect(stdout).toBe(printed);
  expect(stderr).toBe('team.txt: Skipped team "Later": its format is for Generation 3.\n');
});

test("reads a trainer's party", () => {
  const { teams } = gen2vm(['team', 'trainer:Whitney', '--json']).json();
  expect(teams[0].map(({ species, level }) => `${species} ${level}`)).toEqual(['Clefairy 18', 'Miltank 20']);
});

test.each([
  ['a bad team', () => team('Mew\n- Psychc\n'), /team\.txt: Line 2: .*Did you mean "Psychic"/],
  ['a missing file', () => gen2vm(['team', 'nowhere.txt']), /Cannot read nowhere\.txt/],
])('%s is refused in one line', (_, run, message) => {
  const { status, stdout, stderr } = run();
  expect(stderr.split('\n')).toEqual([expect.stringMatching(message), '']);
  expect([status, stdout]).toEqual([2, '']);
});

test("a trainer's name that is shared is refused, with its forms listed", () => {
  expect(gen2vm(['team', 'trainer:Joey'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('trainer:Joey#3'),
  });
});
