import { GAME_CONTENT } from '../content/index.js';
import { BUILT_MACROS } from '../effects/generated.js';
import { registerGame, RESERVED_EFFECTS } from '../effects/index.js';
import { Gen2Error } from './data/errors.js';
import type { Game, Mod } from './mods/host.js';
import { link } from './mods/link.js';
import { Rules } from './mods/rules.js';

const GAME: Game = {
  content: GAME_CONTENT,
  reservedEffects: RESERVED_EFFECTS,
  macros: BUILT_MACROS,
  register: registerGame,
};

export interface RulesOptions {
  readonly mods?: readonly Mod[];
  /** @internal False keeps to the interpreter, as a page that forbids `new Function` does. True compiles at first use. */
  readonly compiled?: boolean;
}

/** Builds the rules: the cartridge's, with any mods over them. A mod that fails is an error. */
export function createRules(options: RulesOptions = {}): Rules {
  const { mods = [], compiled } = options;
  if (!Array.isArray(mods)) throw new Gen2Error('invalid_options', 'createRules needs mods to be a list.');
  return new Rules(link(GAME, mods, compiled));
}

export type { Battle, StepOptions } from './battle/battle.js';
export { type Choice, CHOICE_COUNT, FORCED, formatChoice, isSwitch, parseChoice, PASS } from './battle/choice.js';
export type { Memory, Remembered, SideMemory } from './battle/memory.js';
export type * from './battle/observation.js';
export type { ModStamp } from './battle/rule-set.js';
export type { SavedBattle } from './battle/saved.js';
export type { ActiveSnapshot, PokemonSnapshot, SideSnapshot, Snapshot } from './battle/snapshot.js';
export type * from './data/dex.js';
export type { Gender } from './data/dvs.js';
export { Gen2Error, ModError, type ModErrorCode } from './data/errors.js';
export { type Dvs, type Member, type MemberSpec, NO_ABILITY, type Team } from './data/member.js';
export type { Omission } from './data/omissions.js';
export type { Properties, PropertyRow, PropertyValue } from './data/properties.js';
export { type Quirk, QUIRKS, STORY_QUIRKS } from './data/quirks.js';
export type * from './data/rows.js';
export * from './data/story.js';
export type { Trait } from './data/traits.js';
export type * from './data/save-layout.js';
export type * from './events/types.js';
export type { ContentDefinition, ContentPatch } from './mods/content/overlay.js';
export type {
  AbilityDefinition,
  Condition,
  ConditionDefinition,
  FieldDefinition,
  FieldHandle,
  HeldEffectOptions,
  Hooked,
  HookOptions,
  Owner,
  StateDefinition,
  StatusDefinition,
  WeatherDefinition,
} from './mods/definitions.js';
export type * from './mods/host.js';
export { recordBattle, type Recorder, type RecordOptions, type StoryRecordOptions } from './replay/record.js';
export { rerunReplay } from './replay/rerun.js';
export type { BattleOptions, Rules, StoryOptions } from './mods/rules.js';
export * from './render/index.js';
export type { Cue, Lifetime, Portrayal, Portrayals, Wording } from './render/portrayals/types.js';
export * from './sim/bots/index.js';
export * from './sim/index.js';
export * from './sim/worlds/index.js';
export type { Battler } from './state/battler.js';
export type { EndReason, Result, Scope, SideIndex, Stage, Stat, Status, Weather } from './state/declarations.js';
export type { Field } from './state/field.js';
export type { Seed } from './state/generator.js';
export type { Development, Pokemon } from './state/pokemon.js';
export type * from './state/rolls.js';
export type { Side } from './state/side.js';
export type { Note, Notes, TurnsLeft } from './state/variables.js';
export type { Aftermath, AftermathOptions } from './story/aftermath.js';
export { FIRST_ITEM, RUN, STAY } from './story/choices.js';
export { healed } from './story/party.js';
export type { StoryBattle, StoryObservation } from './story/story-battle.js';
export type { TrainerChance } from './story/trainer-odds.js';
export type { Clues } from './teams/dv-claims.js';
export { TeamError } from './teams/errors.js';
export type { NamedTeam } from './teams/parse.js';
export * from './values.js';
export { type UsualBadges, usualBadges } from './teams/player/badges.js';
export { type PartyDrawer, partyDrawer } from './teams/player/drawer.js';
export { parsePlayer } from './teams/player/parse.js';
export { pickParty } from './teams/player/pick.js';
export type { Player, StatedMember } from './teams/player/player.js';
export { readSaveFile, type SaveFile } from './teams/save/read.js';
export type * from './vm/commands.js';
export type { HookName, Hooks } from './vm/hook-points.js';
export type { CommandWatcher } from './vm/interpreter.js';
export type * from './vm/story.js';
export type { Gen2Turn } from './vm/turn.js';
