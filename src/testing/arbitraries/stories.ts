import type { MemberSpec } from '../../data/member.js';
import { ITEM_SLOTS, ITEM_USES, SWITCHING } from '../../data/rows.js';
import { BADGES, type StorySetup, STYLES, TIMES_OF_DAY, type TrainerSpec } from '../../data/story.js';
import type { Rules } from '../../mods/rules.js';
import { Prng } from '../../state/generator.js';
import { Draw, withoutEach } from './draw.js';
import { contentOfMods, namesOf } from './mod-content.js';

/** What makes a drawn battle a story battle, with p1's team as the party. */
export interface StoryPlan extends Pick<StorySetup, 'badges' | 'style' | 'timeOfDay'> {
  /** Without one, p2's lead is wild. */
  readonly trainer?: Omit<TrainerSpec, 'party'>;
  readonly traded: boolean;
  /** By turn: the item that the player uses if it can, `run`, or '' for the turn's wish. */
  readonly menu: readonly string[];
}

/** In a name list of this, the mods' stand often enough to be half of all. */
export interface StoryPool {
  readonly layers: readonly string[];
  readonly items: readonly string[];
  readonly trainersItems: readonly string[];
}

const STORY_PERCENT = 20;

export function storyPoolOf(rules: Rules): StoryPool {
  const { aiLayers, bagEffects } = rules.linked.registry;
  const ofMods = contentOfMods(rules).items;
  const leaning = (names: readonly string[]): string[] => {
    const theirs = names.filter((name) => ofMods.includes(name));
    return [...names, ...names.flatMap((_, at) => theirs[at % theirs.length] ?? [])];
  };
  const usable = rules.content.item.all.filter(({ use }) => use);
  return {
    layers: [...aiLayers.keys()],
    items: leaning(namesOf(usable)),
    trainersItems: leaning(namesOf(usable.filter(({ use }) => bagEffects.get(use!.effect)!.trainerWants))),
  };
}

/** What two versions of a mod both have. */
export function sharedStoryPool(first: StoryPool, second: StoryPool): StoryPool {
  const inBoth = (key: keyof StoryPool): string[] => first[key].filter((name) => second[key].includes(name));
  return { layers: inBoth('layers'), items: inBoth('items'), trainersItems: inBoth('trainersItems') };
}

/** One battle in five is a story battle. It is drawn from the battle's own seed. */
export function drawStory(seed: number, turns: number, pool: StoryPool): StoryPlan | undefined {
  const prng = new Prng().seed(seed, ' story');
  const draw = new Draw({ nextInt: (low, high) => low + prng.nextBelow(high - low + 1) });
  if (!draw.percent(STORY_PERCENT)) return undefined;
  const some = <T>(values: readonly T[]): T[] => values.filter(() => draw.percent(50));
  const upTo = (most: number, names: readonly string[]): string[] =>
    draw.list(names.length > 0 ? draw.between(0, most) : 0, () => draw.oneOf(names));
  const trainer = {
    ai: some(pool.layers),
    switching: draw.oneOf(SWITCHING),
    itemUse: draw.oneOf(ITEM_USES),
    items: upTo(ITEM_SLOTS, pool.trainersItems),
  };
  const offers = [...upTo(4, pool.items), 'run'];
  return {
    ...(draw.percent(65) && { trainer }),
    badges: some(BADGES),
    style: draw.oneOf(STYLES),
    timeOfDay: draw.oneOf(TIMES_OF_DAY),
    traded: draw.percent(20),
    menu: draw.list(turns, () => (draw.percent(30) ? draw.oneOf(offers) : '')),
  };
}

export function* simplerStories(story: StoryPlan): Iterable<StoryPlan | undefined> {
  const { trainer, badges, style, timeOfDay, traded, menu } = story;
  yield undefined;
  if (badges) yield { ...story, badges: undefined };
  if (style ?? timeOfDay) yield { ...story, style: undefined, timeOfDay: undefined };
  if (traded) yield { ...story, traded: false };
  for (const [at, wish] of menu.entries()) if (wish) yield { ...story, menu: menu.with(at, '') };
  if (menu.length > 1) yield { ...story, menu: menu.slice(1) };
  for (const ai of withoutEach(trainer?.ai ?? [])) yield { ...story, trainer: { ...trainer, ai } };
  for (const items of withoutEach(trainer?.items ?? [])) yield { ...story, trainer: { ...trainer, items } };
}

export function setupOf(story: StoryPlan, [party, foes]: readonly (readonly MemberSpec[])[]): StorySetup {
  const { trainer, traded, menu, badges, style, timeOfDay } = story;
  const { species, level = 100, moves, item = '' } = foes![0]!;
  const items = menu.filter((wish) => wish !== '' && wish !== 'run');
  return {
    party: traded ? party!.map((member) => ({ ...member, traded })) : party!,
    ...(trainer ? { trainer: { ...trainer, party: foes! } } : { wild: { species, level, moves, item } }),
    ...(badges && { badges }),
    ...(style && { style }),
    ...(timeOfDay && { timeOfDay }),
    ...(items.length > 0 && { bag: Object.fromEntries(items.map((name) => [name, 2])) }),
  };
}
