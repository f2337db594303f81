import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import {
  createRules,
  formatReplay,
  Gen2Error,
  parseChoice,
  parseReplay,
  recordBattle,
  renderReplay,
  rerunReplay,
} from 'gen2vm';
import { loadReplay, saveReplay } from 'gen2vm/node';
import { describe, expect, test } from 'vitest';
import { randomPairings } from '../../bench/workload.js';
import { stepWhileSavable } from '../../src/node/replays.js';
import { scratch } from '../support/cli.js';
import { rules } from '../support/game.js';
import { FIXTURE, member, NOISY_MOD, noisyReplay, randomBattle, scripted } from './support.js';

const fixture = readFileSync(FIXTURE, 'utf8');
const FORMATS = ['text', 'showdown', 'html'];
const TOSS = [[member('Chansey', ['Seismic Toss'])], [member('Snorlax', ['Splash'])]];

function edited(edit) {
  const replay = JSON.parse(fixture);
  edit(replay);
  return JSON.stringify(replay);
}

describe('a replay', () => {
  test('of format 1 opens, shows and plays again', () => {
    const replay = parseReplay(fixture);
    expect(renderReplay(replay)).toMatch(/^Leader Falkner leads with Pidgey .*\n\nLeader Bugsy wins\.\n$/s);
    expect(rerunReplay(rules, replay).events).toEqual(replay.events);
  });

  test('comes back from its text whole, and plays the same again', () => {
    for (const [seed, teams] of randomPairings(rules, { items: true, count: 10, seed: 'files' }).entries()) {
      const replay = randomBattle(teams, seed, { trace: true });
      const read = parseReplay(formatReplay(replay));
      expect(read).toEqual(replay);
      expect(formatReplay(rerunReplay(rules, read))).toBe(formatReplay(replay));
    }
  });

  test('can be taken before the first step, and is not changed by later ones', () => {
    const { step, replay } = recordBattle(rules, { teams: TOSS, seed: 1, trace: true });
    const opening = replay();
    step(0, 0);
    expect(opening.events.map(({ type }) => type)).toEqual(['switch', 'switch', 'turn']);
    expect(replay().events.slice(0, 3)).toEqual(opening.events);
    for (const format of FORMATS)
      expect(renderReplay(parseReplay(formatReplay(opening)), { format })).toContain('Snorlax');
  });

  test("keeps a member's optional fields, and shows the ability", () => {
    const more = { ability: 'Thick Fat', properties: { weight: 4 }, storedStats: [30, 9, 9, 9, 9, 9] };
    const replay = parseReplay(edited(({ teams }) => Object.assign(teams[0][0], more)));
    expect(replay.teams[0][0]).toMatchObject(more);
    expect(renderReplay(replay, { format: 'html' })).toContain('Thick Fat');
  });

  test('keeps the turn limit', () => {
    const replay = scripted(TOSS, ['move 1, move 1'], { turnLimit: 1 });
    expect(rerunReplay(rules, replay).events.at(-1)).toEqual({ type: 'end', result: 'tie', reason: 'turnLimit' });
  });

  test('leaves out a step that was refused, and notices one that went around it', () => {
    const { battle, step, replay } = recordBattle(rules, { teams: TOSS, seed: 1, trace: true });
    expect(() => step(3, 0)).toThrow('p1 cannot choose move 4');
    expect(replay().choices).toEqual([]);
    battle.step(0, 0);
    expect(replay).toThrow("use the recorder's step");
  });

  test('shows without its mods, but plays again only under them', () => {
    const replay = parseReplay(formatReplay(noisyReplay()));
    for (const format of FORMATS) expect(renderReplay(replay, { format })).toContain('Racket');
    expect(() => rerunReplay(rules, replay)).toThrow('under these rules: it needs mod noisy 1.0.0.');
    expect(rerunReplay(createRules({ mods: [NOISY_MOD] }), replay)).toEqual(replay);
  });
});

