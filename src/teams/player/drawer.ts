import { refuseOption } from '../../data/errors.js';
import { maxPp } from '../../data/member.js';
import type { Content } from '../../data/rows.js';
import type { PartyMemberSpec } from '../../data/story.js';
import { isSeed, Prng, type Seed } from '../../state/generator.js';
import { buildMember, checkPartySize } from '../build.js';
import { checkingMember } from '../errors.js';
import { describeAssumptions } from './assumptions.js';
import { type StatedMember, statesAllDvs, toMemberSpec } from './player.js';
import { usualHappiness, usualStatExp } from './playthrough.js';
import { type PossibleTraining, possibleTraining } from './training.js';

/** Fills in a party for story battles, where what a player does not state is ordinary and not perfect. */
export interface PartyDrawer {
  /** The same for the same seed, and unrelated to the rolls of a battle with that seed. */
  draw(seed: Seed): PartyMemberSpec[];
  /** False if every seed gives the same party. */
  readonly varies: boolean;
  /** Sentences for a report. There are none for a save. */
  readonly assumptions: readonly string[];
}

interface Prepared {
  readonly fixed: PartyMemberSpec;
  readonly training: PossibleTraining;
}

/** Does the slow work once, so that each draw takes microseconds. */
export function partyDrawer(content: Content, party: readonly StatedMember[]): PartyDrawer {
  checkPartySize(party.length);
  const prepared = party.map((member, slot) =>
    checkingMember({ slot, species: member.species }, () => prepare(content, member)),
  );
  const filled = prepared.map(({ fixed }) => fixed);
  return {
    varies: prepared.some(({ training }) => training.count > 1),
    assumptions: describeAssumptions(content, party, filled),
    draw(seed) {
      if (!isSeed(seed)) refuseOption('draw needs a seed, which is a string or a number.');
      const random = new Prng().seed(seed, ' party');
      // One number each, whatever is stated, so that a change to one member leaves the others' draws alone.
      return prepared.map(({ fixed, training }) => ({
        ...fixed,
        ...training.at(random.nextBelow(training.count)),
      }));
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
  return { fixed, training };
}
