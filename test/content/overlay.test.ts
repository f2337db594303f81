import { TRAITS } from 'gen2vm';
import { describe, expect, it } from 'vitest';
import { GAME_CONTENT } from '../../content/index.js';
import { ModError } from '../../src/data/errors.js';
import { CONTENT_KINDS } from '../../src/mods/content/definitions.js';
import { ContentOverlay, type KnownEffects } from '../../src/mods/content/overlay.js';
import { schemasOf } from '../../src/mods/content/schemas.js';

const author = (id: string, ...dependencies: string[]) => ({ id, dependsOn: new Set(dependencies) });
const alpha = author('alpha');
const beta = author('beta');
const addon = author('addon', 'alpha');

const known: KnownEffects = {
  effectByte: (effect) => (effect === 'uTurn' ? 200 : typeof effect === 'number' && effect < 157 ? effect : undefined),
  effectNames: ['uTurn'],
  heldEffects: ['leftovers', 'typeBoost'],
  traits: Object.keys(TRAITS),
  aiLayers: ['basic', 'smart'],
};

type Mods = (overlay: ContentOverlay) => void;

function finish(mods: Mods = () => {}) {
  const overlay = new ContentOverlay(GAME_CONTENT);
  mods(overlay);
  return overlay.finish(known);
}

function refusal(mods: Mods): string {
  try {
    finish(mods);
  } catch (error) {
    if (error instanceof ModError) return `${error.code} ${error.message}`;
    throw error;
  }
  return 'accepted';
}

const isDeeplyFrozen = (value: unknown): boolean =>
  typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

it("shares the game's frozen tables, and rebuilds only the kinds that mods touch", () => {
  const plain = finish().content;
  const { content } = finish((mods) => mods.patch(alpha, 'move', 'Surf', { type: 'Ice' }));
  expect(CONTENT_KINDS.filter((kind) => content[kind] !== plain[kind])).toEqual(['move']);
  expect(content.move.get('Pound')).toBe(plain.move.get('Pound'));
  expect(plain.move.get('Surf').type).toBe('Water');
  expect(isDeeplyFrozen(plain)).toBe(true);
});

