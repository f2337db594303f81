import { readdirSync, readFileSync } from 'node:fs';
import { createNarrator, narrate } from 'gen2vm';
import { expect, test } from 'vitest';
import { randomPairings } from '../../bench/workload.js';
import { PORTRAYALS } from '../../src/render/portrayals/generated.js';
import { rules } from '../support/game.js';
import { foreignReplay, member, noisyReplay, randomBattle, scripted } from './support.js';

test('a battle is told a line an event, under its turns', () => {
  const teams = [
    [member('Chansey', ['Seismic Toss', 'Reflect'], { level: 50, nickname: 'Nurse' })],
    [member('Magnemite', ['Agility'], { level: 5 })],
  ];
  expect(narrate(scripted(teams, ['move 2, move 1', 'move 1, move 1']).events)).toBe(`\
Player 1 leads with Nurse the Chansey (356/356).
Player 2 leads with Magnemite (22/22).

Turn 1
  Nurse uses Reflect.
  Reflect goes up on Player 1's side.
  Magnemite uses Agility.
  Magnemite's Speed rises to +2.

Turn 2
  Nurse uses Seismic Toss.
  Magnemite loses 22 HP (0/22).
  Magnemite faints.

Player 1 wins.
`);
});

test('a stream that starts mid-battle uses the names it is given, or does without', () => {
  const event = { type: 'fail', side: 0, reason: 'immune' };
  expect(createNarrator({ names: ['Zapdos', 'Steelix'] })(event)).toBe('Steelix is not affected.\n');
  expect(narrate([event], { players: ['Red', 'Blue'] })).toBe("Blue's Pokémon is not affected.\n");
});

test('two Pokémon of one name are told apart by their trainers', () => {
  expect(narrate([{ type: 'faint', side: 1, slot: 0 }], { names: ['Ditto', 'Ditto'] })).toBe(
    "Player 2's Ditto faints.\n",
  );
});

test('a name that looks like a placeholder is left as it is', () => {
  const told = narrate([{ type: 'move', side: 0, move: '{foe}', called: false }], { names: ['$& {name}', 'Abra'] });
  expect(told).toBe('$& {name} uses {foe}.\n');
});

test('a called move follows from its caller, but not on its second turn', () => {
  const move = (name, called) => ({ type: 'move', side: 0, move: name, called });
  const events = [move('Metronome', false), move('Thrash', true), { type: 'turn', turn: 2 }, move('Thrash', true)];
  expect(narrate(events, { names: ['Togepi', 'Abra'] })).toBe(
    'Togepi uses Metronome.\nIt turns into Thrash.\n\nTurn 2\n  Togepi uses Thrash.\n',
  );
});

test("a mod's names are put into words, and its text stays on one harmless line", () => {
  expect(narrate(noisyReplay().events).split('\n').slice(7, -3)).toEqual([
    '  [x] <b><img src=x onerror=alert(1)></b> shouts|win|me |tie \uFFFD[2J</script>',
    '  Ringing Ears takes hold of Abra.',
    '  Ringing Ears takes hold of Abra.',
    "  Ringing Ears begins on Player 2's side.",
    '  Ringing Ears spreads over the field.',
    '  Constructor acts on Abra: 3.',
    '  Abra loses 5 HP to Ringing Ears (248/253).',
    '  Abra regains 2 HP from Ear Plugs (250/253).',
    "  Ringing Ears ends on Player 2's side.",
    '  Ringing Ears lifts from the field.',
    '  <img src=x onerror=alert(1)> cannot move because of Stage Fright.',
  ]);
});

test('a status or weather that nobody has described is told by its name', () => {
  const lines = narrate(foreignReplay().events).split('\n');
  expect(lines.filter((line) => /Fog|Frostbite/.test(line))).toEqual([
    '  The weather turns to Acid Fog.',
    '  Gengar is afflicted with Frostbite.',
    '  Gengar loses 20 HP to Frostbite (300/320).',
    '  Acid Fog goes on.',
    '  Player 1 calls back Abra and sends out Gengar (300/320 Frostbite).',
    '  Gengar recovers from Frostbite.',
  ]);
});

test("the game's portrayals are plain data", () => {
  expect(JSON.parse(JSON.stringify(PORTRAYALS))).toStrictEqual(PORTRAYALS);
});

test.each([
  [/\.started\(\w+, '(\w+)'/g, 'start'],
  [/\.ended\(\w+, '(\w+)'/g, 'end'],
  [/\.activated\([\w.]+, '(\w+)'/g, 'activate'],
  [/\.cant\('(\w+)'/g, 'cant'],
])('every name that the game gives to %s has words of its own', (call, moment) => {
  const folder = new URL('../../effects/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.ts'));
  const names = files.flatMap((path) =>
    [...readFileSync(new URL(path, folder), 'utf8').matchAll(call)].map(([, name]) => name),
  );
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !PORTRAYALS[name]?.[moment]?.text)).toEqual([]);
});

test('random battles are told in whole sentences, with no fallback and no gap', () => {
  for (const [seed, teams] of randomPairings(rules, { items: true, count: 100 }).entries()) {
    const lines = narrate(randomBattle(teams, seed).events).split('\n');
    const isSentence = (line) => /^(|Turn \d+| *[A-Z].*\.)$/.test(line);
    const isFaulty = (line) => /[{}]|undefined|null|\S {2}| \.|takes hold|acts on|ends for|because of/.test(line);
    expect(lines.filter((line) => !isSentence(line) || isFaulty(line))).toEqual([]);
  }
});
