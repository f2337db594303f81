import { refuseOption } from '../../data/errors.js';
import { maxPp } from '../../data/member.js';
import type { Content } from '../../data/rows.js';
import type { PartyMemberSpec } from '../../data/story.js';
import { isSeed, Prng, type Seed } from '../../state/generator.js';
import { buildMember, checkPartySize } from '../build.js';
import { checkInteger } from '../checks.js';
import { checkingMember } from '../errors.js';
import { computeStats } from '../stats.js';
import { describeAssumptions } from './assumptions.js';
import { type StatedMember, statesAllDvs, toMemberSpec } from './player.js';
import { usualHappiness, usualStatExp } from './playthrough.js';
import { possibleTraining } from './training.js';

/** Fills in a party for story battles, where what a player does not state is ordinary and not perfect. */
export interface PartyDrawer {
  /** The same for the same seed, and unrelated to the rolls of a battle with that seed. */
  draw(seed: Seed): PartyMemberSpec[];
  /** False if every seed gives the same party. */
  readonly varies: boolean;
  /** Sentences for a report. There are none for a save. */
  readonly assumptions: readonly string[];
}

/** All that one member may turn out to be. */
interface Prepared {
  readonly count: number;
  readonly at: (index: number) => PartyMemberSpec;
}

/** Does the slow work once, so that each draw takes microseconds. */
export function partyDrawer(content: Content, party: readonly StatedMember[]): PartyDrawer {
  checkPartySize(party.length);
  const prepared = party.map((member, slot) =>
    checkingMember({ slot, species: member.species }, () => prepare(content, member)),
  );
  const filled = prepared.map(({ at }) => at(0));
  return {
    varies: prepared.some(({ count }) => count > 1),
    assumptions: describeAssumptions(content, party, filled),
    draw(seed) {
      if (!isSeed(seed)) refuseOption('draw needs a seed, which is a string or a number.');
      const random = new Prng().seed(seed, ' party');
      // One number each, whatever is stated, so that a change to one member leaves the others' draws alone.
      return prepared.map(({ count, at }) => at(random.nextBelow(count)));
    },
  };
}

function prepare(content: Content, stated: StatedMember): Prepared {
  const { level, dvs, moves, movePpUps, ...built } = buildMember(content, toMemberSpec(stated));
  const species = content.species.get(built.species);
  const fixed = {
    ...stated,
    level,
    dvs,
    statExp: stated.statExp ?? usualStatExp(content, species, level),
    happiness: stated.happiness ?? usualHappiness(level),
    ppUps: stated.ppUps ?? 0,
    ...(movePpUps && { maxPp: moves.map((move, slot) => maxPp(content.move.get(move).pp, movePpUps[slot]!)) }),
  };
  delete fixed.clues;
  delete fixed.box;
  const isSettled = statesAllDvs(stated) && (stated.statExp || !stated.stats);
  const training = isSettled
    ? { count: 1, at: () => ({ dvs, statExp: fixed.statExp }) }
    : possibleTraining(stated, species, level, fixed.statExp);
  // Stated HP that it could have may still be more than the maximum that is drawn for it.
  const hp = stated.hp === undefined ? undefined : checkInteger(stated.hp, 0, built.stats[0]!, 'hp');
  const at = (index: number): PartyMemberSpec => {
    const member = { ...fixed, ...training.at(index) };
    if (hp === undefined || stated.stats) return member;
    return { ...member, hp: Math.min(hp, computeStats(species.stats, level, member.dvs, member.statExp)[0]!) };
  };
  return { count: training.count, at };
}
