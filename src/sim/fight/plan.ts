import { refuseOption } from '../../data/errors.js';
import type { Rules } from '../../mods/rules.js';
import { DEFAULT_TURN_LIMIT } from '../../mods/rules.js';
import { isWithin } from '../../state/codec.js';
import { isSeed, type Seed } from '../../state/generator.js';
import { partyDrawer } from '../../teams/player/drawer.js';
import { pickParty } from '../../teams/player/pick.js';
import type { Player } from '../../teams/player/player.js';
import type { Bot } from '../bots/index.js';
import { botOf, DEFAULT_BATTLES, MAX_BATTLES, MAX_SIMULATED_TURNS } from '../plan.js';
import { GOALS, isPlanner, PLANNER, plannerNamed } from '../planner/planner.js';
import type { Run } from '../run.js';
import { type Course, type FightArena, optionsOf, startOf } from './attempt.js';
import { affordableBattles } from './budget.js';
import { type Columns, columnsOf } from './columns.js';
import { billingOf, parseOpponent } from './opponents.js';
import { FightReferee } from './referee.js';
import type { Fight } from './results.js';
import { type Circumstances, settingOf } from './setting.js';
import { summarizeFight } from './summary.js';

const MAX_OPPONENTS = 100;
export const HEALING = ['never', 'first', 'each'] as const;

/** Who fights and under what terms, as plain JSON. */
export interface FightTerms extends Circumstances {
  /** From `loadPlayer`, `readSaveFile` or `parsePlayer`. */
  readonly player: Player;
  /** The same file as the compared rules read it, if they read it otherwise. */
  readonly comparedPlayer?: Player | undefined;
  /** `trainer:NAME` or `wild:SPECIES:LEVEL`, fought in a row. */
  readonly opponents: readonly string[];
  /** A party member's name, or its place from 1. Without it, each that can fight leads in turn. */
  readonly lead?: string | undefined;
  /** Before which opponents the party is healed. The default is `never`. */
  readonly heal?: (typeof HEALING)[number] | undefined;
  /** `planner`, which is the default, `planner:EFFORT` or another built-in bot. */
  readonly bot?: string | undefined;
}

export interface FightOptions extends Omit<FightTerms, 'bot'> {
  readonly rules: Rules;
  /** Plays each seed under these rules too, and reports what changes. */
  readonly compareWith?: Rules | undefined;
  readonly bot?: Bot | string | undefined;
  readonly seed: Seed;
  /** For each lead. The planner's default is what it can play in some seconds, and any other bot's is 1,000. */
  readonly battles?: number | undefined;
  readonly turnLimit?: number | undefined;
}

/** A fight's options, checked and filled in. One of its "battles" is an attempt at all the opponents. */
export interface FightPlan extends Run<Fight>, Course {
  readonly arenas: readonly FightArena[];
  readonly terms: FightTerms;
  readonly battlesEach: number;
  readonly columns: Columns;
}

function slotNamed({ party }: Player, name: string): number {
  if (/^\d$/.test(name) && party[Number(name) - 1]) return Number(name) - 1;
  return party.indexOf(pickParty({ party, boxed: [] }, [name]).party[0]!);
}

/** The one that would lead as the party stands comes first. */
function leadsOf({ player, lead, heal }: FightTerms): number[] {
  const able = [...player.party.keys()].filter((slot) => heal !== 'never' || player.party[slot]!.hp !== 0);
  if (lead === undefined) return able.length > 0 ? able : [0];
  const slot = slotNamed(player, String(lead));
  return able.includes(slot) ? [slot] : refuseOption(`${lead} has fainted, so it cannot lead unless it is healed.`);
}

function checkedTerms(options: FightOptions): FightTerms {
  const { player, opponents, lead, heal = 'never', badges, style, timeOfDay, bag, goal, bot = PLANNER } = options;
  if (!Array.isArray(player?.party)) refuseOption('A fight needs a player, such as loadPlayer or parsePlayer gives.');
  if (!Array.isArray(opponents) || !isWithin(opponents.length, 1, MAX_OPPONENTS))
    refuseOption(`A fight needs from 1 to ${MAX_OPPONENTS} opponents.`);
  if (!HEALING.includes(heal)) refuseOption(`heal must be one of ${HEALING.join(', ')}.`);
  if (goal !== undefined && !GOALS.includes(goal)) refuseOption(`The goal must be one of ${GOALS.join(', ')}.`);
  const name = typeof bot === 'string' ? bot : undefined;
  const { comparedPlayer } = options;
  if (comparedPlayer && comparedPlayer.party?.length !== player.party.length)
    refuseOption('The party is another size with the compared mod, so there is nothing to compare.');
  const players = {
    player: { ...player, boxed: [] },
    comparedPlayer: comparedPlayer && { ...comparedPlayer, boxed: [] },
  };
  return { ...players, opponents, lead, heal, badges, style, timeOfDay, bag, goal, bot: name };
}

export function fightPlanOf(options: FightOptions): FightPlan {
  const { rules, compareWith, seed, bot = PLANNER, turnLimit = DEFAULT_TURN_LIMIT } = options ?? {};
  const ruleSets = compareWith ? [rules, compareWith] : [rules];
  if (ruleSets.some((given) => typeof given?.createBattle !== 'function'))
    refuseOption('A fight needs rules, from createRules.');
  if (!isSeed(seed)) refuseOption('A fight needs a seed, which is a string or a number.');
  if (!isWithin(turnLimit, 1, MAX_SIMULATED_TURNS))
    refuseOption(`A fight needs a turn limit from 1 to ${MAX_SIMULATED_TURNS}.`);

  const terms = checkedTerms(options);
  const foes = terms.opponents.map(parseOpponent);
  const arenas = ruleSets.map((each, place) => ({
    rules: each,
    drawer: partyDrawer(each.content, ((place > 0 && terms.comparedPlayer) || terms.player).party),
    billings: foes.map((foe) => billingOf(each.content, foe)),
  }));
  const setting = settingOf(rules.content, terms.player, foes, terms);
  const plans = typeof bot === 'string' && isPlanner(bot);
  const bots = foes.map((_, at) => {
    const battlesToCome = foes.length - 1 - at;
    const goal = setting.goal === 'catch' && battlesToCome > 0 ? 'win' : setting.goal;
    return plans ? plannerNamed(bot, { goal, battlesToCome: terms.heal === 'each' ? 0 : battlesToCome }) : botOf(bot);
  });
  const leads = leadsOf(terms);
  const course: Course = { foes, setting, bots, leads, heal: terms.heal!, seed: String(seed), turnLimit };
  // Each battle is set up once now, so that bad input is refused as such, and not as a battle that failed.
  for (const arena of arenas)
    for (const at of foes.keys()) arena.rules.createStoryBattle(optionsOf(course, at, 0, startOf(course, arena, 0)));

  const { battles = plans ? affordableBattles(course, arenas) : DEFAULT_BATTLES } = options;
  const most = Math.floor(MAX_BATTLES / leads.length);
  if (!isWithin(battles, 1, most)) refuseOption(`A fight needs from 1 to ${most} battles for each lead.`);
  const columns = columnsOf(foes.length, Object.keys(setting.bag).length);
  const plan: FightPlan = {
    ...course,
    arenas,
    terms,
    columns,
    battlesEach: battles,
    battles: battles * leads.length,
    cards: { rows: leads.length, width: columns.width },
    referee: (place) => new FightReferee(plan, arenas[place]!),
    summarize: (tally) => summarizeFight(plan, tally),
  };
  return plan;
}