describe('a definition', () => {
  it.each(['type', 'move', 'species', 'item', 'trainerClass', 'trainer'] as const)(
    "becomes a complete, frozen %s shaped like the game's",
    (kind) => {
      const party = kind === 'trainer' ? { party: [{ species: 'Mew', level: 5, moves: ['Pound'] }] } : {};
      const row = finish((mods) => mods.register(alpha, kind, { name: 'Novel', ...party })).content[kind].get('novel');
      expect(schemasOf(kind).row.safeParse(row).error).toBeUndefined();
      expect(Object.keys(row)).toEqual(Object.keys(GAME_CONTENT[kind][0]!));
      expect(row.number).toBe(kind === 'trainer' ? 541 : 256);
      expect(isDeeplyFrozen(row)).toBe(true);
    },
  );

  it('refers to rows in any spelling and any order', () => {
    const { content } = finish((mods) => {
      const party = [{ species: 'pixie', level: 9, item: 'leek', moves: ['U TURN'], dvs: { speed: 0 } }];
      mods.register(alpha, 'trainer', { name: 'Diantha', party });
      mods.register(alpha, 'species', { name: 'Pixie', types: ['fairy', 'FAIRY'], learnset: [[1, 'faint attack']] });
      mods.register(alpha, 'move', { name: 'U-turn', effect: 'uTurn', accuracy: 99.5 });
      mods.register(alpha, 'type', { name: 'Fairy', attacking: { dragon: 2, fairy: 0.3 } });
    });
    expect(content.trainer.get('Diantha').party).toEqual([
      {
        species: 'Pixie',
        level: 9,
        item: 'Stick',
        moves: ['U-turn'],
        dvs: { speed: 0 },
      },
    ]);
    expect(content.species.get('Pixie')).toMatchObject({ types: ['Fairy'], learnset: [[1, 'Feint Attack']] });
    expect(content.move.get('U-turn')).toMatchObject({ effect: 200, accuracy: 99.5, metronome: false });
    expect(content.type.get('Fairy').attacking).toEqual({ Dragon: 2, Fairy: 0.3 });
  });

  it("inherits a prefab's fields, but not its number, aliases or place in Metronome", () => {
    const { content } = finish((mods) => {
      mods.register(alpha, 'move', { name: 'Third', prefab: 'Second', pp: 1 });
      mods.register(alpha, 'move', { name: 'Second', prefab: 'Hi Jump Kick', power: 130 });
    });
    const changed = { name: 'Third', number: 257, aliases: [], metronome: false, power: 130, pp: 1 };
    expect(content.move.get('Third')).toEqual({ ...content.move.get('High Jump Kick'), ...changed });
  });

  it("inherits its dependencies' patches to a prefab, and no stranger's", () => {
    const { content } = finish((mods) => {
      mods.patch(alpha, 'species', 'Mew', { stats: { hp: 1 } });
      mods.patch(beta, 'species', 'Mew', { stats: { speed: 2 } });
      mods.register(addon, 'species', { name: 'Mewthree', prefab: 'Mew', stats: { attack: 3 } });
    });
    expect(content.species.get('Mewthree').stats).toMatchObject({ hp: 1, speed: 100, attack: 3 });
  });

  it('gets the same free number whatever the load order', () => {
    const definitions = [{ name: 'Zap' }, { name: 'Fixed', number: 257 }, { name: 'Arc' }];
    for (const order of [definitions, definitions.toReversed()]) {
      const { content } = finish((mods) => order.forEach((move) => mods.register(author(move.name), 'move', move)));
      expect([256, 257, 258].map((number) => content.move.get(number).name)).toEqual(['Arc', 'Fixed', 'Zap']);
    }
  });

  it("is copied, leaving the mod's own object free", () => {
    const traits: 'flies'[] = ['flies'];
    const { content } = finish((mods) => mods.register(alpha, 'move', { name: 'Soar', traits }));
    traits.pop();
    expect(content.move.get('Soar').traits).toEqual(['flies']);
  });

  const member = { species: 'Mew', level: 5, moves: ['Pound'] };
  it.each([
    ['move', { powr: 1 }, /field powr: There is no such field. Did you mean "power"/],
    ['species', { stats: { sped: 1 } }, /field stats.sped: .*"speed"/],
    ['species', { stats: { hp: 0 } }, /field stats.hp: .* from 1 to 255/],
    ['move', { power: 1.5 }, /field power: Expected a whole number/],
    ['move', { accuracy: 255 }, /field accuracy: .* from 0 to 100/],
    ['move', { chance: NaN }, /field chance/],
    ['move', { pp: 65 }, /field pp/],
    ['move', { priority: 8 }, /field priority/],
    ['move', { traits: ['flys'] }, /field traits.0: .*"flies"/],
    ['move', { number: 57 }, /field number: .*patchContent/],
    ['move', { name: '' }, /field name/],
    ['move', { name: 'x'.repeat(41) }, /field name: Too big/],
    ['move', { name: 'Two\nLines' }, /control characters/],
    ['type', { name: '__proto__' }, /choose another name/],
    ['type', { attacking: { Fire: 0.25 } }, /field attacking.Fire: .*whole tenths/],
    ['species', { types: ['Fire', 'Ice', 'Bug'] }, /field types/],
    ['species', { evolutions: [{ into: 'Mew', by: 'level' }] }, /field evolutions.0: Give it a "level"/],
    ['trainer', {}, /field party: Give the trainer a party/],
    ['moves', {}, /no kind of content "moves". Did you mean "move"/],
    ['move', { type: 'Fyre' }, /field type: There is no type "Fyre". Did you mean "Fire"/],
    ['move', { effect: 'uTrn' }, /field effect: .*"uTurn"/],
    ['move', { effect: 0xf0 }, /field effect: There is no move effect 240/],
    ['move', { prefab: 'Serf' }, /field prefab: .*"Surf"/],
    ['move', { prefab: 'Novel' }, /cycle: "Novel" → "Novel"/],
    ['item', { held: 'leftover' }, /field held: .*"leftovers"/],
    ['item', { holders: ['Mew', 'Pikachoo'] }, /field holders.1: .*"Pikachu"/],
    ['type', { defending: { constructor: 2 } }, /field defending.constructor: There is no type/],
    ['species', { learnset: [[1, 'Tackel']] }, /field learnset.0.1: .*"Tackle"/],
    ['trainer', { party: [{ ...member, item: 'Bery' }] }, /field party.0.item: .*"Berry"/],
  ])('of a %s with %j is refused', (kind, fields, message) => {
    const text = refusal((mods) => mods.register(alpha, kind as 'move', { name: 'Novel', ...(fields as object) }));
    expect(text).toMatch(/^invalid_content Mod "alpha"/);
    expect(text).toMatch(message);
  });

  it('that is no object is refused', () => {
    expect(refusal((mods) => mods.register(alpha, 'move', null as never))).toMatch(/a new move: .*expected object/);
  });
});

