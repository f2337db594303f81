import { refuseOption } from '../../data/errors.js';
import type { Content } from '../../data/rows.js';
import type { Badge, Bag, Style, TimeOfDay } from '../../data/story.js';
import { usualBadges } from '../../teams/player/badges.js';
import type { Player } from '../../teams/player/player.js';
import { isBall } from '../planner/items.js';
import type { Goal } from '../planner/planner.js';
import { type Foe, variantNotes } from './opponents.js';

const USUAL_BALLS: Bag = { 'Poke Ball': 20 };

/** What may be said of a story battle beside who fights it. Each outranks what the player's file says. */
export interface Circumstances {
  readonly badges?: readonly Badge[] | undefined;
  readonly style?: Style | undefined;
  readonly timeOfDay?: TimeOfDay | undefined;
  /** The items that may be used. `all` is the player's own bag. */
  readonly bag?: Bag | 'all' | undefined;
  readonly goal?: Goal | undefined;
}

/** The circumstances with nothing left open. */
export interface Setting {
  /** For each opponent. */
  readonly badges: readonly (readonly Badge[])[];
  readonly style: Style;
  readonly timeOfDay: TimeOfDay;
  /** Only items that have a use in battle. */
  readonly bag: Bag;
  readonly goal: Goal;
  /** A sentence for each thing that nobody stated. */
  readonly assumptions: readonly string[];
}

function badgesFor(content: Content, { party }: Player, foe: Foe): ReturnType<typeof usualBadges> {
  if ('trainer' in foe) return usualBadges(content, foe);
  return usualBadges(content, { level: Math.max(foe.wild.level, ...party.map(({ level = 100 }) => level)) });
}

/** By the items' own names, so that two spellings of one add up. */
function usable(content: Content, bag: Bag, accepts: (item: Content['item']['all'][number]) => boolean): Bag {
  const counts = new Map<string, number>();
  for (const [name, count] of Object.entries(bag)) {
    const item = content.item.get(name);
    if (count !== 0 && accepts(item)) counts.set(item.name, (counts.get(item.name) ?? 0) + count);
  }
  return Object.fromEntries(counts);
}

function bagFor(content: Content, player: Player, { bag, goal }: Circumstances, assumptions: string[]): Bag {
  if (typeof bag === 'object')
    return usable(content, bag, ({ name, use }) => Boolean(use) || refuseOption(`${name} has no use in battle.`));
  if (bag === 'all') {
    const own = player.bag ?? refuseOption("The party's file states no bag, so name the items, as in Potion:3.");
    return usable(content, own, ({ use }) => use !== undefined);
  }
  if (goal !== 'catch') return {};
  const balls = usable(content, player.bag ?? {}, (item) => isBall(item) && item.use!.effect !== 'masterBall');
  const hasBalls = Object.keys(balls).length > 0;
  assumptions.push(
    hasBalls ? 'The balls in the bag may be thrown, but for a Master Ball.' : 'There are 20 Poke Balls to throw.',
  );
  return hasBalls ? balls : USUAL_BALLS;
}

export function settingOf(content: Content, player: Player, foes: readonly Foe[], given: Circumstances): Setting {
  const stated = given.badges ?? player.badges;
  const usual = stated ? [] : foes.map((foe) => badgesFor(content, player, foe));
  const changes = usual.filter(({ badges }, at) => badges.join() !== usual[at - 1]?.badges.join());
  const assumptions = [
    ...changes.map(({ assumption }) => assumption),
    ...foes.flatMap((foe) => variantNotes(content, foe)),
  ];
  const bag = bagFor(content, player, given, assumptions);

  const canCatch = 'wild' in foes.at(-1)! && Object.keys(bag).some((name) => isBall(content.item.get(name)));
  const { goal = canCatch ? 'catch' : 'win', style = player.style ?? 'shift', timeOfDay = 'day' } = given;
  if (goal === 'catch' && !canCatch)
    refuseOption('The goal "catch" needs a wild Pokémon as the last opponent, and a ball among the items.');
  const badges = foes.map((_, at) => stated ?? usual[at]!.badges);
  return { badges, style, timeOfDay, bag, goal, assumptions };
}
