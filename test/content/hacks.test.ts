import { describe, expect, test } from 'vitest';
import { createRules, type Gen2ModHost } from '../../src/index.js';
import { formatTeam } from '../../src/teams/format.js';

const rulesWith = (register: (host: Gen2ModHost) => void) => createRules({ mods: [{ id: 'hack', register }] });
const dexOf = (rules: ReturnType<typeof createRules>) =>
  rules.createBattle({ teams: [[mew], [mew]], seed: 1 }).field.dex;
const mew = { species: 'Mew', moves: ['Pound'] };

test("a move's category is its type's unless it states one", () => {
  const dex = dexOf(
    rulesWith((host) => {
      host.patchContent('move', 'Fire Punch', { category: 'physical' });
      host.patchContent('type', 'Ghost', { special: true });
    }),
  );
  const moves = ['Fire Punch', 'Ember', 'Lick'].map((name) => dex.move.get(name));
  expect(moves.map(({ category }) => category)).toEqual(['physical', 'special', 'special']);
  expect(moves.map(({ statedCategory }) => statedCategory)).toEqual(['physical', undefined, undefined]);
});

test('thousands of types keep only the matchups that they state', () => {
  const dex = dexOf(
    rulesWith((host) => {
      for (let index = 0; index < 1200; index++)
        host.registerContent('type', { name: `T${index}`, number: 256 + index });
      host.patchContent('type', 'T7', { attacking: { Fire: 2, T9: 2 }, defending: { Fire: 0.5 } });
      host.patchContent('type', 'T9', { defending: { T7: 0 } });
    }),
  );
  // Column 0 is that of no type.
  const tenths = (name: string) => Object.entries(dex.type.get(name).against).map(([at, it]) => [at - 1, it?.tenths]);
  expect(tenths('T7')).toEqual([
    [dex.type.get('Fire').number, 20],
    [265, 0],
  ]);
  expect(tenths('Fire')).toContainEqual([263, 5]);
});

describe('abilities', () => {
  const rules = rulesWith((host) => {
    for (const name of ['Levitate', 'Static']) host.registerContent('ability', { name });
    host.patchContent('species', 'Mew', { abilities: ['levitate'] });
  });

  test.each([
    ['Mew', undefined, 'Levitate'],
    ['Mew', 'STATIC', 'Static'],
    ['Mew', 'none', 'No Ability'],
    ['Abra', undefined, undefined],
    ['Abra', 'Levitate', 'Levitate'],
  ])('%s with %s has %s, and keeps it when built again', (species, ability, expected) => {
    const team = rules.buildTeam([{ ...mew, species, ability }]);
    expect(team[0]!.ability).toBe(expected);
    expect(rules.buildTeam(JSON.parse(JSON.stringify(team)))).toStrictEqual(team);
    expect(rules.parseTeam(formatTeam(rules.content, team))).toStrictEqual(team);
  });

  test('an unknown one is refused, unless the rules have none', () => {
    const paste = 'Mew\nAbility: Levitat\n- Pound';
    expect(() => rules.parseTeam(paste)).toThrow(/Line 2: .*Did you mean "Levitate"/);
    expect(createRules().parseTeam(paste)[0]).not.toHaveProperty('ability');
  });
});

describe('properties', () => {
  const declare = (host: Gen2ModHost) => {
    host.registerContent('property', { name: 'contact', on: 'move', type: 'boolean', default: false });
    host.registerContent('property', { name: 'weight', on: 'species', type: 'number', default: 10, min: 0.1 });
    const values = ['Hardy', 'Adamant'];
    host.registerContent('property', { name: 'nature', on: 'member', type: 'string', default: 'Hardy', values });
  };
  const rules = rulesWith((host) => {
    host.patchContent('move', 'Pound', { properties: { contact: true } });
    host.registerContent('move', { name: 'Slap', prefab: 'Pound' });
    host.patchContent('trainer', 'Red', { party: [{ species: 'Mew', level: 5, properties: { nature: 'adamant' } }] });
    declare(host);
  });

  test('every row has them, at the default where none was set', () => {
    const dex = dexOf(rules);
    expect(['Pound', 'Slap', 'Surf'].map((name) => dex.move.get(name).properties.contact)).toEqual([true, true, false]);
    expect(dex.species.get('Mew').properties).toEqual({ weight: 10 });
    expect(rules.trainerTeam('Red').members[0]!.properties).toEqual({ nature: 'Adamant' });
  });

  test.each([
    'Mew\nADAMANT Nature\n- Pound',
    'Mew\nEVs: 252+ Atk (Adamant)\n- Pound',
    'Mew||||pound|Adamant||||||',
    '{"species": "Mew", "moves": ["Pound"], "nature": "Adamant"}',
  ])('%j states a nature, which is printed back', (text) => {
    const team = rules.parseTeam(text);
    expect(team[0]!.properties).toEqual({ nature: 'Adamant' });
    expect(rules.parseTeam(formatTeam(rules.content, team))).toStrictEqual(team);
    expect(() => rules.parseTeam(text.replace(/adamant/i, 'Bold'))).toThrow('must be one of Hardy, Adamant');
  });

  test("a save keeps a member's", () => {
    const battle = rules.createBattle({ teams: [[{ ...mew, properties: { nature: 'Adamant' } }], [mew]], seed: 1 });
    const { teams } = rules.restoreBattle(JSON.parse(JSON.stringify(battle.save())));
    expect(teams.map(([member]) => member!.properties)).toEqual([{ nature: 'Adamant' }, { nature: 'Hardy' }]);
  });

  test.each([
    ['move', 'Pound', { properties: { contakt: true } }, /field properties.contakt: .*Did you mean "contact"/],
    ['move', 'Pound', { properties: { contact: 1 } }, /contact must be true or false, but is 1/],
    ['move', 'Pound', { properties: { weight: 1 } }, /no mod declares a property "weight"/],
    ['species', 'Mew', { properties: { weight: 0 } }, /weight must be a number from 0.1/],
    ['property', 'nature', { default: 'Bold' }, /field default: nature must be one of Hardy, Adamant/],
    ['property', 'contact', { min: 1 }, /field min: Only a property of type/],
  ])('a patch of %s %s with %j is refused', (kind, name, patch, message) => {
    const register = (host: Gen2ModHost) => {
      declare(host);
      host.patchContent(kind as 'move', name, patch as never);
    };
    expect(() => rulesWith(register)).toThrow(message);
  });
});

