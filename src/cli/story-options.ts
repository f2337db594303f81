import { type Command, InvalidArgumentError, Option } from 'commander';
import { suggest, toId } from '../data/names.js';
import { type Badge, BADGES, type Bag, type Style, STYLES, type TimeOfDay, TIMES_OF_DAY } from '../data/story.js';
import type { Circumstances } from '../sim/fight/setting.js';
import { USUAL_BADGE_ORDER } from '../teams/player/badges.js';

/** What the commands that start a story battle share. */
export interface StoryFlags {
  readonly badges?: readonly Badge[];
  readonly style?: Style;
  readonly time?: TimeOfDay;
  readonly bag?: Bag | 'all';
}

const partsOf = (text: string): string[] => text.split(',').flatMap((part) => part.trim() || []);

function parseBadges(text: string): readonly Badge[] {
  const count = /^\d+$/.test(text) ? Number(text) : { none: 0, all: BADGES.length }[text.toLowerCase()];
  if (typeof count === 'number' && count <= BADGES.length) return USUAL_BADGE_ORDER.slice(0, count);
  return partsOf(text).map((name) => {
    const badge = BADGES.find((known) => [toId(known), toId(`${known} Badge`)].includes(toId(name)));
    if (badge) return badge;
    const advice = suggest(name, BADGES) || ` Give a count up to ${BADGES.length}, or some of ${BADGES.join(', ')}.`;
    throw new InvalidArgumentError(`There is no badge "${name}".${advice}`);
  });
}

/** `Potion:3`, `Potion=3`, `Potion x3` and `3 Potion` are all three Potions, and `Potion` is one. */
function parseItem(text: string): [string, number] {
  const { name = text, count = 1 } =
    (
      /^(?<name>.+?)(\s*[:=*×]\s*|\s+x?\s*)(?<count>\d+)$/i.exec(text) ??
      /^(?<count>\d+)(x\s+|\s+)(?<name>.+)$/.exec(text)
    )?.groups ?? {};
  return [name, Number(count)];
}

function parseBag(text: string, earlier: Bag | 'all' = {}): Bag | 'all' {
  if (/^all$/i.test(text)) return 'all';
  const counts = new Map(earlier === 'all' ? [] : Object.entries(earlier));
  for (const [name, count] of /^none$/i.test(text) ? [] : partsOf(text).map(parseItem))
    counts.set(name, (counts.get(name) ?? 0) + count);
  return Object.fromEntries(counts);
}

export function badgesOption(): Option {
  const help = "a count, or names as in Zephyr,Hive (default: the save's, or the usual ones for the opponent)";
  return new Option('--badges <badges>', help).argParser(parseBadges);
}

export function withStoryFlags(command: Command, usualBag: string): Command {
  const bag = `the items that may be used, as in "Potion:3,Great Ball:10"; or all, or none (default: ${usualBag})`;
  return command
    .addOption(badgesOption())
    .addOption(new Option('--style <style>', "the battle style (default: the save's, or shift)").choices(STYLES))
    .addOption(new Option('--time <time>', 'the time of day (default: day)').choices(TIMES_OF_DAY))
    .option('--bag <items>', bag, parseBag);
}

export function circumstancesOf({ badges, style, time, bag }: StoryFlags): Circumstances {
  return { badges, style, timeOfDay: time, bag };
}
