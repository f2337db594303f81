import { refuseOption } from '../data/errors.js';
import { isRecord } from '../data/json.js';
import { levelUpMoves } from '../data/learnset.js';
import { MAX_DV, MAX_LEVEL, type MemberSpec, type Team } from '../data/member.js';
import { suggest, toId } from '../data/names.js';
import { type Content, ITEM_SLOTS, ITEM_USES, SWITCHING, type TrainerClassRow } from '../data/rows.js';
import {
  BADGES,
  type Party,
  STYLES,
  TIMES_OF_DAY,
  type StorySetup,
  type TrainerSpec,
  type WildSpec,
} from '../data/story.js';
import { quote } from '../data/text.js';
import { isWithin } from '../state/codec.js';
import { Prng, type Seed } from '../state/generator.js';
import { buildTeam } from '../teams/build.js';
import { TeamError } from '../teams/errors.js';
import { findTrainer, teamOf, UNTRAINED } from '../teams/trainers.js';
import type { BagEffect, BagEntry, Story, StoryTrainer } from '../vm/story.js';

export interface Ai {
  /** In the order that they run. */
  readonly layers: readonly string[];
  combine(layers: readonly string[]): StoryTrainer['weigh'];
}

/** What setting up a story battle needs of the rules. */
export interface StoryRules {
  readonly content: Content;
  readonly ai: Ai;
  readonly bagEffects: ReadonlyMap<string, BagEffect>;
}

/** The game's side of a battle, checked. */
export interface Opponent extends Pick<Story, 'trainer' | 'wild'> {
  readonly team: Team;
  readonly bag: readonly BagEntry[];
  /** With nothing left to a table or to chance, for saves and replays. */
  readonly spec: Pick<StorySetup, 'trainer' | 'wild'>;
}

/** A story as it was set up, with the part of that setup which saves and replays need. */
export interface SetStory extends Story {
  readonly opponent: Pick<StorySetup, 'trainer' | 'wild'>;
}

export const SETUP_KEYS = ['party', 'trainer', 'wild', 'badges', 'style', 'timeOfDay', 'bag'];
const TRAINER_KEYS = ['name', 'party', 'ai', 'switching', 'itemUse', 'items', 'leader'];
const WILD_KEYS = ['species', 'level', 'moves', 'dvs', 'item', 'fishing', 'inescapable'];
const MAX_ITEM_COUNT = 9999;

export function checkKeys(what: string, value: unknown, keys: readonly string[]): void {
  if (!isRecord(value)) refuseOption(`${what} must be an object, not ${quote(value)}.`);
  for (const key in value) {
    if (!keys.includes(key))
      refuseOption(`${what} has no field ${quote(key)}.${suggest(key, keys) || ` The fields are ${keys.join(', ')}.`}`);
  }
}

/** The one of `known` that a name stands for, in any spelling. */
function oneOf<Name extends string>(what: string, name: unknown, known: readonly Name[]): Name {
  if (known.includes(name as Name)) return name as Name;
  const id = typeof name === 'string' ? toId(name) : undefined;
  return (
    known.find((candidate) => id === toId(candidate) || id === toId(candidate + what)) ??
    refuseOption(
      `There is no ${what} ${quote(name)}.${suggest(String(name), known) || ` Use one of: ${known.join(', ')}.`}`,
    )
  );
}

function listOf<T>(what: string, value: readonly T[], most: number): readonly T[] {
  if (Array.isArray(value) && value.length <= most) return value;
  return refuseOption(`${what} must be a list of at most ${most} names, not ${quote(value)}.`);
}

function flag(what: string, value: unknown = false): boolean {
  return typeof value === 'boolean' ? value : refuseOption(`${what} must be true or false, not ${quote(value)}.`);
}

function entryOf({ content, bagEffects }: StoryRules, name: string, count: number): BagEntry {
  const item = content.item.get(String(name));
  if (!isWithin(count, 0, MAX_ITEM_COUNT))
    refuseOption(
      `The bag's count of ${item.name} must be a whole number from 0 to ${MAX_ITEM_COUNT}, not ${quote(count)}.`,
    );
  return { item, count, effect: item.use && bagEffects.get(item.use.effect) };
}

function playersBag(rules: StoryRules, bag: unknown): BagEntry[] {
  if (!isRecord(bag)) refuseOption(`The bag must give a count for each item's name, not ${quote(bag)}.`);
  const entries: BagEntry[] = [];
  for (const name in bag) {
    const entry = entryOf(rules, name, bag[name] as number);
    if (entries.some(({ item }) => item === entry.item)) refuseOption(`The bag lists ${entry.item.name} twice.`);
    entries.push(entry);
  }
  return entries;
}

function trainersEntry(rules: StoryRules, name: string): BagEntry {
  const entry = entryOf(rules, name, 1);
  return entry.effect?.trainerWants ? entry : refuseOption(`A trainer has no use for ${entry.item.name}.`);
}

