import { Battle } from '@pkmn/client';
import { Generations, toID } from '@pkmn/data';
import { Dex } from '@pkmn/dex';
import { Protocol } from '@pkmn/protocol';
import { Verifier } from '@pkmn/protocol/verifier';
import { LogFormatter } from '@pkmn/view';
import { BOTS, createShowdownRenderer, playBattle, recordBattle, renderEvents, renderReplay } from 'gen2vm';
import { loadRules } from 'gen2vm/node';
import { expect, test } from 'vitest';
import { randomPairings } from '../../bench/workload.js';
import { shownStatus } from '../../src/vm/status.js';
import { rules } from '../support/game.js';
import { entangledPairings, foreignReplay, member, noisyReplay, randomBattle, scripted } from './support.js';

const generations = new Generations(Dex);
const verifier = new Verifier(generations.get(2));
const BOOSTS = {
  attack: 'atk',
  defense: 'def',
  speed: 'spe',
  spAttack: 'spa',
  spDefense: 'spd',
  accuracy: 'accuracy',
  evasion: 'evasion',
};
const SIDE_CONDITIONS = ['reflect', 'lightScreen', 'safeguard', 'spikes'];
const FLAGS =
  'attract confusion curse destinyBond focusEnergy foresight leechSeed mist nightmare substitute transform'.split(' ');
/** The client's notes of an item, a species and types, which are no conditions. */
const NOTES = ['itemremoved', 'formechange', 'typechange'];
const WEATHERS = { '': undefined, rain: 'Rain', sun: 'Sun', sand: 'Sand' };
const NICKNAMES = [
  'Twin',
  'Twin',
  'a|b',
  'a¦b',
  '[from] x',
  'bob',
  'x'.repeat(32),
  'x'.repeat(31),
  '🐉'.repeat(16),
  ' ',
  'p2a: Twin',
];

const linesOf = (replay) => renderReplay(replay, { format: 'showdown' }).trimEnd().split('\n');

function clientOf(lines) {
  const client = new Battle(generations);
  for (const line of lines) client.add(line);
  return client;
}

function volatilesOf(active) {
  return [
    ...FLAGS.filter((name) => active[name]).map(toID),
    ...['bide', 'disable', 'encore'].filter((name) => active[`${name}Turns`] > 0),
    active.perishTurns > 0 && `perishsong${active.perishTurns}`,
    active.wrapTurns > 0 && toID(active.wrapMove.name),
    active.foe.meanLook && 'trapped',
    !active.transform && active.profile.moves.some((move, slot) => move !== active.move(slot)) && 'mimic',
  ].filter(Boolean);
}

/** Read from the engine's own views, since a snapshot at each of 100,000 turns is slow. */
function ourState({ field, result }, orders) {
  return {
    weather: WEATHERS[field.weather],
    sides: [field.p1, field.p2].map(({ active, party }, side) => {
      const hasFainted = result !== undefined && active.hp === 0;
      const seen = [...orders[side]].map((slot) => party[slot]);
      return {
        party: seen.map((each) => [each.hp, each.profile.maxHp, shownStatus(each), each.profile.level]),
        active: hasFainted ? -1 : seen.indexOf(active.pokemon),
        stages: Object.keys(BOOSTS).map((stat) => (hasFainted ? 0 : active.stage(stat))),
        conditions: [
          ...SIDE_CONDITIONS.filter((name) => active.side[name]).map(toID),
          ...(active.side.futureTurns > 0 ? ['futuresight'] : []),
        ].sort(),
        // The last turn of a battle is cut short, before what ends with a replacement or with the turn.
        volatiles: result ? [] : volatilesOf(active).sort(),
      };
    }),
  };
}

