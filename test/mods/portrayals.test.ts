import { createRules, narrate, parseReplay, renderReplay, rerunReplay } from 'gen2vm';
import { loadMod } from 'gen2vm/node';
import { describe, expect, it } from 'vitest';
import { framesOf } from '../../src/render/html/frames.js';
import { PORTRAYALS } from '../../src/render/portrayals/generated.js';
import { gen2vm, scratch } from '../support/cli.js';
import { addMove, example, mod, mon, refusal, replayOf, rulesWith, start } from './support.js';
import { protocolOf, viewerOf } from './viewer.js';

const lastFrame = (replay) => [...framesOf(replay)].at(-1);
const modern = await Promise.all(['later-gens', 'modern'].map((id) => loadMod(example(id))));

describe("the modern example's Hail and Frostbite", () => {
  const certain = mod('certain', (host) => host.patchContent('move', 'Powder Snow', { chance: 100 }));
  const rules = createRules({ mods: [...modern, certain] });
  const teams = [mon('Jynx', ['Hail', 'Powder Snow']), mon('Snorlax', ['Harden'])];
  const steps = ['move 1', 'move 2'].map((choice) => [choice, 'move 1']);
  const replay = replayOf(rules, teams, steps);

  it('are narrated in their own words, with no mod at hand', () => {
    expect(renderReplay(replay).match(/.*(hail|frostbit).*/g)).toEqual([
      '  It starts to hail.',
      '  The hail goes on.',
      '  Snorlax loses 32 HP to the hail (491/523).',
      '  Snorlax is frostbitten.',
      expect.stringMatching(/^ {2}Snorlax loses 32 HP to its frostbite \(\d+\/523\)\.$/),
      '  The hail goes on.',
      expect.stringMatching(/to the hail/),
    ]);
    expect(narrate(replay.events, rules)).toBe(renderReplay(replay));
    expect(rerunReplay(rules, replay).portrayals).toEqual(replay.portrayals);
  });

  it("reach Showdown's client", () => {
    const { field, p2 } = viewerOf(replay);
    expect([field.weather, Object.keys(p2.active[0].volatiles)]).toEqual(['Hail', ['frostbite']]);
  });

  it('are labelled on the page', () => {
    const { field, sides } = lastFrame(replay);
    expect([field, sides[1].party[0]]).toMatchObject(['Hail', { badge: 'FRB', colour: '#12799e' }]);
  });

  it('are told in `play`', () => {
    const folder = scratch({ 'a.txt': 'Jynx\n- Hail', 'b.txt': 'Snorlax\n- Splash' });
    const mods = ['later-gens', 'modern'].flatMap((id) => ['--mod', example(id)]);
    const { stdout } = gen2vm(['play', `${folder}/a.txt`, `${folder}/b.txt`, ...mods], { input: '1\n' });
    expect(stdout).toContain('It starts to hail.');
  });
});

describe("a mod's condition", () => {
  const team = [mon('Jolteon', ['Bless', 'Baton Pass']), mon('Snorlax')];
  const after = (definition, ...steps) => {
    const rules = rulesWith((host) => {
      host.registerCondition({ name: 'blessed', scope: 'active', ...definition });
      addMove(host, 'Bless', [['setFlag', 'blessed', 'user']]);
    });
    const replay = replayOf(rules, [team, mon('Slowbro')], [['move 1', 'move 1'], ...steps]);
    return [lastFrame(replay).sides[0].labels, Object.keys(viewerOf(replay).p1.active[0].volatiles)];
  };
  const [SHOWN, GONE] = [
    [['Blessed'], ['blessed']],
    [[], []],
  ];
  const PASS = [
    ['move 2', 'move 1'],
    ['switch 2', 'pass'],
  ];
  const SWITCH = [['switch 2', 'move 1']];

  it.each([
    ['passed on', { batonPass: true }, PASS, SHOWN],
    ['left behind by Baton Pass', {}, PASS, GONE],
    ['left behind by a switch', { batonPass: true }, SWITCH, GONE],
    ['lasting', { lasting: true }, SWITCH, SHOWN],
    ['over, unannounced, with the turn', { endsAt: ['endOfTurn'], endsSilently: true }, [], GONE],
  ])('is shown as it was declared: %s', (_, definition, steps, expected) => {
    expect(after(definition, ...steps)).toEqual(expected);
  });
});

