import { type Bot, fight, type Player, type Rules, type SpeciesRow } from 'gen2vm';
import { levelUpMoves } from '../src/data/learnset.js';
import { Prng } from '../src/state/generator.js';

const SCREENING_BATTLES = 24;
const MOST_ADJUSTMENTS = 6;

export interface LeaderFight {
  readonly opponent: string;
  readonly player: Player;
}

export function lossesOf(
  rules: Rules,
  { opponent, player }: LeaderFight,
  bot: Bot | string,
  battles: number,
  seed: string,
): number {
  return battles - fight({ rules, player, opponents: [opponent], lead: '1', bot, battles, seed }).wins;
}

/** It has its last four level-up moves, if one of them attacks. */
function raised(rules: Rules, species: SpeciesRow, level: number): Player['party'][number] | undefined {
  const moves = levelUpMoves(species, level);
  return moves.some((move) => rules.content.move.get(move).power > 1)
    ? { species: species.name, level, moves }
    : undefined;
}

/** Parties of three to six random species against each leader in turn, at levels where `greedy` wins 20% to 80%. */
export function* leaderFights(rules: Rules, seed: string): Generator<LeaderFight, never> {
  const { trainer, trainerClass, species } = rules.content;
  const leaders = trainer.all.filter((row) => trainerClass.get(row.trainerClass).leader);
  const random = new Prng().seed(seed);
  for (let turn = 0; ; turn++) {
    const leader = leaders[turn % leaders.length]!;
    const opponent = `trainer:${leader.name}#${trainer.namesakes(leader.name).indexOf(leader) + 1}`;
    const kinds = Array.from(
      { length: 3 + random.nextBelow(4) },
      () => species.all[random.nextBelow(species.all.length)]!,
    );
    let level = Math.max(...leader.party.map((member) => member.level));
    for (let adjustments = 0; adjustments < MOST_ADJUSTMENTS; adjustments++) {
      const party = kinds.flatMap((kind) => raised(rules, kind, level) ?? []);
      if (party.length < 3) break;
      const candidate = { opponent, player: { party, boxed: [] } };
      const lossRate = lossesOf(rules, candidate, 'greedy', SCREENING_BATTLES, 'screening') / SCREENING_BATTLES;
      if (Math.abs(lossRate - 0.5) <= 0.25) {
        yield candidate;
        break;
      }
      const change = Math.ceil((0.15 * level) / (1 + adjustments));
      level = Math.max(2, Math.min(100, level + (lossRate > 0.5 ? change : -change)));
    }
  }
}
