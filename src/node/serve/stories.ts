import type { StorySetup } from '../../data/story.js';
import type { Rules } from '../../mods/rules.js';
import type { Seed } from '../../state/generator.js';
import type { StoryBattle } from '../../story/story-battle.js';
import { usualBadges } from '../../teams/player/badges.js';
import { partyDrawer } from '../../teams/player/drawer.js';
import type { Player } from '../../teams/player/player.js';
import type { Setup } from './match.js';

export interface StoryMatchSetup extends Setup {
  start(seed: Seed): StoryBattle;
}

/** What the request leaves out comes from the player's file, and what that leaves out is as a player usually has it. */
export function storySetup(
  rules: Rules,
  player: Player,
  stated: Omit<StorySetup, 'party'>,
  turnLimit: number | undefined,
): StoryMatchSetup {
  const drawer = partyDrawer(rules.content, player.party);
  const first = rules.buildParty(drawer.draw(0));
  const terms = { style: player.style, bag: player.bag, ...stated, turnLimit };
  const { teams } = rules.createStoryBattle({ ...terms, party: first, seed: 0 });
  const at =
    typeof stated.trainer === 'string'
      ? { trainer: stated.trainer }
      : { level: Math.max(...teams.flat().map(({ level }) => level)) };
  const badges = stated.badges ?? player.badges ?? usualBadges(rules.content, at).badges;
  return {
    sides: [0],
    opponent: undefined,
    start: (seed) =>
      rules.createStoryBattle({ ...terms, badges, party: drawer.varies ? drawer.draw(seed) : first, seed }),
  };
}