describe('a long replay', () => {
  const SPLASH = [TOSS[1], TOSS[1]];

  test('is saved byte for byte as it is formatted', () => {
    const path = join(scratch({}), 'battle.json');
    const replay = randomBattle(TOSS, 1, { trace: true, players: ['Pokémon 🐉', 'Blue'] });
    saveReplay(path, replay);
    expect(readFileSync(path, 'utf8')).toBe(formatReplay(replay));
    expect(loadReplay(path)).toEqual(replay);
  });

  test('is refused from its size alone, before the rest of it is looked at', () => {
    const path = join(scratch({}), 'battle.json');
    const events = Array(1e6).fill({ type: 'message', text: 'x'.repeat(10_000) });
    const trace = [{ toJSON: () => expect.fail('It went on past the limit.') }];
    expect(() => saveReplay(path, { ...scripted(TOSS, []), events, trace })).toThrow('the replay is over 64 MB');
    expect(existsSync(path)).toBe(false);
  });

  test('stops its battle soon after it has outgrown a file', () => {
    const opening = scripted(TOSS, []);
    const event = { type: 'message', text: 'x'.repeat(2 ** 15) };
    const events = [];
    const step = stepWhileSavable({ step: () => events.push(event), replay: () => ({ ...opening, events }) }, 'a.json');
    expect(() => {
      while (events.length < 100_000) step(0, 0);
    }).toThrow('Cannot write a.json: the replay is over 64 MB');
    expect(events.length).toBeGreaterThan(2 ** 11);
    expect(events.length).toBeLessThan(1.2 * 2 ** 11);
  });

  test('keeps a command that repeats only once', () => {
    const { trace } = scripted(SPLASH, Array(30).fill('move 1, move 1'), { trace: true });
    const commands = trace.flatMap((entry) => entry.commands ?? []);
    expect(new Set(commands).size).toBe(commands.length / 60);
  });
});

describe('a trace', () => {
  test('does not change the battle, even where a roll is redrawn', () => {
    const redrawing = [
      member('Mew', ['Metronome', 'Roar', 'Sleep Talk', 'Rest']),
      member('Porygon', ['Conversion', 'Conversion 2', 'Psychic']),
    ];
    const pairings = [...randomPairings(rules, { items: true, count: 30 }), ...Array(10).fill([redrawing, redrawing])];
    for (const [seed, teams] of pairings.entries()) {
      const traced = randomBattle(teams, seed, { trace: true });
      const plain = rules.createBattle({ teams, seed });
      const events = [];
      plain.subscribe((event) => events.push(event));
      for (const choices of traced.choices) plain.step(...choices.map(parseChoice));
      expect(JSON.stringify(traced.events)).toBe(JSON.stringify(events));
    }
  });

  test('has each command with its rolls and the damage after it', () => {
    const { events, trace } = scripted([[member('Jolteon', ['Swift'])], TOSS[1]], ['move 1, move 1'], { trace: true });
    const ran = Object.fromEntries(trace[0].commands.map(({ command, ...rest }) => [command, rest]));
    const [roll] = ran.damageVariation.rolls;
    expect(ran.critical.rolls).toEqual([{ name: 'critical', odds: '17/256', outcome: expect.any(Boolean) }]);
    expect(roll).toMatchObject({ name: 'damage', odds: '217 to 255' });
    expect(ran.damageVariation.damage).toBe(Math.floor((ran.typeEffect.damage * roll.outcome) / 255));
    expect(ran.dealDamage.damage).toBe(events.find(({ type }) => type === 'damage').amount);
    expect(trace.map(({ move }) => move)).toEqual(['Swift', 'Splash']);
  });

  test('has the rolls outside a move, and a called move apart from its caller', () => {
    const team = [member('Mew', ['Metronome'])];
    const [tie, caller, called] = scripted([team, team], ['move 1, move 1'], { trace: true }).trace;
    expect(tie.roll.name).toBe('speedTie');
    expect(caller.commands.at(-1).rolls[0]).toMatchObject({ name: 'metronome', outcome: called.move });
  });

  test("is shown under its move's lines", () => {
    expect(renderReplay(scripted(TOSS, ['move 1, move 1'], { trace: true }), { trace: true })).toMatch(
      /Snorlax loses 100 HP \(423\/523\)\.\n +┌ Seismic Toss +damage {2}rolls\n( +│ .*\n)* +│ dealDamage +100\n( +│ .*\n)* +└ .*\n {2}Snorlax uses Splash/,
    );
  });
});

