import { Readable, Writable } from 'node:stream';
import { BOTS, createRules, parsePlayer, partyDrawer, PASS, playBattle } from 'gen2vm';
import { describe, expect, test } from 'vitest';
import { readLines } from '../../src/node/serve/lines.js';
import { MAX_ENTRY_SIZE, readRequestLine } from '../../src/node/serve/request-line.js';
import { MAX_LINE_SIZE, serve } from '../../src/node/serve/serve.js';
import { Session } from '../../src/node/serve/session.js';
import { exampleTeam, rules } from '../support/game.js';

const teams = ['Mew\n- Psychic\n- Splash', [{ species: 'Snorlax', moves: ['Body Slam'] }]];
const options = { rules, bots: [], files: [], withSheets: (bot) => bot, maxBattles: 3, freshSeed: () => 'fresh' };

function client(changes = {}) {
  const session = new Session({ ...options, ...changes });
  return (op, ...battles) => session.answer({ op, battles });
}

const refused = (code, message = '') => ({ error: { code, message: expect.stringContaining(message) } });

describe('a session', () => {
  test('plays as the library does', () => {
    const send = client();
    const battle = rules.createBattle({ teams: [rules.parseTeam(teams[0]), teams[1]], seed: 7 });
    let [reply] = send('create', { teams, seed: 7 });
    while (!battle.result) {
      battle.step(0, 0);
      [reply] = send('step', { battle: 0, choices: [0, 0] });
      expect(reply.observations).toEqual([battle.observe(0), battle.observe(1)]);
    }
    expect(reply).toMatchObject({
      battle: 0,
      seed: 7,
      turn: battle.turn,
      result: battle.result,
      endReason: 'knockout',
    });
    expect(send('step', { battle: 0, choices: [0, 0] })).toMatchObject([refused('battle_over')]);
  });

  test('resets a battle in place, and never reuses the number of a closed one', () => {
    const send = client();
    const created = send('create', { teams, seed: 1, turnLimit: 1 });
    send('step', { battle: 0, choices: [1, 0] });
    expect(send('reset', { battle: 0, seed: 1 })).toEqual(created);
    expect(send('step', { battle: 0, choices: [1, 0] })).toMatchObject([{ result: 'tie', endReason: 'turnLimit' }]);
    expect(send('reset', { battle: 0 })).toMatchObject([{ seed: 'fresh', result: null }]);
    expect(send('close', { battle: 0 })).toEqual([{ battle: 0, closed: true }]);
    expect(send('create', { teams })).toMatchObject([{ battle: 1 }]);
    expect(send('observe', { battle: 0 })).toMatchObject([refused('unknown_battle')]);
  });

  test.each([
    [{ battle: 1, choices: [0, 3] }, 'illegal_choice', 'p2 cannot choose move 4'],
    [{ battle: 1, choices: [0, 99] }, 'illegal_choice', 'not 99'],
    [{ battle: 1, choices: [0] }, 'invalid_request', 'two choices'],
    [{ battle: 1, choices: [0, 0, '', ''] }, 'invalid_request', 'one or two choices'],
    [{ battle: 1, choices: [0, '0'] }, 'invalid_request', '"choices.1" must be a whole number'],
    [{ battle: 1, choices: [0, 0], chioces: [] }, 'invalid_request', 'only these keys: battle, choices'],
    [{ battle: 0, choices: [0, 0] }, 'invalid_request', 'already stepped battle 0'],
    [{ battle: 9, choices: [0, 0] }, 'unknown_battle', 'No battle 9'],
    [null, 'invalid_request', 'must be an object'],
  ])('a bad step in a batch is reported in its place, and the rest go on: %j', (bad, code, message) => {
    const send = client();
    const created = send('create', { teams }, { teams }, { teams });
    const replies = send('step', { battle: 0, choices: [0, 0] }, bad, { battle: 2, choices: [0, 0] });
    expect(replies).toMatchObject([{ turn: 2 }, refused(code, message), { turn: 2 }]);
    expect(send('observe', { battle: 0 }, { battle: 1 })).toEqual([replies[0], created[1]]);
  });

  test.each([
    [{ teams: [teams[0], 'Mwe\n- Psychic'] }, 'invalid_team', '"teams.1"'],
    [{ teams: ['trainer:Whitny', teams[0]] }, 'invalid_team', 'Whitney'],
    [{ teams: [teams[0]] }, 'invalid_request', '"teams'],
    [{ teams, turnLimit: 0 }, 'invalid_request', '"turnLimit" must be a whole number from 1'],
    [{ teams, side: 1 }, 'invalid_request', 'needs an "opponent"'],
    [{ teams, opponent: 'examples/bots/slugger.ts' }, 'invalid_bot', 'must be one of random, greedy'],
  ])('a battle that cannot be made takes no number (%#)', (bad, code, message) => {
    expect(client()('create', bad, { teams })).toMatchObject([refused(code, message), { battle: 0 }]);
  });

  test("takes a trainer's party", () => {
    const parties = ['Whitney', 'Bugsy'].map((name) => rules.trainerTeam(name).members);
    const [{ observations }] = client()('create', { teams: ['trainer:Whitney', 'Trainer: bugsy\n'], seed: 1 });
    const battle = rules.createBattle({ teams: parties, seed: 1 });
    expect(observations).toEqual([battle.observe(0), battle.observe(1)]);
  });

  test('holds only so many battles', () => {
    const send = client();
    expect(() => send('create', ...Array(4).fill({ teams }))).toThrow('A request can hold 3 battles');
    send('create', ...Array(3).fill({ teams }));
    expect(send('create', { teams })).toMatchObject([refused('too_many_battles')]);
    send('close', { battle: 1 });
    expect(send('create', { teams })).toMatchObject([{ battle: 3 }]);
  });

  test('a mod that fails leaves the battle as it was', () => {
    const register = (host) => host.on('endOfTurn', (turn) => turn.missing());
    const send = client({ rules: createRules({ mods: [{ id: 'broken', register }] }) });
    const created = send('create', { teams });
    expect(send('step', { battle: 0, choices: [0, 0] })).toMatchObject([refused('threw', 'broken')]);
    expect(send('observe', { battle: 0 })).toEqual(created);
  });
});

