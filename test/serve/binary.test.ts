import { Readable, Writable } from 'node:stream';
import { closedSheets, createRules, ObservationEncoder } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { MAX_FRAME_SIZE, readFrames } from '../../src/node/serve/binary/frames.js';
import { serveBinary } from '../../src/node/serve/binary/serve.js';
import { BinarySession } from '../../src/node/serve/binary/session.js';
import { picker, randomTeam, seeds } from '../bots/support.js';
import { exampleTeam, rules } from '../support/game.js';

const options = { rules, bots: [], files: [], withSheets: closedSheets, maxBattles: 8, freshSeed: () => 'fresh' };
const DUEL = [['Mew\n- Psychic\n- Splash'], ['Magikarp\nLevel: 5\n- Splash']];

/** Reads replies as the manual says to. */
function open(opening, changes = {}) {
  const session = new BinarySession({ ...options, ...changes });
  const [layout, first] = session.answer({ op: 'open', ...opening });
  const height = opening.count * layout.sides.length;
  const read = ([json, bytes]) => {
    if (!bytes) return json;
    const { buffer } = bytes.slice();
    let at = 0;
    const table = (Type, width) =>
      seeds(height).map(() => [...new Type(buffer.slice(at, (at += width * Type.BYTES_PER_ELEMENT)))]);
    const [observations, masks] = [table(Int16Array, layout.columns.length), table(Uint8Array, layout.actions.length)];
    const [rewards, ends, replaced] = seeds(3).map(() => table(Int8Array, 1).flat());
    expect(at).toBe(bytes.length);
    return { ...json, observations, masks, rewards, ends, replaced };
  };
  const send = (op, more = {}) => read(session.answer({ op, ...more }));
  const step = (...actions) => read(session.answer({ op: 'step' }, Buffer.from(Int16Array.from(actions).buffer)));
  const valueOf = (row, name) => row[layout.columns.findIndex((column) => column.name === name)];
  return { ...layout, start: read([{}, first]), send, step, valueOf };
}

const legal = (mask) => mask.flatMap((isLegal, action) => (isLegal ? action : []));

/** The rules, with a list of the battles that they have made. */
function watched(rules) {
  const battles = [];
  const keeping = (make) => ({ value: (options) => battles[battles.push(rules[make](options)) - 1] });
  const spy = Object.create(rules, {
    createBattle: keeping('createBattle'),
    createStoryBattle: keeping('createStoryBattle'),
  });
  return { battles, rules: spy };
}

function expectRowsToFollow(opening, ownRules, steps) {
  const { battles, rules } = watched(ownRules);
  const encoder = new ObservationEncoder(ownRules);
  const batch = open({ count: 1, seeds: [1], turnLimit: 50, ...opening }, { rules });
  const pick = picker(1);
  let reply = batch.start;
  for (let step = 0; step < steps; step++) {
    reply = batch.step(...reply.masks.map((mask) => pick(legal(mask)) ?? 99));
    const battle = battles.at(-1);
    batch.sides.forEach((side, row) => {
      expect(reply.observations[row].slice(0, encoder.size).join()).toBe(encoder.encode(battle, side).join());
      const offered = legal(reply.masks[row]).map((action) => batch.actions[action]);
      expect(offered.sort()).toEqual(
        battle
          .choices(side)
          .map((choice) => battle.formatChoice(choice))
          .sort(),
      );
    });
    const bag = batch.columns.slice(encoder.size).map(({ name }) => battle.bag[name.slice('bag.'.length)] ?? 0);
    expect(reply.observations[0].slice(encoder.size)).toEqual(bag);
  }
  return battles;
}