describe('a renamed row', () => {
  const { content } = rulesWith((host) => {
    host.patchContent('move', 'Tackle', { name: 'Charge In' });
    host.patchContent('type', 'Normal', { name: 'Plain' });
    host.registerContent('move', { name: 'Novel' });
    host.registerContent('species', { name: 'Pup', prefab: 'Rattata', machines: ['Tackle', 'Charge In'] });
    host.patchContent('type', 'Fighting', { attacking: { Normal: 1 } });
  });

  test('is found by either name, and every reference follows it', () => {
    expect(content.move.get('TACKLE')).toMatchObject({ name: 'Charge In', originalName: 'Tackle', type: 'Plain' });
    expect(content.move.get('Novel').type).toBe('Plain');
    expect(content.species.get('Pup')).toMatchObject({ types: ['Plain'], machines: ['Charge In'] });
    expect(content.species.get('Pup').learnset[0]).toEqual([1, 'Charge In']);
    expect(content.trainer.get('Falkner').party[0]!.moves).toContain('Charge In');
    expect(Object.entries(content.type.get('Fighting').attacking)[0]).toEqual(['Plain', 1]);
  });

  test("cannot take another's name", () => {
    expect(() => rulesWith((host) => host.patchContent('move', 'Pound', { name: 'Surf' }))).toThrow('is taken');
  });
});

describe('trainers', () => {
  const rules = rulesWith((host) => {
    const statExp = [1, 2, 3, 4, 5];
    const star = { species: 'Miltank', level: 40, nickname: 'Moo', happiness: 255, statExp, dvs: { speed: 0 } };
    host.registerContent('trainer', { name: 'Whitney', prefab: 'Whitney#1', party: [star] });
    host.registerContent('trainer', { name: 'Whitney', class: 'Lass', party: [{ species: 'Mew', level: 1 }] });
    host.patchContent('trainer', 'Joey#3', { name: 'Joseph', party: [{ species: 'Rattata', level: 13 }] });
    host.patchContent('trainerClass', 'Youngster', { dvs: { special: 1 }, items: ['potion', 'Potion'] });
  });

  test('a rematch reuses a name, and its Pokémon state what they like', () => {
    expect(rules.trainerTeam('Whitney#2').members).toMatchObject([
      { nickname: 'Moo', happiness: 255, statExp: [1, 2, 3, 4, 5], dvs: { attack: 8, speed: 0 } },
    ]);
    expect(rules.content.trainer.get('Whitney#3')).toMatchObject({ class: 'Lass', trainerClass: 'Lass' });
  });

  test("a patched party has its level-up moves and its class's DVs", () => {
    const moves = ['Tackle', 'Tail Whip', 'Quick Attack', 'Hyper Fang'];
    const members = [{ moves, dvs: { attack: 9, defense: 8, speed: 8, special: 1 } }];
    expect(rules.trainerTeam('Joey#3')).toMatchObject({ name: 'Youngster Joseph', members });
    expect(rules.ownerOf('trainer', 'Joey#3', 'party')).toBe('hack');
    expect(rules.content.trainerClass.get('Youngster').items).toEqual(['Potion', 'Potion']);
  });

  test('two mods may patch two who share a name', () => {
    const mods = ['Joey#1', 'Joey#2'].map((name, index) => ({
      id: `mod${index}`,
      register: (host: Gen2ModHost) => host.patchContent('trainer', name, { class: `Ace ${index}` }),
    }));
    expect(createRules({ mods }).trainerTeam('Joey#2').name).toBe('Ace 1 Joey');
  });
});
