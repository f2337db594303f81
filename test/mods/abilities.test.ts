import { createRules, renderReplay } from 'gen2vm';
import { describe, expect, it } from 'vitest';
import { gen2vm } from '../support/cli.js';
import { ofType } from '../support/game.js';
import { addMove, dataRules, example, lost, mod, mon, refusal, replayOf, rulesWith, start } from './support.js';
import { protocolOf, viewerOf } from './viewer.js';

function register(host) {
  host.registerAbility({
    name: 'Rough Skin',
    hooks: {
      afterDamage(turn, self) {
        turn.useAbility(self);
        turn.hurt(self.foe, self.foe.fraction(8), 'Rough Skin');
      },
    },
  });
  host.registerAbility({
    name: 'Trace',
    hooks: {
      entering(turn, self) {
        turn.useAbility(self);
        self.ability = self.foe.ability;
      },
    },
  });
  host.registerAbility({ name: 'Run Away' });
  host.patchContent('species', 'Sandslash', { abilities: ['Rough Skin', 'Run Away'] });
  host.registerEffectCommand('suppress', (turn) => void (turn.target.ability = undefined));
  addMove(host, 'Gastro Acid', ['suppress']);
}

const rules = rulesWith(register);
const rough = mon('Sandslash', ['Pound']);
const pounder = mon('Mew', ['Pound', 'Transform', 'Gastro Acid']);
const hurtsBack = (game, side = 0) => {
  const events = game.play(...(side === 0 ? ['Pound', 'Splash'] : ['Splash', 'Pound']));
  return ofType(events, 'damage').some(({ cause }) => cause === 'Rough Skin');
};

describe('who has one', () => {
  it.each([
    ["its species' first", 'Sandslash', true],
    ['another of its own', 'Sandslash\nAbility: Run Away', false],
    ['none', 'Sandslash\nAbility: No Ability', false],
    ['one that its species lacks', 'Snorlax\nAbility: rough skin', true],
    ['none, as its species has none', 'Snorlax', false],
  ])('a paste gives %s', (_, heading, isRough) => {
    expect(hurtsBack(start(rules, pounder, rules.parseTeam(`${heading}\n- Splash`)))).toBe(isRough);
  });

  it('a misspelt one is refused, but with no such mod the line is ignored', () => {
    const paste = 'Snorlax\nAbility: Rouhg Skin\n- Splash';
    expect(refusal(() => rules.parseTeam(paste))).toMatch(/^invalid_team .*Did you mean "Rough Skin"/);
    expect(createRules().parseTeam(paste)[0].ability).toBeUndefined();
  });

  it('its hooks stop when it leaves, and start again when it is back', () => {
    const game = start(rules, pounder, [rough, mon('Snorlax')]);
    game.play('Splash', 'switch 2');
    expect(hurtsBack(game)).toBe(false);
    game.play('Splash', 'switch 1');
    expect(hurtsBack(game)).toBe(true);
  });

  it('Transform copies it, until a switch', () => {
    const game = start(rules, [pounder, mon('Ditto')], rough);
    game.play('Transform', 'Splash');
    expect(hurtsBack(game, 1)).toBe(true);
    game.play('switch 2', 'Splash');
    game.play('switch 1', 'Splash');
    expect(hurtsBack(game, 1)).toBe(false);
  });

  it('a move can take it away, until a switch', () => {
    const game = start(rules, pounder, [rough, mon('Ditto')]);
    game.play('Gastro Acid', 'Splash');
    expect(hurtsBack(game)).toBe(false);
    game.play('Splash', 'switch 2');
    game.play('Splash', 'switch 1');
    expect(hurtsBack(game)).toBe(true);
  });

  it('keeps its hooks under a new name, and takes more from another mod', () => {
    const renamer = mod(
      'renamer',
      (host) => {
        host.patchContent('ability', 'Rough Skin', { name: 'Iron Barbs' });
        host.on('damageTaken', () => 1, { while: 'ability', is: ['Rough Skin'] });
      },
      { dependencies: { alpha: '*' } },
    );
    const game = start(createRules({ mods: [mod('alpha', register, { version: '1.0.0' }), renamer] }), pounder, rough);
    expect([hurtsBack(game), lost(game.p2)]).toEqual([true, 1]);
    expect(game.narration).toContain("Sandslash's Iron Barbs is at work.");
  });

  it('a mod that is data alone adds a row, and gives it out', async () => {
    const under = await dataRules({
      content: { ability: [{ name: 'Pickup' }] },
      patches: { species: { Meowth: { abilities: ['Pickup'] } } },
    });
    expect(under.parseTeam('Meowth\n- Splash')[0].ability).toBe('Pickup');
  });
});

describe('what is shown', () => {
  const tracer = mon('Porygon', ['Pound'], { ability: 'Trace' });

  it('an observation has its own, and that of the foe once it has acted', () => {
    const game = start(rules, pounder, rough);
    const seen = () => [game.battle.observe(1).own.party[0].ability, game.battle.observe(0).foe.party[0].ability];
    expect(seen()).toEqual(['Rough Skin', null]);
    hurtsBack(game);
    expect(seen()).toEqual(['Rough Skin', 'Rough Skin']);
  });

  it('a save, a clone and a fork keep one that was gained, and what was seen', () => {
    const game = start(rules, rough, [mon('Ditto'), tracer]);
    game.play('Splash', 'switch 2');
    expect(game.p2.active.ability).toBe('Rough Skin');
    const restored = rules.restoreBattle(JSON.parse(JSON.stringify(game.battle.save())));
    for (const copy of [restored, game.battle.clone(), game.battle.fork(0, 1)]) {
      expect(copy.observe(0)).toEqual(game.battle.observe(0));
      copy.step(0, 1);
      expect(copy.field.p1.active.hp).toBe(game.p1.maxHp - (game.p1.maxHp >> 3));
    }
  });

  it('a replay tells of it in narration, on the page and in the protocol', () => {
    const replay = replayOf(rules, [pounder, rough], [['move 1', 'move 2']]);
    expect(replay.events).toContainEqual({ type: 'ability', side: 1, ability: 'Rough Skin' });
    expect(renderReplay(replay)).toMatch(/Sandslash's Rough Skin is at work\.\n +Mew loses 50 HP to Rough Skin/);
    expect(renderReplay(replay, { format: 'html' })).toContain('<strong>Sandslash</strong> Rough Skin');
    expect(protocolOf(replay)).toContain('|-ability|p2a: Sandslash|Rough Skin');
    expect(viewerOf(replay).p2.active[0].ability).toBe('roughskin');
  });

  it('`explain` names its hooks', () => {
    const mods = ['later-gens', 'modern'].flatMap((id) => ['--mod', example(id)]);
    expect(gen2vm(['explain', 'Levitate', ...mods]).stdout).toMatch(/ability \d+ +\[modern\][^]*Levitate\.targeted/);
  });
});

it.each([
  [{ name: 'Blaze', hooks: { onDamage() {} } }, /invalid_declaration .*no hook point "onDamage"/],
  [{ name: 'Blaze', hook: {} }, /invalid_declaration .*Did you mean "hooks"/],
  [{ hooks: {} }, /invalid_content .*name/],
])('%j is refused', (definition, problem) => {
  expect(refusal(() => rulesWith((host) => host.registerAbility(definition)))).toMatch(problem);
});
