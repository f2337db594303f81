import { expect, test } from 'vitest';
import { createRules } from '../../src/index.js';

test('renaming every row changes no battle', () => {
  const plain = createRules();
  const register = (host) => {
    for (const kind of ['type', 'move', 'species', 'item'] as const)
      for (const { number } of plain.content[kind].all) host.patchContent(kind, number, { name: `${kind} ${number}` });
  };
  const renamed = createRules({ mods: [{ id: 'renamed', register }] });
  const pick = (kind: 'move' | 'species', at: number) => plain.content[kind].all[at % 251]!.name;
  const play = (rules: typeof plain, seed: number) => {
    const teams = [0, 1].map((side) =>
      [0, 1, 2].map((slot) => {
        const at = seed * 6 + side * 3 + slot;
        return {
          species: pick('species', at * 7),
          moves: [0, 1, 2, 3].map((move) => pick('move', at * 13 + move * 59)),
        };
      }),
    );
    const battle = rules.createBattle({ teams, seed, turnLimit: 60 });
    const choose = (side: 0 | 1) => battle.choices(side)[battle.turn % battle.choices(side).length]!;
    const hp = [];
    while (!battle.result) {
      battle.step(choose(0), choose(1));
      hp.push(battle.field.sides.map(({ active }) => active.hp));
    }
    return hp;
  };
  for (let seed = 0; seed < 300; seed++) expect(play(renamed, seed), `seed ${seed}`).toEqual(play(plain, seed));
});