describe('a name or number', () => {
  it("of the game's is refused, with advice to patch", () => {
    const taken = /^duplicate_claim .* of the game.*patchContent/;
    expect(refusal((mods) => mods.register(alpha, 'move', { name: 'SURF' }))).toMatch(taken);
    expect(refusal((mods) => mods.register(alpha, 'item', { name: 'Onion', aliases: ['Leek'] }))).toMatch(taken);
    expect(refusal((mods) => mods.register(alpha, 'trainer', { name: 'Novel', number: 300 }))).toMatch(taken);
    expect(refusal((mods) => mods.patch(alpha, 'move', 'Pound', { aliases: ['Surf'] }))).toMatch(taken);
  });

  it.each([{ name: 'ZAP' }, { name: 'Other', number: 300 }, { name: 'Other', aliases: ['zap'] }])(
    'claimed again as %j is refused, with both mods named',
    (second) => {
      for (const rival of [beta, alpha]) {
        const text = refusal((mods) => {
          mods.register(alpha, 'move', { name: 'Zap', number: 300 });
          mods.register(rival, 'move', second);
        });
        expect(text).toMatch(new RegExp(`^duplicate_claim Mod "${rival.id}".*mod "alpha"`));
      }
    },
  );

  it.each([{ name: 'Zap' }, { name: 'Zing', number: 300 }])('goes to a dependent that claims it as %j', (second) => {
    const { content, ownerOf } = finish((mods) => {
      mods.register(alpha, 'move', { name: 'Zap', number: 300, power: 10 });
      mods.patch(alpha, 'move', 'Zap', { power: 20 });
      mods.patch(alpha, 'species', 'Mew', { machines: ['Zap'] });
      mods.register(addon, 'move', { ...second, power: 30 });
    });
    expect(content.move.all.slice(251)).toMatchObject([{ name: second.name, number: 300, power: 30 }]);
    expect(content.species.get('Mew').machines).toEqual([second.name]);
    expect(ownerOf('move', 300)).toBe('addon');
  });
});

describe('a patch', () => {
  it('merges objects, replaces arrays and records who set what', () => {
    const { content, changes, ownerOf } = finish((mods) => {
      mods.patch(alpha, 'species', 'pikachu', { stats: { speed: 110, hp: undefined }, machines: ['surf'] });
      mods.patch(beta, 'species', 25, { stats: { attack: 70 } });
    });
    const before = GAME_CONTENT.species[24]!;
    const stats = { ...before.stats, speed: 110, attack: 70 };
    expect(content.species.get(25)).toEqual({ ...before, stats, machines: ['Surf'] });
    expect(changes).toMatchObject([
      { mod: 'alpha', kind: 'species', name: 'Pikachu', added: false, fields: ['stats.speed', 'machines'] },
      { mod: 'beta', fields: ['stats.attack'] },
    ]);
    const owners = [undefined, 'stats.speed', 'stats.hp', 'stats'].map((field) => ownerOf('species', 25, field));
    expect(owners).toEqual(['gen2', 'alpha', 'gen2', 'beta']);
  });

  it('clears an optional field with null', () => {
    const { content } = finish((mods) => mods.patch(alpha, 'item', 'Leftovers', { held: null }));
    expect(content.item.get('Leftovers').held).toBeUndefined();
  });

  it("of another mod's field is refused, unless that mod is a dependency", () => {
    const both = (second: typeof alpha) => (mods: ContentOverlay) => {
      mods.patch(alpha, 'type', 'Ghost', { attacking: { Steel: 1 } });
      mods.patch(second, 'type', 8, { attacking: { steel: 2 } });
    };
    expect(refusal(both(beta))).toMatch(/^duplicate_claim Mod "beta": field attacking.Steel of type "Ghost".*"alpha"/);
    expect(finish(both(addon)).content.type.get('Ghost').attacking.Steel).toBe(2);
  });

  it('of a missing number invents nothing and warns', () => {
    const { content, warnings, changes } = finish((mods) => mods.patch(alpha, 'move', 999, { power: 1 }));
    expect(content.move.find(999)).toBeUndefined();
    expect(changes).toEqual([]);
    expect(warnings).toEqual(['Mod "alpha": there is no move 999, so its patch was skipped.']);
  });

  it('of a shared trainer name changes the first and warns', () => {
    const { content, warnings } = finish((mods) => mods.patch(alpha, 'trainer', 'Joey', { class: 'Ace' }));
    expect(content.trainer.all.filter((row) => row.class === 'Ace')).toEqual([content.trainer.get('Joey')]);
    expect(warnings).toEqual([expect.stringMatching(/only the first was patched/)]);
  });

  it('is refused for an unknown name, a bad target, or a change of number', () => {
    expect(refusal((mods) => mods.patch(alpha, 'move', 'Serf', {}))).toMatch(/^unknown_name .*"Surf"/);
    expect(refusal((mods) => mods.patch(alpha, 'move', NaN, {}))).toMatch(/^invalid_content .*whole number/);
    expect(refusal((mods) => mods.patch(alpha, 'move', 'Surf', { number: 300 } as never))).toMatch(/cannot be patched/);
  });

  it.each(['{"__proto__":{"polluted":1}}', '{"attacking":{"__proto__":{"polluted":1}}}'])('%s does no harm', (json) => {
    refusal((mods) => mods.patch(alpha, 'type', 'Fire', JSON.parse(json)));
    expect({}).not.toHaveProperty('polluted');
    expect(finish().content.type.get('Fire').attacking).not.toHaveProperty('polluted');
  });
});