describe('a batch', () => {
  const pick = picker('teams');
  const ringers = (team) => team.map((member) => ({ ...member, moves: ['Heal Bell', 'Toxic', 'Roar', 'Thief'] }));
  const pool = [...seeds(8).map(() => randomTeam(pick)), ringers(randomTeam(pick)), exampleTeam('stall').slice(0, 2)];

  test.each([
    ['both sides', {}, rules],
    ['a bot', { opponent: 'random', side: 1 }, rules],
    ['a mod', {}, createRules({ mods: [{ id: 'idle', register() {} }] })],
  ])('with %s, each row is what encoding the battle afresh gives, and teams change', (_, opening, rules) => {
    const battles = expectRowsToFollow({ teams: [pool, pool], ...opening }, rules, 700);
    expect(new Set(battles.map(({ teams }) => teams[0])).size).toBeGreaterThan(3);
  });

  test('so it is in story battles, with their items, levels and catches', () => {
    const party =
      'Quilava\nLevel: 20\n- Ember\n- Tackle\n\nGeodude @ Exp. Share\nLevel: 3\n- Tackle\n\nMachop\nLevel: 24\n- Low Kick';
    const stories = [
      { party, trainer: 'Bugsy', bag: { Potion: 2, Revive: 1, Ether: 1, 'Full Heal': 1, Repel: 4 } },
      { party, wild: { species: 'Tauros', level: 15 }, bag: { Potion: 1, 'Master Ball': 1 } },
    ];
    const battles = expectRowsToFollow({ stories }, rules, 600);
    expect(battles.map(({ endReason }) => endReason)).toEqual(expect.arrayContaining(['knockout', 'caught', 'fled']));
    expect(battles.some(({ party }) => party[1].level > 3)).toBe(true);
    const { columns, actions } = open({ count: 1, stories: stories.slice(1) });
    expect(columns.slice(-2)).toMatchObject([{ name: 'bag.Master Ball' }, { name: 'bag.Potion', max: 1 }]);
    expect(actions.slice(12, 16)).toEqual(['stay', 'run', 'item Master Ball', 'item Potion 1']);
  });

  test('a benched Pokémon that is cured shows it', () => {
    const teams = [['Mew\n- Toxic\n- Splash'], ['Ditto\n- Splash\n\nMiltank\n- Heal Bell']];
    const { step, valueOf, names } = open({ count: 1, teams, seeds: [1] });
    const statuses = [step(0, 0), step(1, 5), step(1, 0)].map(({ observations }) =>
      valueOf(observations[0], 'foe.party.0.status'),
    );
    expect(statuses.map((status) => names.status[status])).toEqual(['tox', 'psn', '']);
  });

  test('tells of each end, and starts over at the next step', () => {
    const { start, step } = open({ count: 2, teams: DUEL, turnLimit: 1 });
    expect(step(0, 0, 1, 0)).toMatchObject({ rewards: [1, -1, 0, 0], ends: [1, 1, 2, 2] });
    expect(step(9, 9, -1, 0)).toEqual(start);
  });

  test('a seed settles all the battles that follow it, and resetting one battle spares the rest', () => {
    const { start, send } = open({ count: 2, seeds: [5, '5'] });
    expect(start.observations[0]).toEqual(start.observations[2]);
    const second = send('reset', { battles: [0] }).observations;
    expect(second[0]).not.toEqual(start.observations[0]);
    expect(second.slice(2)).toEqual(start.observations.slice(2));
    expect(send('reset', { seeds: [5, null] }).observations).toEqual([
      ...start.observations.slice(2),
      ...second.slice(0, 2),
    ]);
  });

  test.each(['random', 'greedy'])(
    'a clone plays on as its battle did, %s included, unless it is given a seed',
    (opponent) => {
      const { send, step } = open({
        count: 1,
        opponent,
        teams: [[exampleTeam('stall')], [exampleTeam('balance')]],
        illegal: 'replace',
      });
      const course = () => seeds(12).map(() => step(0).observations.join());
      course();
      const { clones } = send('clone', { battles: [0] });
      const first = course();
      const again = [undefined, [1], [1], undefined].map(
        (seeds) => (send('restore', { battles: [0], clones, seeds }), course()),
      );
      expect([again[0], again[2], again[3]]).toEqual([first, again[1], first]);
      expect(again[1]).not.toEqual(first);
      send('drop', { clones });
      expect(() => send('restore', { battles: [0], clones })).toThrow('no clone 0');
    },
  );

  test('a refused request changes nothing', () => {
    const { start, send, step } = open({ count: 2, teams: DUEL });
    const { clones } = send('clone', { battles: [0] });
    const turnTwo = step(1, 0, 1, 0);
    expect(() => step(0, 0, 2, 0)).toThrow('Row 2 cannot take action 2 now. It can take 0 (move 1), 1 (move 2).');
    expect(() => step(0, 0, 12, 0)).toThrow('Row 2');
    expect(() => step(0, 0)).toThrow('needs 4 actions');
    expect(() => send('reset', { battles: [0, 2] })).toThrow('no battle 2');
    expect(() => send('reset', { seeds: [1] })).toThrow('one for each of the 2');
    expect(() => send('restore', { battles: [0, 1], clones })).toThrow('one for each of the 2');
    expect(() => send('clone', { battles: Array(8).fill(0) })).toThrow('8 clones');
    expect(() => send('open', { count: 9 })).toThrow('8 battles');
    expect(() => send('open', { count: 1, teams: [['file:package.json'], null] })).toThrow('not started with --team');
    expect(send('reset', { battles: [] })).toEqual(turnTwo);
    expect(turnTwo).not.toEqual(start);
  });

  test('a battle in which a mod fails is as it was, and the rest go on', () => {
    const register = (host) => host.on('endOfTurn', (turn) => turn.missing());
    const { start, step } = open(
      { count: 2, teams: DUEL },
      { rules: createRules({ mods: [{ id: 'broken', register }] }) },
    );
    const reply = step(1, 0, 0, 0);
    expect(reply).toMatchObject({ failures: [{ battle: 0, error: { code: 'threw' } }], ends: [0, 0, 1, 1] });
    expect(reply.observations[0]).toEqual(start.observations[0]);
  });
});

