import { checkedScenario, checkGame, checkMod } from 'gen2vm/testing';
import { loadMod } from 'gen2vm/node';
import { readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { AFTER_HIT, moveMod, STATUS_MOVE, STRIKE } from '../fixtures/faulty-mods/support.js';
import { paste } from './support.js';

const runs = 300;
const kindsOf = ({ findings }) => findings.map(({ kind }) => kind);
const snorlax = (...moves) => ({ species: 'Snorlax', moves });

describe('sound rules', () => {
  test('the game has no findings', () => {
    expect(checkGame({ runs: 2000 })).toMatchObject({ mod: 'gen2', runs: 2000, findings: [] });
  });

  test.each(readdirSync('examples/mods'))('%s has no findings, and all of it runs', async (name) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const mod = await loadMod(`examples/mods/${name}`);
    const mods = await Promise.all(Object.keys(mod.dependencies ?? {}).map((id) => loadMod(`examples/mods/${id}`)));
    const { findings, neverRan } = checkMod(mod, { mods, runs: 1000 });
    expect(findings).toEqual([]);
    expect(neverRan).toEqual({ commands: [], effects: [], hooks: [] });
  });

  test('a replacement that the cartridge leaves in at 0 HP is no finding', () => {
    const game = checkedScenario({
      p1: [snorlax('Splash'), snorlax('Tackle'), snorlax('Splash')],
      p2: [{ species: 'Slowpoke', moves: ['Splash'] }],
      position: ({ sides: [side] }) => {
        side.active.perishTurns = side.party[1].hp = 1;
        side.spikes = true;
      },
    });
    game.play('Splash', 'Splash');
    game.play('switch 2', 'pass');
    expect([game.p1.hp, game.battle.next]).toEqual([0, 'turn']);
    expect(game.play('Tackle', 'Splash')).toContainEqual(expect.objectContaining({ type: 'move', move: 'Tackle' }));
  });
});

describe('a report', () => {
  const faulty = moveMod('fraction', AFTER_HIT, () => (turn) => turn.heal(turn.user, turn.damage / 2, 'drain'));

  test('follows from its seed alone', () => {
    expect(checkMod(faulty, { seed: 7, runs })).toEqual(checkMod(faulty, { seed: '7', runs }));
    expect(checkMod(faulty, { seed: 7, runs }).steps).not.toBe(checkMod(faulty, { seed: 8, runs }).steps);
  });

  test('prints a test that passes once the mod is fixed', () => {
    const [finding] = checkMod(faulty, { runs }).findings;
    const fixed = moveMod('fraction', AFTER_HIT, () => (turn) => turn.heal(turn.user, turn.damage >> 1, 'drain'));
    expect(finding).toMatchObject({
      seed: '1',
      ran: ['command "custom"'],
      at: expect.stringContaining('check.test.ts'),
    });
    expect(paste(finding, { mod: faulty })).toThrow(finding.message);
    expect(paste(finding, { mod: fixed })).not.toThrow();
  });

  test('lists what never ran', () => {
    const mod = moveMod('idle', STRIKE, (host) => {
      host.registerEffectCommand('unlisted', () => {});
      host.registerMoveEffect('unused', ['usedMoveText', 'unlisted']);
      host.registerCondition({ name: 'unstarted', scope: 'side', turns: 2, hooks: { entering() {} }, expired() {} });
      host.registerHeldEffect('unheld', { endOfTurn() {} });
      host.on('endOfTurn', () => {});
    });
    expect(checkMod(mod, { runs }).neverRan).toEqual({
      commands: ['command "unlisted"'],
      effects: ['effect "unused"'],
      hooks: ['hook "entering" of "unstarted"', 'hook "expired" of "unstarted"', 'hook "endOfTurn" of "unheld"'],
    });
  });

  test('shows a fault in the opening with the rolls that it needs', () => {
    const register = (host) => host.on('entering', (turn, self) => turn.chance('trip', 1, 2) && (self.hp = 1));
    const mod = { id: 'trip', register };
    const [finding] = checkMod(mod, { runs }).findings;
    expect(finding).toMatchObject({ kind: 'events_disagree', turns: 0, scenario: expect.stringContaining('opening:') });
    expect(paste(finding, { mod })).toThrow(finding.message);
  });

  test('names a command that rolls for ever', () => {
    const spin = (turn) => {
      while (turn.range('spin', 1, 1) === 1);
    };
    const [finding] = checkMod(
      moveMod('spin', STATUS_MOVE, () => spin),
      { runs: 5 },
    ).findings;
    expect(finding).toMatchObject({ kind: 'never_returns', message: expect.stringContaining('command "custom"') });
  });

  test('leaves the clock and Math.random as they were', () => {
    const globals = () => [Math.random, Date, Date.now, performance.now, crypto.getRandomValues];
    const before = globals();
    checkGame({ runs: 1 });
    globals().forEach((value, at) => expect(value).toBe(before[at]));
  });
});