function trainerWith(
  rules: StoryRules,
  name: string,
  team: Team,
  habits: Omit<TrainerSpec, 'party'>,
  usual: TrainerClassRow,
): Opponent {
  const known = rules.ai.layers;
  const ai = listOf("A trainer's ai", habits.ai ?? usual.ai, 100).map((layer) => oneOf('AI layer', layer, known));
  const slots = listOf("A trainer's items", habits.items ?? usual.items, ITEM_SLOTS).map((item) =>
    trainersEntry(rules, item),
  );
  const bag = slots[1] && slots[0]!.item === slots[1].item ? [entryOf(rules, slots[1].item.name, 2)] : slots;
  const terms = {
    name,
    switching: oneOf('switching habit', habits.switching ?? usual.switching, SWITCHING),
    itemUse: oneOf('item habit', habits.itemUse ?? usual.itemUse, ITEM_USES),
    leader: flag('leader', habits.leader ?? usual.leader),
  };
  const { switching, itemUse, leader } = terms;
  const topLevel = Math.max(...team.map(({ level }) => level));
  // Spelt out, here and in `storyOf`: V8 gives each spread that adds a field a shape of its own, and turns read these.
  const trainer: StoryTrainer = { name, switching, itemUse, leader, topLevel, weigh: rules.ai.combine(ai) };
  const spec = { trainer: { ...terms, ai, items: slots.map(({ item }) => item.name), party: team } };
  return { team, bag, trainer, wild: undefined, spec };
}

export function trainerOf(rules: StoryRules, spec: string | TrainerSpec): Opponent {
  const { content } = rules;
  if (typeof spec === 'string') {
    const row = findTrainer(content, spec);
    const { name, members } = teamOf(content, row);
    return trainerWith(rules, name!, members, {}, content.trainerClass.get(row.trainerClass));
  }
  checkKeys('A trainer', spec, TRAINER_KEYS);
  const { name = 'Trainer', party } = spec;
  if (typeof name !== 'string' || !/^\P{C}{1,64}$/u.test(name))
    refuseOption(`A trainer's name must be 1 to 64 printable characters, not ${quote(name)}.`);
  const members = Array.isArray(party)
    ? party.map((member: MemberSpec) => ({ ...UNTRAINED, ppUps: 0, ...member }))
    : party;
  return trainerWith(rules, name, buildTeam(content, members), spec, content.trainerClass.get('Trainer'));
}

export function wildOf({ content }: StoryRules, spec: WildSpec, seed: Seed): Opponent {
  checkKeys('A wild Pokémon', spec, WILD_KEYS);
  const species = content.species.get(String(spec.species));
  const { level } = spec;
  if (!isWithin(level, 1, MAX_LEVEL))
    refuseOption(`A wild Pokémon needs a level from 1 to ${MAX_LEVEL}, not ${quote(level)}.`);
  const prng = new Prng().seed(seed, ' wild');
  const below = (count: number): number => prng.nextBelow(count);
  const dv = (): number => below(MAX_DV + 1);
  const {
    moves = levelUpMoves(species, level),
    dvs = { attack: dv(), defense: dv(), speed: dv(), special: dv() },
    item = (below(4) === 0 && species.wildItems[below(256) < 20 ? 'rare' : 'common']) || '',
  } = spec;
  const team = buildTeam(content, [{ ...UNTRAINED, ppUps: 0, species: species.name, level, moves, dvs, item }]);
  const wild = { fishing: flag('fishing', spec.fishing), inescapable: flag('inescapable', spec.inescapable) };
  const [member] = team as [Team[0]];
  const settled = { species: species.name, level, moves: member.moves, dvs: member.dvs, item: member.item ?? '' };
  return { team, bag: [], trainer: undefined, wild, spec: { wild: { ...settled, ...wild } } };
}

export function storyOf(rules: StoryRules, setup: StorySetup, party: Party, opponent: Opponent): SetStory {
  const { trainer, wild, bag, spec } = opponent;
  if (party.every(({ hp }) => hp === 0))
    throw new TeamError('Every Pokémon in the party has fainted, so nobody can fight. Heal or revive one.');
  const badges = listOf('badges', setup.badges ?? [], 4 * BADGES.length).map((badge) => oneOf('badge', badge, BADGES));
  return {
    badges,
    style: oneOf('style', setup.style ?? 'shift', STYLES),
    timeOfDay: oneOf('time of day', setup.timeOfDay ?? 'day', TIMES_OF_DAY),
    party,
    startingExp: party.map(({ exp }) => exp),
    tradedSlots: party.reduce((slots, { traded }, slot) => (traded ? slots | (1 << slot) : slots), 0),
    bags: [playersBag(rules, setup.bag ?? {}), bag],
    trainer,
    wild,
    opponent: spec,
  };
}