function clientState({ field, sides }, isOver) {
  return {
    weather: field.weather,
    sides: sides.map(({ team, active: [active], sideConditions }) => ({
      // The client keeps the last status of a Pokémon with no HP, where we show none.
      party: team.map(({ hp, maxhp, status, level }) => [hp, maxhp, (hp > 0 && status) || '', level]),
      active: team.indexOf(active),
      stages: Object.values(BOOSTS).map((boost) => active?.boosts[boost] ?? 0),
      conditions: Object.keys(sideConditions).sort(),
      volatiles: Object.values(isOver ? {} : active.volatiles)
        // The engine keeps no record of Mimic but the moves, and Transform has replaced those.
        .filter(({ id }) => !NOTES.includes(id) && !(id === 'mimic' && active.volatiles.transform))
        .map(({ id, duration }) => (id === 'perishsong' ? id + duration : id))
        .sort(),
    })),
  };
}

/** Plays a battle, and checks every line of its log and the client's state after every turn. */
function checkBattle(teams, seed) {
  // The client lists each side's Pokémon in the order that they first came out.
  const orders = [new Set([0]), new Set([0])];
  const states = [];
  const { battle, step, replay } = recordBattle(rules, { teams, seed });
  battle.subscribe(({ type, side, slot }) => type === 'switch' && orders[side].add(slot));
  playBattle(battle, [BOTS.random, BOTS.random], seed, (p1, p2) => {
    step(p1, p2);
    if (battle.next !== 'switch') states.push(ourState(battle, orders));
  });

  const played = replay();
  const client = new Battle(generations);
  const viewer = new LogFormatter('p1', client);
  for (const line of linesOf(played)) {
    const { args, kwArgs } = Protocol.parseBattleLine(line);
    if (!verifier.dispatch(args, kwArgs)) expect.fail(`Battle ${seed}: the verifier refuses ${line}`);
    const printed = viewer.formatText(args, kwArgs);
    if (/undefined|NaN|\[[A-Z]+\]|\?\?\?|\|\?(\||$)/.test(printed + line)) expect.fail(`${line} prints ${printed}`);
    client.add(args, kwArgs);
    if (!['turn', 'win', 'tie'].includes(args[0]) || line === '|turn|1') continue;
    const [ours, theirs] = [states.shift(), clientState(client, args[0] !== 'turn')];
    if (JSON.stringify(theirs) !== JSON.stringify(ours)) expect(theirs, `battle ${seed} at ${line}`).toEqual(ours);
  }
  expect(states).toEqual([]);
  return played;
}

/** One species at one level, with awkward names, so that only the names can tell them apart. */
const lookalikes = (team, seed) =>
  team.map(({ moves, item }, slot) =>
    member(team[0].species, moves, { item, level: 50, nickname: NICKNAMES[(seed + slot) % NICKNAMES.length] }),
  );

test('over 1,000 random battles, every line passes the verifier and the client holds our state', () => {
  const unused = new Set(rules.content.move.all.map(({ name }) => name));
  for (const [seed, [first, second]] of randomPairings(rules, {
    items: true,
    count: 1000,
    seed: 'showdown',
  }).entries()) {
    const { events } = checkBattle([seed % 4 === 0 ? lookalikes(first, seed) : first, second], seed);
    for (const { move } of events) unused.delete(move);
  }
  expect([...unused]).toEqual([]);
}, 600_000);

test('the client holds every condition for as long as the engine does, however they are entangled', () => {
  for (const [seed, teams] of entangledPairings(250).entries()) checkBattle(teams, seed);
});

function printedFor(lines) {
  const client = new Battle(generations);
  const viewer = new LogFormatter('p1', client);
  const printed = lines.map((line) => {
    const { args, kwArgs } = Protocol.parseBattleLine(line);
    const text = viewer.formatText(args, kwArgs);
    client.add(args, kwArgs);
    return text;
  });
  return printed.join('');
}

const duel = (first, second, steps, options) =>
  linesOf(scripted([[member('Jolteon', first)], [member('Snorlax', second)]], steps, options)).slice(11);

test('the viewer names the move that Disable stops', () => {
  const teams = [[member('Jolteon', ['Lock-On', 'Disable'])], [member('Snorlax', ['Amnesia', 'Splash'])]];
  const printed = printedFor(linesOf(scripted(teams, ['move 1, move 1', 'move 2, move 1'])));
  expect(printed).toContain("The opposing Snorlax's Amnesia was disabled!");
  expect(printed).toContain("The opposing Snorlax's Amnesia is disabled!");
});