describe("a hook's reach", () => {
  const double = (host) => host.on('damage', (_turn, _self, damage) => damage * 2);
  const withMove = moveMod('reach', STRIKE, (host) => void double(host));

  test('is every battle in a mod with no content', () => {
    expect(checkMod({ id: 'rule', register: double }, { runs }).findings).toEqual([]);
  });

  test("is otherwise the mod's content, unless the author says more", () => {
    expect(kindsOf(checkMod(withMove, { runs }))).toEqual(['leak']);
    expect(checkMod(withMove, { runs, everyBattle: ['damage'] }).findings).toEqual([]);
    expect(() => checkMod(withMove, { everyBattle: ['stat'] })).toThrow('everyBattle lists "stat"');
  });

  test('takes in its move when Metronome calls it, and spares quirks, patches and bookkeeping', () => {
    const setUp = (host) => {
      const hits = host.declareField({ name: 'lastHit', scope: 'active', max: 65535 });
      host.on('afterDamage', (_turn, self, lost) => hits.set(self, lost));
      host.on('damage', (turn, _self, damage) => (turn.move.name === 'Test Move' ? damage * 2 : damage));
      host.setQuirk('sureEffectMiss', false);
      host.patchContent('move', 'Tackle', { power: 90 });
    };
    expect(checkMod(moveMod('tidy', STRIKE, setUp, { metronome: true }), { runs: 1000 }).findings).toEqual([]);
  });
});

describe("an author's settings", () => {
  const stockpile = moveMod('stockpile', STATUS_MOVE, (host) => {
    const stock = host.declareField({ name: 'stock', scope: 'active' });
    return ({ user }) => stock.set(user, stock.get(user) + 1);
  });

  test('add properties, which are shrunk like the rest', () => {
    const properties = { 'stock stays under 3': ({ after, modValue }) => modValue(after.p1.active, 'stock') < 3 };
    const [finding] = checkMod(stockpile, { runs, properties }).findings;
    expect(finding).toMatchObject({ kind: 'property', message: '"stock stays under 3" does not hold.', turns: 3 });
    expect(paste(finding, { mod: stockpile, settings: { properties } })).toThrow(finding.message);
  });

  test('fit teams to a format that refuses all others', () => {
    const isLegal = (team) => team.every(({ level }) => level === 42 && team.length === 1);
    const mod = { id: 'cup', register: (host) => host.registerTeamCheck((team) => (isLegal(team) ? [] : ['No.'])) };
    expect(() => checkMod(mod, { runs: 20 })).toThrow(/No battle could be checked.*fitTeam/);
    const fitTeam = ([lead]) => [{ ...lead, level: 42 }];
    expect(checkMod(mod, { runs: 20, fitTeam })).toMatchObject({ runs: 20, refused: 0 });
  });

  test('are refused when misspelt or malformed', () => {
    expect(() => checkMod(stockpile, { propertes: {} })).toThrow('properties');
    expect(() => checkMod(stockpile, { properties: [() => true] })).toThrow('an object of functions');
    expect(() => checkMod(stockpile, { runs: 0 })).toThrow('"runs"');
  });
});