describe('a damaged replay', () => {
  test.each([
    ['', 'This is not a replay.'],
    ['Snorlax @ Leftovers', 'This is not a replay.'],
    [JSON.stringify(rules.createBattle({ teams: TOSS, seed: 1 }).save()), 'This is not a replay.'],
    [fixture.slice(0, 3000), 'The replay is damaged or cut short'],
    [fixture.replace('"format": 1,', '"format": 1'), 'damaged or cut short at line 4'],
    ['['.repeat(1e6), 'it nests more than 100 deep'],
    [edited((replay) => (replay.format = 2)), 'in format 2, from a later gen2vm'],
    [edited((replay) => delete replay.seed), '"seed" is missing or wrong'],
    [edited((replay) => (replay.choices[2][1] = 'move 9')), '"choices.2.1" is missing or wrong'],
    [edited((replay) => (replay.events[1].level = '<b>')), '"events.1.level" is missing or wrong'],
    [edited((replay) => (replay.events[5].type = 'dance')), '"events.5.type" is missing or wrong'],
    [edited((replay) => (replay.events[0].hp = 999)), '"events.0.hp" is over its maxHp'],
    [edited((replay) => (replay.events[0].slot = 5)), '"events.0.slot" is not in its team'],
    [edited((replay) => replay.events.shift()), 'it does not begin with both leads'],
    [edited((replay) => (replay.trace[0].after = 9999)), '"trace.0.after" does not fit'],
    [edited((replay) => (replay.teams[0] = [])), '"teams.0" is missing or wrong'],
  ])('is refused with its fault (%#)', (text, message) => {
    expect(() => parseReplay(text)).toThrow(message);
  });

  test.each([
    [
      (replay) => replay.events.find(({ type }) => type === 'damage').hp--,
      /in turn 1 it has .*"damage".* but the engine gives/,
    ],
    [(replay) => (replay.choices[0][0] = 'switch 1'), /step 1 \(switch 1, .*\) is not legal in turn 1/],
    [(replay) => replay.choices.pop(), /but the engine gives nothing more/],
    [(replay) => replay.choices.push(['pass', 'pass']), /\(pass, pass\) is not legal/],
    [(replay) => (replay.teams[0][0].species = 'Agumon'), /teams are damaged: .*Agumon/],
  ])('that still reads is caught by playing it again (%#)', (edit, message) => {
    expect(() => rerunReplay(rules, parseReplay(edited(edit)))).toThrow(message);
  });

  test('is refused or shown, whatever value is changed, and never crashes', () => {
    const placesIn = (value, path = []) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])])
        : [];
    const places = placesIn(JSON.parse(fixture));
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.nat(6),
      fc.constantFrom('__proto__', 'constructor', '', undefined),
    );
    const property = fc.property(fc.constantFrom(...places), values, (path, value) => {
      const text = edited(
        (replay) => (path.slice(0, -1).reduce((part, key) => part[key], replay)[path.at(-1)] = value),
      );
      try {
        const replay = parseReplay(text);
        for (const format of FORMATS) renderReplay(replay, { format, trace: true });
        rerunReplay(rules, replay);
      } catch (error) {
        expect(error).toBeInstanceOf(Gen2Error);
        expect(['invalid_replay', 'replay_differs', 'other_rules']).toContain(error.code);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