describe('against a bot', () => {
  const full = [exampleTeam('baton-pass'), exampleTeam('offense')];

  test.each([0, 1])('side %i never has to pass, and a refused choice does not sway the bot', (side) => {
    const send = client();
    let [reply] = send('create', { teams: full, seed: 3, opponent: 'random', side });
    while (!reply.result) {
      const [{ mask }, ...others] = reply.observations;
      expect([mask[PASS], others]).toEqual([0, []]);
      expect(send('step', { battle: 0, choices: [PASS] })).toMatchObject([refused('illegal_choice', `p${side + 1}`)]);
      [reply] = send('step', { battle: 0, choices: [mask.indexOf(1)] });
    }
    const battle = rules.createBattle({ teams: full, seed: 3 });
    const first = { name: 'first', choose: ({ choices }) => choices[0] };
    playBattle(battle, [BOTS.random, BOTS.random].with(side, first), 3);
    expect(reply.observations).toEqual([battle.observe(side)]);
  });

  test('a bot that fails part-way through leaves the battle as it was', () => {
    const moody = { name: 'moody', choose: ({ choices }) => (choices[0] === 0 ? 0 : -1) };
    const send = client({ bots: [moody] });
    const foes = 'Electrode\n- Explosion\n\nMew\n- Pound\n\nMew\n- Pound';
    const created = send('create', { teams: ['Gengar\n- Splash', foes], opponent: 'moody' });
    expect(send('step', { battle: 0, choices: [0] })).toMatchObject([refused('bot_failed', 'moody')]);
    expect(send('observe', { battle: 0 })).toEqual(created);
  });
});

describe('a story battle', () => {
  const story = { party: 'Quilava\nLevel: 20\n- Ember', trainer: 'Whitney', bag: { Potion: 2 } };

  test('plays as the library does, with an ordinary party and the usual badges', () => {
    const send = client();
    const party = partyDrawer(rules.content, parsePlayer(rules.content, story.party).party).draw(4);
    const battle = rules.createStoryBattle({ ...story, party, badges: ['Zephyr', 'Hive'], seed: 4 });
    let [reply] = send('create', { story, seed: 4 });
    while (!battle.result) {
      const choice = battle.choices(0).at(-1);
      expect(reply.choiceNames.at(-1)).toBe(battle.formatChoice(choice));
      battle.step(choice);
      [reply] = send('step', { battle: 0, choices: [choice] });
      expect(reply.observations).toEqual([battle.observe(0)]);
    }
    expect(reply.observations[0].bag.Potion).toBeLessThan(2);
  });

  test('hands its party and bag on to the next', () => {
    const send = client();
    let [reply] = send('create', { story: { ...story, trainer: 'Falkner' }, seed: 1 });
    while (!reply.result) [reply] = send('step', { battle: 0, choices: [0] });
    const { party, bag } = JSON.parse(JSON.stringify(reply.aftermath));
    const [{ observations }] = send('create', { story: { party, bag, trainer: 'Bugsy' } });
    expect(observations[0].own.party).toEqual(reply.observations[0].own.party);
    expect(party[0].pp[0]).toBeLessThan(25);
  });

  test('has its choices among the masks', () => {
    const session = new Session(options);
    const [{ side, mask, choices }] = session.answer({ op: 'create', battles: [{ story }] })[0].observations;
    const [cut] = session.answer({ op: 'observe', battles: [{ battle: 0 }], masksOnly: true });
    expect(cut.observations).toEqual([{ side, mask, choices }]);
  });

  test.each([
    [{}, 'invalid_request', 'needs "teams"'],
    [{ story, opponent: 'greedy' }, 'invalid_request', 'no "opponent"'],
    [{ story: { ...story, party: 'Mwe' } }, 'invalid_team', '"story.party"'],
    [{ story: { ...story, trainer: 'Whitny' } }, 'invalid_team', 'Whitney'],
    [{ story: { ...story, badges: 3 } }, 'invalid_options', 'badges'],
  ])('is refused with the cause (%#)', (bad, code, message) => {
    expect(client()('create', bad)).toMatchObject([refused(code, message)]);
  });
});