describe('frames', () => {
  function frame(text, data = []) {
    const lengths = Buffer.from(Uint32Array.of(Buffer.byteLength(text), data.length).buffer);
    return Buffer.concat([lengths, Buffer.from(text), Buffer.from(data)]);
  }

  async function framesOf(chunks) {
    const frames = [];
    for await (const { json, data } of readFrames(chunks)) frames.push([`${json}`, [...data]]);
    return frames;
  }

  async function answer(...chunks) {
    const written = [];
    const output = new Writable({ write: (chunk, _, done) => done(void written.push(Buffer.from(chunk))) });
    await serveBinary(Readable.from(chunks), output, options);
    return (await framesOf(written)).map(([json, data]) => ({ ...JSON.parse(json), size: data.length }));
  }

  test('are the same however the stream is cut', async () => {
    const frames = [
      ['"é"', [1, 2]],
      ['', []],
      ['{}', [3]],
    ];
    const bytes = Buffer.concat(frames.map((parts) => frame(...parts)));
    for (let cut = 0; cut <= bytes.length; cut++)
      expect(await framesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(frames);
    expect(await framesOf([...bytes].map((byte) => Buffer.of(byte)))).toEqual(frames);
  });

  test('a bad request gets an error, and the next is served', async () => {
    const bad = ['{', '[]', '{"op":"step"}', '{"op":"open","count":1,"seeds":[18446744073709551615]}'];
    const replies = await answer(...[...bad, '{"op":"open","count":1}'].map((text) => frame(text)));
    const codes = replies.map(({ error }) => error?.code);
    expect(codes).toEqual(['invalid_json', ...Array(3).fill('invalid_request'), undefined]);
    expect(replies[4].size).toBe(2 * (2 * replies[4].columns.length + 12 + 3));
  });

  test('one that is too large, cut short or a JSON line ends the server with the reason', async () => {
    await expect(answer(frame(' '.repeat(MAX_FRAME_SIZE + 1)).subarray(0, 8))).rejects.toThrow('can hold 4 MB');
    await expect(answer(Buffer.from('{"op":"open"}\n'))).rejects.toThrow('is not a line');
    await expect(answer(frame('{}').subarray(0, 9))).rejects.toThrow('middle of a request');
  });
});