describe('a portrayal', () => {
  const burned = (rules) => start(rules, mon('Mew'), mon('Ditto'), ({ sides }) => (sides[0].party[0].status = 'brn'));

  it("is laid over the game's and a dependency's, field by field", () => {
    const first = mod('first', (host) => host.portray({ brn: { label: 'HOT', damage: { text: 'Ouch' } } }));
    const second = mod('second', (host) => host.portray({ brn: { label: 'FIRE' } }), { dependencies: { first: '*' } });
    const rules = createRules({ mods: [{ ...first, version: '1.0.0' }, second] });
    expect(rules.portrayals.brn).toEqual({
      ...PORTRAYALS.brn,
      label: 'FIRE',
      damage: { ...PORTRAYALS.brn.damage, text: 'Ouch' },
    });
    const game = burned(rules);
    game.play('Splash', 'Splash');
    expect(game.narration).toContain('Ouch (353/403).');
    expect(refusal(() => createRules({ mods: [first, { ...second, dependencies: {} }] }))).toMatch(/^duplicate_claim/);
  });

  it('can keep a moment silent', () => {
    const game = burned(rulesWith((host) => host.portray({ brn: { damage: { text: '' } } })));
    game.play('Splash', 'Splash');
    expect(game.narration).not.toMatch(/353|\n +\n/);
  });

  it("may say all that the game's do", () => {
    expect(rulesWith((host) => host.portray(PORTRAYALS)).portrayals).toEqual(PORTRAYALS);
  });

  const BAD = [
    [{ start: { text: 'one\ntwo' } }, 'start.text: Expected one line'],
    [{ start: { text: '\x1b[2J' } }, 'start.text: Expected one line'],
    [{ start: { text: '{whom} glows.' } }, 'start.text: Its gaps can be {who}'],
    [{ start: { text: 'x'.repeat(201) } }, 'start.text: Too big'],
    [{ start: { showdown: 'raw|<b>hello</b>' } }, 'start.showdown: Expected a minor action'],
    [{ start: { showdown: '-start|{who}|X\n|win|Player 1' } }, 'start.showdown: Expected a minor action'],
    [{ start: { showdown: '-start|{who}|X\nchat' } }, 'start.showdown: Expected a minor action'],
    [{ colour: 'url(x)' }, 'colour: Expected a colour'],
    [{ showdownId: 'a|b' }, 'showdownId: Expected up to 40 letters'],
    [{ lifetime: { endsOn: 'switch' } }, 'lifetime'],
  ];

  it.each([
    ...BAD,
    [{ strat: {} }, 'strat: There is no such field. Did you mean "start"?'],
    [{ start: 'It starts.' }, 'start: Invalid input: expected object'],
  ])('is refused as %j', (aura, problem) => {
    expect(refusal(() => rulesWith((host) => host.portray({ aura })))).toContain(
      `invalid_declaration Mod "alpha": portray, field aura.${problem}`,
    );
  });

  it.each(BAD)('is refused in a replay as %j', (aura) => {
    const replay = replayOf(createRules(), [mon('Mew'), mon('Mew')], []);
    expect(replay).not.toHaveProperty('portrayals');
    const text = JSON.stringify({ ...replay, portrayals: { aura } });
    expect(refusal(() => parseReplay(text))).toMatch(/^invalid_replay .*"portrayals\.aura\./);
  });

  it('keeps markup and nicknames as text', () => {
    const markup = '</script><b>';
    const rules = rulesWith((host) => {
      host.registerCondition({ name: 'aura', scope: 'active' });
      addMove(host, 'Glow', [['setFlag', 'aura', 'user']]);
      host.portray({ aura: { label: markup, start: { text: `${markup} {who}`, showdown: '-start|{who}|Aura' } } });
    });
    const replay = replayOf(
      rules,
      [mon('Mew', ['Glow'], { nickname: 'a|{foe}' }), mon('Ditto')],
      [['move 1', 'move 1']],
    );
    expect(renderReplay(replay)).toContain(`${markup} a|{foe}\n`);
    expect(renderReplay(replay, { format: 'html' })).not.toContain(markup);
    expect(protocolOf(replay)).toContain('|-start|p1a: a¦{foe}|Aura');
  });
});