describe('lines', () => {
  async function answer(...chunks) {
    let text = '';
    const output = new Writable({ write: (chunk, _, done) => done(void (text += chunk)) });
    await serve(Readable.from(chunks.map((chunk) => Buffer.from(chunk))), output, options);
    return text.split('\n').slice(0, -1);
  }

  const repliesTo = async (...chunks) => (await answer(...chunks)).map(JSON.parse);

  const create = JSON.stringify({ id: 'a', op: 'create', battles: [{ teams }], masksOnly: true });

  test.each([
    ['cut short', '{"op":', null, 'invalid_json'],
    ['not UTF-8', [0xff, 0x7b], null, 'invalid_json'],
    ['no object', 'null', null, 'invalid_request'],
    ['deeply nested', '['.repeat(1e5) + ']'.repeat(1e5), null, 'invalid_json'],
    ['no operation', '{"id":4,"op":"constructor","battles":[]}', 4, 'invalid_request'],
    ['oddly named', '{"id":{},"op":"step","battles":[]}', null, 'invalid_request'],
    ['too long', ' '.repeat(MAX_LINE_SIZE + 1), null, 'too_large'],
    ['one long text', `{"op":"create","battles":["${'\\n'.repeat(MAX_ENTRY_SIZE)}"]}`, null, 'too_large'],
    ['one large entry', `{"id":4,"op":"create","battles":[[${'{},'.repeat(MAX_ENTRY_SIZE)}{}]]}`, 4, 'too_large'],
    ['too many entries', '{"op":"step","battles":[{},{},{},{}],"id":4}', 4, 'too_many_battles'],
    ['broken after a good entry', `${create.slice(0, -1)},}`, 'a', 'invalid_json'],
    ['with a key twice', '{"op":"step","battles":[{"battle":0,"battle":1}]}', null, 'invalid_json'],
    ['nested in an entry', `{"op":"step","battles":${'['.repeat(32)}${']'.repeat(32)}}`, null, 'invalid_json'],
    ['without a list', '{"op":"step","battles":{"a":[]}}', null, 'invalid_request'],
  ])('a line that is %s gets an error, and the next is served', async (_, line, id, code) => {
    expect(await repliesTo(line, `\n${create}\n`)).toMatchObject([
      { id, ...refused(code) },
      { id: 'a', battles: [{ battle: 0 }] },
    ]);
  });

  test('entries past the limit are counted, and never built', () => {
    const { battles, head } = readRequestLine(
      `{"battles":[1,[2],{"a":3},"${'4'.repeat(MAX_ENTRY_SIZE - 9)}"],"op":"step"}`,
      3,
    );
    expect([battles.length, [...battles], head]).toEqual([4, [1, [2], { a: 3 }], { battles: [], op: 'step' }]);
  });

  test.each(['18446744073709551615', '-9223372036854775807', '9007199254740993'])(
    '%s is exact as an id and a seed',
    async (number) => {
      const entry = (seed) => `{"teams":${JSON.stringify(teams)},"seed":${seed}}`;
      const steps = `${JSON.stringify({ op: 'step', battles: [0, 1, 2].map((battle) => ({ battle, choices: [0, 0] })) })}\n`;
      const replies = await answer(
        `{"id":${number},"op":"create","battles":[${entry(1)},${entry(`"${number}"`)},${entry(Number(number))}]}\n`,
        `{"id":${number},"op":"reset","battles":[{"battle":0,"seed":${number}}]}\n`,
        `{"id":${number},"op":"none"}\n`,
        steps.repeat(2),
      );
      for (const reply of replies.slice(0, 3)) expect(reply).toContain(`{"id":${number},`);
      expect(replies[1]).toContain(`"seed":${number},`);
      const courses = replies.slice(3).map((reply) => JSON.parse(reply).battles);
      const [exact, asText, rounded] = [0, 1, 2].map((battle) => courses.map((step) => step[battle].observations));
      expect(exact).toEqual(asText);
      expect(exact).not.toEqual(rounded);
    },
  );

  test('a byte-order mark, CRLF, blank lines and a missing last newline change nothing', async () => {
    const clean = await repliesTo(`${create}\n${create}\n`);
    expect(clean[0].battles[0].observations[0]).toEqual({ side: 0, mask: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] });
    expect(await repliesTo(`\uFEFF${create}\r\n\r\n`, create)).toEqual(clean);
  });

  test('are the same however the stream is cut, and may be just as long as the limit', async () => {
    const bytes = Buffer.from('Poké\ntoo long\n\nball');
    for (let cut = 0; cut <= bytes.length; cut++) {
      const lines = [];
      for await (const line of readLines([bytes.subarray(0, cut), bytes.subarray(cut)], 5))
        lines.push(line && `${line}`);
      expect(lines).toEqual(['Poké', null, '', 'ball']);
    }
  });
});
