import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Battle, createRules, type MemberSpec, type Rules, type Team } from 'gen2vm';
import seedrandom from 'seedrandom';
import { Picker } from './picker.js';

export const PAIRINGS = 500;
/** Held effects that do nothing in a link battle. */
const IDLE_EFFECTS = ['mail', 'expShare', 'luckyEgg', 'everstone', 'escape'];

export type Pairing = readonly [Team, Team];

export interface TeamOptions {
  /** Each Pokémon holds one of the items that do something. */
  readonly items?: boolean;
  /** Draws on the mods' content too, not only on the game's. */
  readonly modContent?: boolean;
  /** Each Pokémon has one of the mods' abilities. */
  readonly abilities?: boolean;
  readonly seed?: string;
  readonly count?: number;
}

/** Six level-100 Pokémon a side: any species, with four different moves out of all but Struggle. */
export function randomPairings(
  rules: Rules,
  { items, modContent, abilities, seed = 'bench', count = PAIRINGS }: TeamOptions = {},
): Pairing[] {
  const random = seedrandom(seed);
  const namesOf = (rows: readonly { number: number; name: string }[]): string[] =>
    rows.filter(({ number, name }) => name !== 'Struggle' && (modContent || number < 256)).map(({ name }) => name);
  const draw = (names: readonly string[]): string => names[Math.floor(random() * names.length)]!;
  const species = namesOf(rules.content.species.all);
  const moves = namesOf(rules.content.move.all);
  const held = namesOf(
    rules.content.item.all.filter((item) => item.held !== undefined && !IDLE_EFFECTS.includes(item.held)),
  );

  const member = (): MemberSpec => {
    const known = new Set<string>();
    while (known.size < 4) known.add(draw(moves));
    return {
      species: draw(species),
      moves: [...known],
      ...(items && { item: draw(held) }),
      ...(abilities && { ability: draw(rules.content.ability.all.map(({ name }) => name)) }),
    };
  };
  const team = (): Team => {
    for (let refusals = 0; ; refusals++) {
      try {
        return rules.buildTeam(Array.from({ length: 6 }, member));
      } catch (error) {
        // A mod's team check may refuse a random team.
        if (refusals === 10_000) throw error;
      }
    }
  };
  return Array.from({ length: count }, () => [team(), team()]);
}

/** The 600 teams of the competitive recordings, which came from Showdown's Gen 2 random-battle generator. */
export function competitivePairings(rules: Rules): Pairing[] {
  const file = readFileSync(new URL('competitive-teams.json.gz', import.meta.url));
  const teams = (JSON.parse(gunzipSync(file).toString()) as MemberSpec[][]).map((members) => rules.buildTeam(members));
  return teams.map((team, index) => [team, teams[(index + 1) % teams.length]!]);
}

/** Plays to the end on uniform choices, and returns the number of turns. */
export function playOut(battle: Battle, picker: Picker): number {
  while (!battle.result) battle.step(picker.from(battle.choices(0)), picker.from(battle.choices(1)));
  return battle.turn;
}

/** A batch of work that plays every pairing once, in one reused battle, and returns the number of turns. */
export function playouts(rules: Rules, pairings: readonly Pairing[], prepare?: (battle: Battle) => void): () => number {
  const starts = pairings.map((teams, seed) => rules.createBattle({ teams, seed }));
  const battle = starts[0]!.clone();
  const picker = new Picker();
  prepare?.(battle);
  return () => {
    let turns = 0;
    for (const start of starts) {
      battle.copyFrom(start);
      turns += playOut(battle, picker);
    }
    return turns;
  };
}

/** Builds ten other rule sets and plays under each, as a long-lived process would have. */
export function crowdTheProcess(): void {
  for (let index = 0; index < 10; index++) {
    const rules = createRules({
      mods: [
        {
          id: `other-${index}`,
          register(host) {
            const uses = host.declareField({ name: 'uses', scope: 'side' });
            host.registerEffectCommand('count', (turn) => uses.set(turn.user, (uses.get(turn.user) + 1) % 256));
            host.registerMoveEffect('counted', [
              'usedMoveText',
              'doTurn',
              'count',
              'damageCalc',
              'checkHit',
              'applyDamage',
              'checkFaint',
            ]);
            host.patchContent('move', 1 + index, { effect: 'counted' });
          },
        },
      ],
    });
    playouts(rules, randomPairings(rules, { count: 5, seed: `other ${index}` }))();
  }
}
