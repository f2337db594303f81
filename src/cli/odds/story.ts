import type {
  Badge,
  Dvs,
  PartyMemberSpec,
  Player,
  Rules,
  StoryBattle,
  StorySetup,
  Team,
  TrainerSpec,
} from '../../index.js';
import { healed, partyDrawer } from '../../index.js';
import { type Foe, isOpponent, parseOpponent } from '../../sim/fight/opponents.js';
import { settingOf } from '../../sim/fight/setting.js';
import { statesAllDvs } from '../../teams/player/player.js';

const MIDDLING_DV = 8;
const MIDDLING: Dvs = { attack: MIDDLING_DV, defense: MIDDLING_DV, speed: MIDDLING_DV, special: MIDDLING_DV };
const DRAWS = 2000;

const distance = ({ dvs = {} }: PartyMemberSpec): number =>
  Object.values(dvs).reduce((sum, dv) => sum + (dv - MIDDLING_DV) ** 2, 0);

/** Exact odds need one set of DVs, so each Pokémon gets the most ordinary that fits what is stated of it. */
function ordinaryParty(rules: Rules, { party }: Player): { party: PartyMemberSpec[]; assumptions: string[] } {
  const drawer = partyDrawer(rules.content, party);
  const draws = Array.from({ length: drawer.varies ? DRAWS : 1 }, (_, seed) => drawer.draw(seed));
  const nearest = (slot: number): PartyMemberSpec =>
    draws.map((draw) => draw[slot]!).reduce((best, next) => (distance(next) < distance(best) ? next : best));
  const others = drawer.assumptions.filter((sentence) => !sentence.includes('DVs'));
  const dvs = party.every(statesAllDvs)
    ? []
    : ['DVs that are not stated are about 8, as far as what is stated allows.'];
  return { party: party.map((_, slot) => nearest(slot)), assumptions: [...dvs, ...others] };
}

export interface Story {
  readonly setup: Omit<StorySetup, 'trainer'> & { readonly trainer?: TrainerSpec };
  readonly battle: StoryBattle;
  readonly assumptions: readonly string[];
}

/** A healed party against `trainer:NAME`, `wild:SPECIES:LEVEL`, or a team in the hands of a trainer with no habits. */
export function storyOf(
  rules: Rules,
  player: Player,
  opponent: string,
  team: () => Team,
  badges?: readonly Badge[],
): Story {
  const { party, assumptions } = ordinaryParty(rules, player);
  const foe: Foe | undefined = isOpponent(opponent) ? parseOpponent(opponent) : undefined;
  const setting = foe && settingOf(rules.content, player, [foe], { badges });
  const isWild = foe && 'wild' in foe;
  const other = !foe
    ? { trainer: { party: team(), ai: [], items: [], switching: 'never' as const } }
    : isWild
      ? { wild: { ...foe.wild, dvs: MIDDLING, item: '' } }
      : foe;
  const battle = rules.createStoryBattle({
    party: rules.buildParty(party).map(healed),
    ...other,
    badges: setting?.badges[0] ?? badges,
    seed: 0,
  });
  if (isWild) assumptions.push('The wild Pokémon has DVs of 8 and no item.');
  return {
    battle,
    setup: battle.setup as Story['setup'],
    assumptions: [...assumptions, ...(setting?.assumptions ?? [])],
  };
}
