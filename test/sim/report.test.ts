import { createRules, simulate } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { csvPieces } from '../../src/cli/simulate/csv.js';
import { formatPage } from '../../src/cli/simulate/page/page.js';
import { formatTable } from '../../src/cli/simulate/table.js';
import { BatchPlayer } from '../../src/sim/batch.js';
import { planOf } from '../../src/sim/plan.js';
import { summarize } from '../../src/sim/summary.js';
import { rules } from '../support/game.js';
import { lone, TEAMS } from './support.js';

const RUN = { rules, battles: 20, seed: 1, bots: 'random' };
const IDLE = lone('Magikarp', 'Splash');

const modded = (register) => createRules({ mods: [{ id: 'test', register }] });
const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const dotColours = (run) => all(formatPage(run), /class="scale (\w+)"/g);

describe('when ties are common', () => {
  const [balance, , stall] = TEAMS;
  const short = { ...RUN, battles: 200, turnLimit: 120, stats: false };

  test('the team that wins more than it loses is coloured as the winner', () => {
    const run = simulate({ ...short, teams: [balance, stall] });
    expect(run.teams[0].winRate.interval[1]).toBeLessThan(0.5);
    expect(dotColours(run)).toEqual(['up', 'down', 'level', 'level']);
  });

  test('so is its cell of the heat map, and a pair that only ties has no colour', () => {
    const page = formatPage(simulate({ ...short, teams: [balance, stall, lone('Mew', 'Splash')] }));
    expect(all(page, /<td class="(\w+)" style/g).slice(0, 3)).toEqual(['up', 'up', 'down']);
    const tied = formatPage(simulate({ ...RUN, teams: [IDLE, IDLE, IDLE], turnLimit: 3 }));
    expect(all(tied, /--heat:(\d+)/g)).toEqual(Array(6).fill('0'));
  });

  test('a mod that turns wins on both sides into ties makes neither a loser', () => {
    const compareWith = modded((host) => host.patchContent('move', 'Strength', { power: 1 }));
    const teams = [lone('Mew', 'Strength'), lone('Mew', 'Strength')];
    const run = simulate({ ...RUN, teams, compareWith, battles: 100, turnLimit: 12 });
    for (const { winRate } of run.comparison.change.teams) expect(winRate.interval[1]).toBeLessThan(0);
    expect(dotColours(run)).toEqual(['level', 'level', 'level', 'level']);
  });

  test('a team that never loses ranks above one that loses more than it wins', () => {
    const run = simulate({ ...RUN, teams: [IDLE, IDLE, IDLE], turnLimit: 3, stats: false });
    const rated = (team, wins, losses) => ({
      ...run.teams[team],
      winRate: { value: wins, interval: null },
      lossRate: { value: losses, interval: null },
    });
    const teams = [rated(0, 0.45, 0.55), rated(1, 0.4, 0), rated(2, 0.1, 0.4)];
    expect(all(formatTable({ ...run, teams }), /^\d\. Team (\d)/gm)).toEqual(['2', '1', '3']);
  });
});

describe('a comparison', () => {
  const teams = [lone('Machamp', 'Seismic Toss'), lone('Snorlax', 'Splash')];
  const weaker = modded((host) => host.patchContent('species', 'Snorlax', { stats: { hp: 20, speed: 30 } }));
  const editsOf = (compareWith, own = rules) => simulate({ ...RUN, teams, rules: own, compareWith }).comparison.edits;

  test('says which fields the mod changed, from what to what', () => {
    const fields = [{ field: 'stats.hp', before: '160', after: '20' }];
    expect(editsOf(weaker)).toEqual([{ kind: 'species', name: 'Snorlax', action: 'changed', fields }]);
    expect(editsOf(weaker, weaker)).toEqual([]);
    const run = simulate({ ...RUN, teams, compareWith: weaker });
    expect(formatTable(run)).toContain('Changed species Snorlax, stats.hp: 160 -> 20');
    expect(formatPage(run)).toContain('stats.hp: 160 → <b>20</b>');
  });

  test('names the rest of what a mod can edit', () => {
    const busy = modded((host) => {
      host.registerContent('move', { name: 'Zap', prefab: 'Thunder' });
      host.patchContent('trainer', 'Whitney', { party: [{ species: 'Mewtwo', level: 100 }] });
      host.setQuirk('statWrap', false);
      host.registerEffectCommand('shrug', () => {});
      host.registerMoveEffect('shrugging', ['usedMoveText', 'doTurn', 'shrug']);
      host.on('entering', () => {});
      host.registerTeamCheck(() => []);
    });
    const edits = editsOf(busy);
    expect(edits.map(({ action, kind, name }) => `${action} ${kind} ${name}`)).toEqual([
      'added move Zap',
      'changed trainer Whitney',
      'changed quirk statWrap',
      'added effect shrugging',
      'added command shrug',
      'added hook test.entering',
      'added team check of test',
    ]);
    expect(edits[1].fields.map(({ after }) => after)).toEqual(['Mewtwo (level 100)', 'none']);
    expect(editsOf(rules, busy)).toContainEqual({ kind: 'move', name: 'Zap', action: 'removed', fields: [] });
  });

  test('shows each figure before and after on the page', () => {
    const page = formatPage(simulate({ ...RUN, teams: [...teams, IDLE], compareWith: weaker, turnLimit: 4 }));
    // Four tosses knock out the weaker Snorlax alone.
    expect(page).toContain('<small>0.0%</small><small>100.0%</small>+100.0%');
    expect(page).toMatch(/<span>0\.50 →\s1\.00<\/span><span class="clear">\+0\.50/);
  });

  test('of different parties subtracts no Pokémon or move from another', () => {
    const plan = planOf({ ...RUN, compareWith: weaker, teams });
    const before = [...lone('Machamp', 'Seismic Toss', 'Splash'), ...lone('Clefairy', 'Pound')];
    const after = [...lone('Machamp', 'Seismic Toss', 'Strength'), ...lone('Mewtwo', 'Swift'), ...IDLE];
    plan.arenas.forEach((arena, at) => (arena.teams[0] = arena.rules.buildTeam([before, after][at])));
    const run = summarize(plan, new BatchPlayer(plan).play({ from: 0, to: 20 }).tally);

    const paired = run.comparison.change.teams[0].pokemon;
    expect(paired.map(({ slot, moves }) => [slot, ...moves.map(({ name }) => name)])).toEqual([
      [0, 'Seismic Toss', '(other)'],
    ]);
    expect(all(formatTable(run), /^(\w+, with\w*) the mod/gm)).toEqual([
      'Clefairy, without',
      'Mewtwo, with',
      'Magikarp, with',
    ]);
    expect(formatPage(run)).toMatch(/Mewtwo<\/th><td><span>– →\s[\d.]+%<\/span><\/td>/);
    const csv = [...csvPieces(run)].join('');
    expect(csv).toMatch(/"Clefairy",,"useRate",20(,[\d.]+){3},{7}"/);
    expect(csv).toMatch(/"Mewtwo",,"useRate",20,,,(,[\d.]+){3},{4}"/);
  });
});

test('the page of a large round robin grows with its teams, not with its matchups', () => {
  const sizeOf = (length) =>
    formatPage(simulate({ ...RUN, teams: Array(length).fill(IDLE), battles: 1, turnLimit: 1, stats: false })).length;
  expect(sizeOf(220) / sizeOf(110)).toBeLessThan(2.1);
});
