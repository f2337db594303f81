import { dvsOfWord } from '../data/dvs.js';
import { expAtLevel } from '../data/growth.js';
import { levelUpMoves } from '../data/learnset.js';
import { MAX_STAT_EXP, type Member } from '../data/member.js';
import type { Bag, Party, PartyMember } from '../data/story.js';
import type { Pokemon } from '../state/pokemon.js';
import { computeStats } from '../teams/stats.js';
import type { Gen2Turn } from '../vm/turn.js';
import { withoutOverrides } from './party.js';

const DITTO = 132;

/** What a finished battle leaves the player with. Its `party` and `bag` go as they are into the next one. */
export interface Aftermath {
  readonly party: Party;
  /** It keeps counts of 0. */
  readonly bag: Bag;
  /** It is not added to the party. */
  readonly caught: PartyMember | undefined;
}

export interface AftermathOptions {
  /** False declines every evolution, and a function is asked about each. */
  readonly evolve?: boolean | ((member: PartyMember, into: string, slot: number) => boolean);
}

type Carried = Pick<PartyMember, 'exp' | 'traded' | 'maxPp' | 'replaces'>;

function memberNow(pokemon: Pokemon, { exp, traded, maxPp, replaces }: Carried): PartyMember {
  const { hp, profile, item, movesLearnt } = pokemon;
  const member: { -readonly [Key in keyof Member]: Member[Key] } = {
    ...withoutOverrides(profile.member),
    item: item?.name,
  };
  if (!item) delete member.item;
  const gains = [
    pokemon.hpTrained,
    pokemon.attackTrained,
    pokemon.defenseTrained,
    pokemon.speedTrained,
    pokemon.specialTrained,
  ];
  return Object.freeze({
    ...member,
    statExp: Object.freeze(gains.map((gain, at) => Math.min(member.statExp[at]! + gain, MAX_STAT_EXP))),
    happiness: member.happiness + pokemon.happinessGained,
    exp: exp + pokemon.expGained,
    traded,
    // A mod may have given it another maximum in battle.
    hp: hp === profile.maxHp ? member.stats[0]! : Math.min(hp, member.stats[0]!),
    status: pokemon.status,
    sleepCounter: pokemon.statusCount,
    pp: Object.freeze(profile.moves.map((_, slot) => pokemon.pp(slot))),
    maxPp: Object.freeze(profile.moves.map(({ pp }, slot) => (movesLearnt & (1 << slot) ? pp : maxPp[slot]!))),
    replaces,
  });
}

export function partyNow(turn: Gen2Turn): Party {
  const { p1, story } = turn;
  return Object.freeze(p1.side.party.map((pokemon) => memberNow(pokemon, story!.party[pokemon.slot]!)));
}

/** The game makes a transformed catch afresh, and keeps only its level, HP, status and item. */
function remake({ p2: { pokemon }, dex, quirks }: Gen2Turn): void {
  const { backupDvs } = pokemon;
  const { member, level, species: own } = pokemon.profile;
  // Quirk: it takes it that only a Ditto can have used Transform.
  const species = quirks.caughtAsDitto ? dex.species.at(DITTO)! : own;
  const dvs = backupDvs > 0 ? Object.freeze(dvsOfWord(backupDvs - 1)) : member.dvs;
  const learnt = levelUpMoves(species, level);
  // A mod's species may learn nothing.
  const moves = (learnt.length > 0 ? learnt : member.moves).map((name) => dex.move.get(name));
  pokemon.become(Object.freeze({ ...member, dvs }));
  pokemon.develop({ species, moves, stats: computeStats(species.stats, level, dvs, member.statExp) });
  moves.forEach(({ pp }, slot) => pokemon.setPp(slot, pp));
}

/** It changes the battle, so give it a copy. */
export function caughtMember(turn: Gen2Turn): PartyMember {
  const { pokemon, transform } = turn.p2;
  if (transform) remake(turn);
  const { species, level, moves } = pokemon.profile;
  return memberNow(pokemon, {
    exp: expAtLevel(species, level),
    traded: false,
    maxPp: moves.map(({ pp }) => pp),
    replaces: {},
  });
}

export function bagNow({ field, story }: Gen2Turn, side: 0 | 1): Bag {
  const counts = story!.bags[side].map(({ item, count }) => [item.name, count - field.side(side).itemsSpent(item)]);
  return Object.freeze(Object.fromEntries(counts) as Bag);
}
