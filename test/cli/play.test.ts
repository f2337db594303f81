import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FORCED } from 'gen2vm';
import { scenario } from 'gen2vm/testing';
import { describe, expect, test } from 'vitest';
import { menuOf, readChoice } from '../../src/cli/play/menu.js';
import { Screen } from '../../src/cli/play/screen.js';
import { mon } from '../bots/support.js';
import { gen2vm, MAIN, scratch } from '../support/cli.js';

describe('the menu', () => {
  const p1 = [
    mon('Jolteon', 'Thunder', 'Thunderbolt', 'Double Kick', 'Hidden Power'),
    { ...mon('Snorlax', 'Rest'), nickname: 'Big Z' },
    mon('Mr. Mime', 'Psychic'),
  ];
  const start = (position) =>
    scenario({ p1, p2: [mon('Mew', 'Encore', 'Splash'), mon('Ditto', 'Transform')], position });

  test.each([
    ['2', 1],
    ['m3', 2],
    ['Move 3', 2],
    ['THUNDER', 0],
    ['thunderb', 1],
    ['use double-kick', 2],
    ['kick', 2],
    ['6', 5],
    ['switch 2', 5],
    ['switch to snorlax', 5],
    ['big z', 5],
    ['mr mime', 6],
    ['thun', 'Which one: 1 Thunder or 2 Thunderbolt?'],
    ['jolteon', 'Not Jolteon: it is already out.'],
    ['snorlux', 'That is not on the menu. Did you mean "Snorlax"?'],
    ['move 6', 'That is not on the menu. Type a number or a name, or "help".'],
    ['0', 'That is not on the menu. Type a number or a name, or "help".'],
  ])('reads "%s"', (text, answer) => {
    expect(readChoice(menuOf(start().battle), text)).toBe(answer);
  });

  test('says why a choice is closed', () => {
    const { battle } = start(({ sides: [own] }) => {
      own.active.pp[0] = own.party[1].hp = 0;
      own.active.wrapTurns = 3;
    });
    expect(['1', '6', '7', 'thun'].map((text) => readChoice(menuOf(battle), text))).toEqual([
      'Not Thunder: it has no PP left.',
      'Not Big Z: it has fainted.',
      'Not Mr. Mime: Jolteon cannot leave.',
      1,
    ]);
  });

  test('offers a forced move by its name', () => {
    const story = start();
    story.play('Double Kick', 'Encore');
    expect(menuOf(story.battle)[0].names).toEqual(['Double Kick']);
    expect(['1', 'double', '6'].map((text) => readChoice(menuOf(story.battle), text))).toEqual([FORCED, FORCED, 5]);
  });

  test("is drawn with HP bars, types and PP, and without the foe's bench", () => {
    const { battle } = start(({ sides: [own, foe] }) => {
      Object.assign(own.party[0], { hp: 111, status: 'par' });
      foe.active.stages.attack = 2;
      foe.reflect = 3;
    });
    expect(new Screen(battle, false).draw(menuOf(battle))).toMatchInlineSnapshot(`
      "
        Foe Mew            L100 ████████████████████████ 403/403
            ●●             Psychic · Attack +2 · Reflect
        You Jolteon        L100 ████████░░░░░░░░░░░░░░░░ 111/333 PAR
            ●●●            Electric

          1 Thunder        Electric  120 power  16 PP
          2 Thunderbolt    Electric   95 power  24 PP
          3 Double Kick    Fighting   30 power  48 PP
          4 Hidden Power   Dark       70 power  24 PP

          - Jolteon        ████░░░░░░ 111/333 PAR
          6 Big Z          ██████████ 523/523
          7 Mr. Mime       ██████████ 283/283"
    `);
  });
});

describe('gen2vm play', () => {
  const files = {
    'mine.txt': 'Zed (Mewtwo)\n- Splash\n- Psychic',
    'theirs.txt': 'Koffing\nLevel: 5\n- Tackle\n\nGrimer\nLevel: 5\n- Pound',
  };
  const args = ['play', 'mine.txt', 'theirs.txt', '--seed', 's', '--bot', 'random'];
  const teams = () => scratch(files);
  const play = (input, ...more) => gen2vm([...args, ...more], { cwd: teams(), input });

  test('plays piped input to the end, the same way each time', () => {
    const { status, stdout } = play('nonsense\r\n\r\npsy\r\n2\r\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Seed: s\n.*> nonsense\nThat is not on the menu.*Zed uses Psychic.*\nPlayer wins\.\n$/s);
    expect(stdout.match(/leads with/g)).toHaveLength(2);
    expect(play('nonsense\n\npsy\n2').stdout).toBe(stdout);
  });

  test('with --json, plays on stderr and prints the outcome', () => {
    const { json, stderr } = play('2\n2\n', '--json');
    expect(json()).toEqual({ result: 'p1', endReason: 'knockout', turns: 2, seed: 's', bot: 'random' });
    expect(stderr).toContain('Player wins.');
    expect(play('1\n', '--json').json()).toMatchObject({ result: null, turns: 1 });
  });

  test.each(['1\n', '1\nquit\n2\n2\n'])('leaves cleanly on %j', (input) => {
    const { status, stdout, stderr } = play(input);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/\nYou left the battle on turn 2\.\n$/);
  });

  test('leaves cleanly at Ctrl-C', async () => {
    const child = spawn(process.execPath, [MAIN, ...args], { cwd: teams() });
    let stdout = '';
    child.stdout.on('data', (chunk) => (stdout += chunk).endsWith('\n> ') && child.kill('SIGINT'));
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(stdout).toMatch(/\nYou left the battle on turn 1\.\n$/);
  });

  test('gives up on a pipe that never chooses, and echoes no control characters', () => {
    const { status, stdout, stderr } = play('\x1b[2J\n'.repeat(500));
    expect([status, stderr]).toEqual([2, 'error: 100 lines in a row chose nothing, on turn 1.\n']);
    expect(stdout).not.toContain('\x1b');
  });
});