test.each([
  [undefined, []],
  ['Mint Berry', ['bide']],
])('sleep breaks off Bide unless a berry cures it at once (%s)', (item, volatiles) => {
  const teams = [[member('Jolteon', ['Bide'], { item })], [member('Snorlax', ['Spore'])]];
  const [active] = clientOf(linesOf(scripted(teams, ['move 1, move 1']))).p1.active;
  expect(Object.keys(active.volatiles).filter((id) => !NOTES.includes(id))).toEqual(volatiles);
});

test('Mimic names its move, and ends with a Transform', () => {
  const teams = [[member('Snorlax', ['Mimic', 'Transform'])], [member('Jolteon', ['Agility'])]];
  const lines = linesOf(scripted(teams, ['move 1, move 1', 'move 2, move 1']));
  expect(printedFor(lines)).toContain('Snorlax learned Agility!');
  expect(Object.keys(clientOf(lines).p1.active[0].volatiles).filter((id) => !NOTES.includes(id))).toEqual([
    'transform',
  ]);
});

test('Perish Song sounds once over the field', () => {
  expect(duel(['Perish Song'], ['Splash'], ['move 1, move 1']).slice(1, 4)).toEqual([
    '|-fieldactivate|move: Perish Song',
    '|-start|p1a: Jolteon|perish3|[silent]',
    '|-start|p2a: Snorlax|perish3|[silent]',
  ]);
});

test.each(['Tackle', 'Magnitude', 'Explosion', 'Toxic'])('%s is marked on its own line when it misses', (move) => {
  const lines = duel(['Fly'], [move], ['move 1, move 1']);
  expect(lines.filter((line) => line.includes('miss'))).toEqual([
    `|move|p2a: Snorlax|${move}|p1a: Jolteon|[miss]`,
    '|-miss|p2a: Snorlax|p1a: Jolteon',
  ]);
});

test('a live log has all its lines by the end of each step', () => {
  const team = [member('Jolteon', ['Baton Pass']), member('Snorlax', ['Splash'])];
  const { events } = scripted([team, [team[1]]], ['move 1, move 1']);
  const live = createShowdownRenderer();
  expect(renderEvents(events, { event: (...given) => live.event(...given) })).toMatch(/\|Baton Pass\|.*\n$/);
});

test('the client does not take a called move for one that the Pokémon knows', () => {
  for (let seed = 0; seed < 4; seed++) {
    const teams = [[member('Mew', ['Mirror Move'])], [member('Steelix', [seed % 2 ? 'Fly' : 'Thrash'], { level: 5 })]];
    const lines = linesOf(randomBattle(teams, seed, { turnLimit: 5 }));
    expect(clientOf(lines).p1.team[0].moves).toEqual(['mirrormove']);
  }
});

test('a status or weather that the protocol lacks is sent as a condition', () => {
  const lines = linesOf(foreignReplay());
  expect(lines.filter((line) => new Verifier().verifyLine(line))).toEqual([]);
  const held = [2, 3, 4, 5].map((turn) => {
    const { field, p1 } = clientOf(lines.slice(0, lines.indexOf(`|turn|${turn}`)));
    const [{ status, volatiles }] = p1.active;
    return [field.weather, ...Object.keys({ ...field.pseudoWeather, ...volatiles }), status].filter(Boolean).sort();
  });
  expect(held).toEqual([
    ['frostbite', 'moveacidfog', 'oldwound', 'taunt'],
    [],
    ['frostbite', 'oldwound'],
    ['oldwound'],
  ]);
});

