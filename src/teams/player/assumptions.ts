import type { Content } from '../../data/rows.js';
import type { PartyMemberSpec } from '../../data/story.js';
import { type StatedMember, statesAllDvs } from './player.js';

function range(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)].map((value) => value.toLocaleString('en'));
  return low === high ? low! : `${low} to ${high}`;
}

/** One sentence for each kind of default that `filled` has, naming the Pokémon unless it holds for them all. */
export function describeAssumptions(
  content: Content,
  party: readonly StatedMember[],
  filled: readonly PartyMemberSpec[],
): string[] {
  const say = (
    applies: (member: StatedMember) => boolean,
    sentence: (whose: string, members: PartyMemberSpec[]) => string,
  ): string[] => {
    const members = filled.filter((_, slot) => applies(party[slot]!));
    const names = new Intl.ListFormat('en').format(members.map(({ nickname, species }) => nickname ?? species));
    return members.length === 0 ? [] : [sentence(members.length === party.length ? '' : ` of ${names}`, members)];
  };
  const hiddenPower = content.move.get('Hidden Power');
  const drawsType = (member: StatedMember): boolean =>
    member.moves.some((move) => content.move.find(move) === hiddenPower) && !member.clues?.hiddenPower;

  return [
    ...say(
      ({ level }) => level === undefined,
      (whose, members) => `The level${whose} is not stated, and is taken to be ${members[0]!.level}.`,
    ),
    ...say(
      (member) => !statesAllDvs(member) && !member.stats,
      (whose) => `The DVs${whose} are drawn afresh for each battle, among those that fit what is stated.`,
    ),
    ...say(
      (member) => !statesAllDvs(member) && !!member.stats,
      (whose) => `The stats${whose} are used as stated, and DVs that fit them are drawn afresh for each battle.`,
    ),
    ...say(
      (member) => !statesAllDvs(member) && drawsType(member),
      (whose) => `The Hidden Power${whose} has no stated type, so it follows the drawn DVs.`,
    ),
    ...say(
      ({ statExp, stats }) => !statExp && !stats,
      (whose, members) =>
        `The stat experience${whose} is what a playthrough has earned by that level: ` +
        `${range(members.flatMap(({ statExp }) => statExp!))} in a stat, out of 65,535.`,
    ),
    ...say(
      ({ happiness }) => happiness === undefined,
      (whose, members) =>
        `The happiness${whose} is what is usual at that level: ${range(members.map(({ happiness }) => happiness!))}.`,
    ),
    ...say(
      ({ ppUps, movePpUps, maxPp }) => (ppUps ?? movePpUps ?? maxPp) === undefined,
      (whose) => `The moves${whose} have had no PP Ups.`,
    ),
  ];
}
