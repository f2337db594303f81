import {
  type Battle,
  type Bot,
  type Choice,
  type Field,
  PASS,
  playBattle,
  type Rules,
  type StoryOptions,
} from 'gen2vm';
import { stepOdds } from 'gen2vm/testing';

const DVS = { attack: 8, defense: 8, speed: 8, special: 8 };
const UNTRAINED = { dvs: DVS, statExp: [0, 0, 0, 0, 0] };
const SETTLED = 1e-10;

const member = (species: string, level: number, ...moves: string[]): StoryOptions['party'][number] => ({
  species,
  level,
  moves,
  ...UNTRAINED,
});

const trainer = (...party: StoryOptions['party']): StoryOptions['trainer'] => ({ party, ai: ['basic'], items: [] });

export type SmallFight = Omit<StoryOptions, 'seed'>;

/** Each turns on one kind of choice. Their moves leave nothing behind but what `keyOf` reads, and PP does not run out. */
export const SMALL_FIGHTS: Readonly<Record<string, SmallFight>> = {
  'Power or accuracy': {
    party: [member('Rattata', 6, 'Slam', 'Scratch', 'Quick Attack')],
    trainer: trainer(member('Pidgey', 7, 'Tackle', 'Gust')),
  },
  'When to strike first': {
    party: [member('Machop', 6, 'Mega Kick', 'Karate Chop', 'Mach Punch')],
    trainer: trainer(member('Growlithe', 8, 'Scratch', 'Peck')),
  },
  'Paralysis, priority and a Potion': {
    party: [member('Pikachu', 6, 'Thunder Wave', 'Slam', 'Quick Attack')],
    trainer: trainer(member('Poliwag', 7, 'Water Gun')),
    bag: { Potion: 1 },
  },
  'When to heal': {
    party: [member('Cyndaquil', 6, 'Tackle')],
    trainer: trainer(member('Sentret', 7, 'Scratch')),
    bag: { Potion: 1 },
  },
  'Whether to poison or paralyse': {
    party: [member('Oddish', 7, 'Poison Powder', 'Stun Spore', 'Tackle')],
    trainer: trainer(member('Sentret', 7, 'Scratch')),
  },
  'Whether to lower a stat': {
    party: [member('Totodile', 5, 'Scratch', 'Screech')],
    trainer: trainer(member('Marill', 6, 'Pound')),
  },
  'Whether to switch': {
    party: [member('Geodude', 2, 'Tackle'), member('Chikorita', 2, 'Vine Whip')],
    trainer: trainer(member('Poliwag', 5, 'Water Gun', 'Pound')),
  },
};

function keyOf({ result, pause, sides, p1, dex }: Field): string {
  if (result) return result;
  const states = sides.map(({ party, active }) => [
    active.pokemon.slot,
    active.stage('defense'),
    party.map(({ hp, status }) => hp + status),
  ]);
  return `${pause} ${states.join(' ')} ${p1.itemsSpent(dex.item.get('Potion'))}`;
}

/** The best chance of winning, from every position that a fight can reach. */
export class Solution {
  private readonly values = new Map<string, number>([
    ['p1', 1],
    ['p2', 0],
  ]);
  private readonly ways = new Map<string, Map<Choice, { value: string; probability: number }[]>>();

  constructor(start: Battle) {
    const found = [start];
    this.values.set(keyOf(start.field), 0);
    for (const battle of found) {
      const ways = battle.choices(0).map((choice) => {
        const odds = stepOdds(battle, choice, PASS);
        if (!odds.exact) throw new Error('A small fight is too large to solve.');
        let at = 0;
        const chances = odds.distribution((field) => {
          const [key, outcome] = [keyOf(field), odds.outcomes[at++]!];
          if (!this.values.has(key)) found.push(outcome.battle());
          this.values.set(key, this.values.get(key) ?? 0);
          return key;
        });
        return [choice, chances] as const;
      });
      this.ways.set(keyOf(battle.field), new Map(ways));
    }
    while (this.sweep() > SETTLED);
  }

  valueOf({ field }: Battle, choice?: Choice): number {
    const key = keyOf(field);
    return choice === undefined ? this.values.get(key)! : this.expected(key, choice);
  }

  private expected(key: string, choice: Choice): number {
    return this.ways
      .get(key)!
      .get(choice)!
      .reduce((sum, { value, probability }) => sum + probability * this.values.get(value)!, 0);
  }

  /** Misses lead back to the same position, so values are found by iteration. It returns the largest change. */
  private sweep(): number {
    let change = 0;
    for (const [key, ways] of [...this.ways].reverse()) {
      const best = Math.max(...Array.from(ways.keys(), (choice) => this.expected(key, choice)));
      change = Math.max(change, best - this.values.get(key)!);
      this.values.set(key, best);
    }
    return change;
  }
}

/**
 * The optimum, and how far a bot's win rate is below it. That gap is the mean of what its choices give away in a
 * battle, which takes far fewer battles to find than a count of its wins would.
 */
export function shortfall(
  rules: Rules,
  terms: SmallFight,
  bots: readonly Bot[],
  battles: number,
): { optimum: number; gaps: number[] } {
  const start = rules.createStoryBattle({ ...terms, seed: 0 });
  const solution = new Solution(start);
  const gaps = bots.map((bot) => {
    let lost = 0;
    for (let seed = 0; seed < battles; seed++) {
      const battle = rules.createStoryBattle({ ...terms, seed });
      playBattle(battle, [bot, bot], seed, (choice) => {
        lost += solution.valueOf(battle) - solution.valueOf(battle, choice);
        battle.step(choice);
      });
    }
    return lost / battles;
  });
  return { optimum: solution.valueOf(start), gaps };
}