test('the client follows bad poison through Baton Pass, Heal Bell, Transform, Haze and Spikes', () => {
  const movesets = [
    ['Toxic', 'Baton Pass', 'Swords Dance', 'Poison Powder'],
    ['Heal Bell', 'Baton Pass', 'Spikes', 'Psych Up'],
    ['Transform', 'Haze', 'Roar', 'Pursuit'],
    ['Belly Drum', 'Baton Pass', 'Beat Up', 'Rest'],
  ];
  const team = movesets.map((moves, slot) =>
    member('Smeargle', moves, { level: 5, item: slot % 2 ? 'Leftovers' : undefined }),
  );
  for (let seed = 0; seed < 30; seed++) checkBattle([team, team.toReversed()], seed);
});

test('a log opens with the players and reads as Showdown would write it', () => {
  const teams = [
    [member('Chansey', ['Seismic Toss'], { level: 50 })],
    [member('Magnemite', ['Sonic Boom', 'Reflect'], { level: 5 })],
  ];
  expect(linesOf(scripted(teams, ['move 1, move 2'], { players: ['Red|', 'Red|'] }))).toEqual([
    '|gametype|singles',
    '|player|p1|Red¦||',
    '|player|p2|Red¦ 2||',
    '|teamsize|p1|1',
    '|teamsize|p2|1',
    '|gen|2',
    '|tier|[Gen 2] Custom Game',
    '|start',
    '|switch|p1a: Chansey|Chansey, L50, F|356/356',
    '|switch|p2a: Magnemite|Magnemite, L5|22/22',
    '|turn|1',
    '|move|p1a: Chansey|Seismic Toss|p2a: Magnemite',
    '|-damage|p2a: Magnemite|0 fnt',
    '|faint|p2a: Magnemite',
    '|win|Red¦',
  ]);
});

test("a mod's events are well formed, and its words cannot forge a line or a tag", () => {
  const replay = noisyReplay();
  const lines = linesOf(replay);
  // With no generation, the verifier does not ask whether a move exists.
  expect(lines.filter((line) => new Verifier().verifyLine(line))).toEqual([]);
  expect(lines.filter((line) => line.startsWith('|-message'))).toEqual([
    '|-message|［x] <b><img src=x onerror=alert(1)></b> shouts¦win¦me ¦tie \uFFFD[2J</script>',
  ]);
  expect(clientOf(lines).p2.active[0].hp).toBe(replay.teams[1][0].stats[0] - 3);
});

test('a Pokémon that lingers at 0 HP and is healed has not fainted', () => {
  const gengar = {
    type: 'switch',
    side: 0,
    slot: 0,
    name: 'Gengar',
    species: 'Gengar',
    level: 100,
    gender: 'M',
    maxHp: 320,
    status: '',
  };
  const events = [
    { ...gengar, hp: 10, cause: 'replacement' },
    { type: 'damage', side: 0, amount: 10, hp: 0, maxHp: 320, cause: 'spikes' },
    { type: 'heal', side: 0, amount: 20, hp: 20, maxHp: 320, cause: 'Leftovers' },
  ];
  const client = clientOf(renderEvents(events, createShowdownRenderer()).trimEnd().split('\n'));
  expect(client.p1.active[0]).toMatchObject({ hp: 20, fainted: false });
});

test("the later-gens mod's hazard, field effect and U-turn are well formed", async () => {
  const under = await loadRules(['examples/mods/later-gens']);
  const team = [member('Mew', ['Stealth Rock', 'Trick Room', 'U-turn']), member('Zapdos', ['Splash'])];
  const steps = ['move 2, move 1', 'move 3, switch 2', 'switch 2, pass'];
  const lines = linesOf(scripted([team, team], steps, { under }));
  expect(lines.filter((line) => new Verifier().verifyLine(line))).toEqual([]);
  expect(printedFor(lines)).toContain('Mew twisted the dimensions!');
  const { field, p1 } = clientOf(lines);
  // The client keeps the prefix of a move that Gen 2 lacks.
  expect(Object.keys({ ...field.pseudoWeather, ...p1.sideConditions })).toEqual(['movetrickroom', 'movestealthrock']);
  expect(p1.active[0]).toMatchObject({ name: 'Zapdos', hp: 383 - 95 });
});
