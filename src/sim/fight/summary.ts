import { editsBetween } from '../edits.js';
import { type Estimate, mean, rate } from '../intervals.js';
import { changes, type Column, levels, type Reader } from '../readers.js';
import { stampOfRules } from '../summary.js';
import { momentsOf, NOTHING, pooled, type Sheet, type Tally } from '../tally.js';
import { type FightArena, optionsOf, startOf } from './attempt.js';
import { ATTEMPT } from './columns.js';
import { usualLine } from './line.js';
import { notesOf } from './notes.js';
import type { FightPlan } from './plan.js';
import type { BallsToCatch, Fight, FighterResults, FightResults, LeadResults } from './results.js';

type Fighter = Pick<FighterResults, 'slot' | 'name' | 'species' | 'level'>;

/** A name that two share gets a number, as `--lead` takes it. */
function fightersOf({ rules, drawer }: FightArena): Fighter[] {
  const party = rules.buildParty(drawer.draw(0));
  const names = party.map(({ nickname, species }) => nickname ?? species);
  return party.map(({ species, level }, slot) => {
    const namesakes = [...names.keys()].filter((other) => names[other] === names[slot]);
    const ordinal = namesakes.length > 1 ? `#${namesakes.indexOf(slot) + 1}` : '';
    return { slot, name: `${names[slot]}${ordinal}`, species, level };
  });
}

function causesOf(sheet: Sheet, row: number, slot: number): FighterResults['causes'] {
  const faints = notesOf(sheet, row, 'faint').filter(({ about }) => about[0] === slot);
  const all = faints.reduce((sum, { count }) => sum + count, 0);
  return faints.map(({ about, count }) => ({
    cause: about[1],
    count,
    share: rate({ ...NOTHING, count: all, sum: count }),
  }));
}

function ballsToCatch(sheet: Sheet, row: number): BallsToCatch | null {
  const catches = notesOf(sheet, row, 'balls')
    .map(({ about: [balls], count }) => ({ count, sum: count * balls, squares: count * balls * balls, most: balls }))
    .sort((a, b) => a.most - b.most);
  if (catches.length === 0) return null;
  const all = catches.reduce(pooled);
  const within = (share: number): number => {
    let seen = 0;
    return catches.find(({ count }) => (seen += count) >= share * all.count)!.most;
  };
  return { mean: mean(all), median: within(0.5), ninthDecile: within(0.9) };
}

function resultsOf(plan: FightPlan, arena: FightArena, reader: Reader, sheet: Sheet): FightResults {
  const { columns, setting } = plan;
  const fighters = fightersOf(arena);
  const names = fighters.map(({ name }) => name);
  const leads = plan.leads.map((lead, row): LeadResults => {
    const at =
      (column: number): Column =>
      ({ matchups }) =>
        momentsOf(matchups[row], column);
    const count = (column: number): number => reader.totals(at(column)).sum;
    const rateOf = (column: number): Estimate => reader.rate(at(column));
    return {
      lead: { slot: lead, name: names[lead]! },
      battles: reader.totals(at(ATTEMPT.win)).count,
      wins: count(ATTEMPT.win),
      flawless: count(ATTEMPT.flawless),
      caught: count(ATTEMPT.caught),
      fled: count(ATTEMPT.fled),
      turnLimits: count(ATTEMPT.turnLimit),
      winRate: rateOf(ATTEMPT.win),
      flawlessRate: rateOf(ATTEMPT.flawless),
      catchRate: rateOf(ATTEMPT.caught),
      fledRate: rateOf(ATTEMPT.fled),
      turnLimitRate: rateOf(ATTEMPT.turnLimit),
      length: reader.mean(at(ATTEMPT.turns)),
      ballsThrown: reader.mean(at(ATTEMPT.balls)),
      ballsToCatch: ballsToCatch(sheet, row),
      opponents: arena.billings.map((billing, place) => ({
        ...billing,
        wins: count(columns.beaten + place),
        winRate: rateOf(columns.beaten + place),
      })),
      pokemon: fighters.map((fighter) => ({
        ...fighter,
        faints: count(columns.fainted + fighter.slot),
        faintRate: rateOf(columns.fainted + fighter.slot),
        causes: causesOf(sheet, row, fighter.slot),
      })),
      items: Object.keys(setting.bag).map((name, place) => ({ name, used: reader.mean(at(columns.used + place)) })),
      line: usualLine(sheet, row, names, arena.billings),
      firstLoss: sheet.firsts?.[`${row} loss`] ?? null,
      firstFaint: sheet.firsts?.[`${row} faint`] ?? null,
    };
  });
  return { ...leads[0]!, leads };
}

function conditionNotes({ terms, heal }: FightPlan): string[] {
  const hurt = terms.player.party.filter(({ hp, stats, status }) => status || (hp !== undefined && hp !== stats?.[0]));
  const names = hurt.map(({ nickname, species }) => nickname ?? species).join(', ');
  return heal === 'never' && hurt.length > 0
    ? [`The party is not healed first, so these start hurt or fainted: ${names}.`]
    : [];
}

export function summarizeFight(plan: FightPlan, tally: Tally): Fight {
  const [plain, modded] = plan.arenas as [FightArena, FightArena?];
  const { setting, heal } = plan;
  const results = resultsOf(plan, plain, levels(tally[0]!), tally[0]!);
  const { badges, style, timeOfDay } = plain.rules.createStoryBattle(
    optionsOf(plan, 0, 0, startOf(plan, plain, 0)),
  ).setup;
  return {
    seed: plan.seed,
    bot: plan.bots[0]!.name,
    goal: setting.goal,
    rules: stampOfRules(plain),
    turnLimit: plan.turnLimit,
    badges: badges!,
    style: style!,
    timeOfDay: timeOfDay!,
    bag: setting.bag,
    heal,
    assumptions: [...plain.drawer.assumptions, ...setting.assumptions, ...conditionNotes(plan)],
    partial: results.leads.some(({ battles }) => battles < plan.battlesEach),
    planned: plan.battlesEach,
    ...results,
    ...(modded && {
      comparison: {
        rules: stampOfRules(modded),
        edits: editsBetween(plain.rules, modded.rules),
        ...resultsOf(plan, modded, levels(tally[1]!), tally[1]!),
        change: resultsOf(plan, modded, changes(tally), tally[2]!),
      },
    }),
  };
}
