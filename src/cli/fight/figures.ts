import type { Estimate, Fight, FightResults, LeadResults } from '../../index.js';
import { oneLine } from '../../render/words.js';
import { count } from '../layout.js';
import {
  type Fact,
  intervalText,
  type Measure,
  PERCENT,
  playedText,
  TENTHS,
  valueText,
  withRulesFacts,
} from '../simulate/figures.js';

type FightMeasure = Measure<FightResults>;

/** A heading, and the measures under it. */
export interface Block {
  readonly title: string;
  readonly measures: readonly FightMeasure[];
}

const CAUSES_SHOWN = 2;
const HEALING = {
  never: 'no, unless --heal asks for it',
  first: 'before the first opponent',
  each: 'before each opponent',
};

/** What each goal counts as success, and what a sentence calls it. */
const AIMS = {
  win: { label: 'Win', rate: 'winRate', count: 'wins', verb: 'wins' },
  flawless: { label: 'Win with nobody fainting', rate: 'flawlessRate', count: 'flawless', verb: 'has no faint in' },
  catch: { label: 'Catch', rate: 'catchRate', count: 'caught', verb: 'catches it in' },
} as const;

type Aim = (typeof AIMS)[keyof typeof AIMS];

const percent = (estimate: Estimate): string => valueText(estimate, PERCENT);
const armsOf = (run: Fight): FightResults[] => (run.comparison ? [run, run.comparison] : [run]);
const aimsOf = ({ goal, caught }: Fight): Aim[] => [
  ...(goal === 'catch' || caught > 0 ? [AIMS.catch] : []),
  AIMS.win,
  AIMS.flawless,
];

export const titleOf = ({ opponents }: Fight): string =>
  oneLine(`Against ${opponents.map(({ name }) => name).join(', ')}`);

function aimMeasure(aim: Aim, label: string = aim.label, lead = 0): FightMeasure {
  const estimate = ({ leads }: FightResults): Estimate => leads[lead]![aim.rate];
  return { label, unit: PERCENT, estimate, count: ({ leads }) => leads[lead]![aim.count] };
}

export function mainMeasures(run: Fight): FightMeasure[] {
  const ifSeen = (label: string, count: 'fled' | 'turnLimits', rate: 'fledRate' | 'turnLimitRate'): FightMeasure[] =>
    armsOf(run).some((results) => results[count] > 0)
      ? [{ label, unit: PERCENT, estimate: (results) => results[rate], count: (results) => results[count] }]
      : [];
  const usedItems = run.items.flatMap(({ name }, at): FightMeasure[] => {
    const estimate = ({ items }: FightResults): Estimate => items[at]!.used;
    const isUsed = armsOf(run).some((results) => estimate(results).value >= 0.05);
    return isUsed ? [{ label: oneLine(`${name} used`), unit: TENTHS, estimate }] : [];
  });
  return [
    ...aimsOf(run).map((aim) => aimMeasure(aim)),
    ...ifSeen('One side flees', 'fled', 'fledRate'),
    ...ifSeen('Stopped at the turn limit', 'turnLimits', 'turnLimitRate'),
    { label: 'Turns', unit: TENTHS, estimate: ({ length }) => length },
    ...usedItems,
  ];
}

export function opponentBlocks({ opponents }: Fight): Block[] {
  const measures = opponents.map(({ name }, at): FightMeasure => {
    return {
      label: oneLine(name),
      unit: PERCENT,
      estimate: (results) => results.opponents[at]!.winRate,
      count: (results) => results.opponents[at]!.wins,
    };
  });
  return opponents.length > 1 ? [{ title: 'Gets past', measures }] : [];
}

export function leadBlocks(run: Fight): Block[] {
  const aims = run.goal === 'catch' ? [AIMS.catch] : [AIMS.win, AIMS.flawless];
  return (run.leads.length > 1 ? aims : []).map((aim) => ({
    title: `${aim.label}, by lead`,
    measures: run.leads.map(({ lead }, at) => aimMeasure(aim, oneLine(lead.name), at)),
  }));
}

export function faintBlock({ pokemon }: Fight): Block {
  const measures = pokemon.map(({ name, species, level }, slot): FightMeasure => {
    const label = oneLine(`${name} (${name.startsWith(species) ? '' : `${species} `}L${level})`);
    return {
      label,
      unit: PERCENT,
      estimate: (results) => results.pokemon[slot]!.faintRate,
      count: (results) => results.pokemon[slot]!.faints,
    };
  });
  return { title: 'Faints', measures };
}

/** A sentence for each Pokémon that ever fainted. */
export function causeSentences({ pokemon }: LeadResults): string[] {
  return pokemon.flatMap(({ name, causes }) => {
    const told = causes.slice(0, CAUSES_SHOWN).map(({ cause, share }) => `${cause}, ${Math.round(100 * share.value)}%`);
    return told.length > 0 ? oneLine(`${name} falls to ${told.join('; or ')}.`) : [];
  });
}

/** Another lead, if its interval lies above the figure of the party as it stands. */
export function betterLead(run: Fight): LeadResults | undefined {
  const { rate } = AIMS[run.goal];
  const best = run.leads.reduce((best, next) => (next[rate].value > best[rate].value ? next : best));
  return (best[rate].interval?.[0] ?? 0) > run[rate].value + 1e-6 ? best : undefined;
}

/** The answer, in a few sentences. */
export function verdictOf(run: Fight): string[] {
  const { goal, lead, ballsToCatch, comparison, bag, opponents } = run;
  const { rate, verb } = AIMS[goal === 'catch' ? goal : 'win'];
  const aim = AIMS[goal];
  const better = betterLead(run);
  const isWild = opponents.at(-1)!.name.startsWith('wild ');
  const sentences = [
    `With ${lead.name} leading, the party ${verb} ${percent(run[rate])} of battles (${intervalText(run[rate], PERCENT)})` +
      (goal === 'catch' ? '.' : `, and ${percent(run.flawlessRate)} with nobody fainting.`),
    comparison && `With the mod it ${verb} ${percent(comparison[rate])}.`,
    ballsToCatch &&
      `A catch takes ${valueText(ballsToCatch.mean, TENTHS)} balls on average: half take no more than ` +
        `${ballsToCatch.median}, and nine in ten no more than ${ballsToCatch.ninthDecile}.`,
    better && `${better.lead.name} looks the better lead: it ${aim.verb} ${percent(better[aim.rate])}.`,
    isWild && Object.keys(bag).length === 0 && 'For the chance to catch it, add --goal catch.',
  ];
  return sentences.flatMap((sentence) => (sentence ? oneLine(sentence) : []));
}

export interface Line {
  readonly title: string;
  readonly sentences: readonly string[];
}

export function linesOf(run: Fight): Line[] {
  const lineOf = (results: LeadResults | undefined, rules = ''): Line[] => {
    if (!results?.line.length) return [];
    const title = `The usual ${run.goal === 'catch' ? 'catch' : 'win'} with ${results.lead.name} leading${rules}`;
    return [{ title: oneLine(title), sentences: results.line.map(oneLine) }];
  };
  return [...lineOf(run), ...lineOf(betterLead(run)), ...lineOf(run.comparison, ', with the mod')];
}

/** How to watch what goes wrong: a sentence's start, and the options to add. */
export function replayHints(run: Fight): Fact[] {
  const seed = /^[\w.-]+$/.test(run.seed) ? run.seed : JSON.stringify(run.seed);
  const hintOf = ({ firstLoss, firstFaint }: LeadResults, how: string): Fact[] => {
    const index = firstLoss ?? firstFaint;
    const what = firstLoss === null ? 'a faint' : run.goal === 'catch' ? 'a failed catch' : 'a loss';
    return index === null
      ? []
      : [[`To watch ${what}, run this again ${how}with`, oneLine(`--seed ${seed} --replay ${index}`)]];
  };
  if (!run.comparison) return hintOf(run, '');
  return [
    ...hintOf(run, 'without --compare-mod, and '),
    ...hintOf(run.comparison, 'with --mod for --compare-mod, and '),
  ];
}

export function factsOf(run: Fight): Fact[] {
  const { leads, bot, goal, badges, bag, opponents } = run;
  const items = Object.entries(bag).map(([name, amount]) => `${name} ×${amount}`);
  const foes = opponents[0]!.party.map(({ species, level }) => `${species} L${level}`);
  return withRulesFacts(run, [
    ['Foes', opponents.length === 1 ? foes.join(', ') : undefined],
    ['Battles', `${playedText(run)}${leads.length > 1 ? ` for each of ${count(leads.length, 'lead')}` : ''}`],
    ['Lead', leads.length > 1 ? `${run.lead.name}, as the party stands (--lead picks another)` : run.lead.name],
    ['Played by', bot.startsWith('planner') ? `${bot}, with the goal "${goal}"` : bot],
    ['Badges', badges.join(', ') || 'none'],
    ['Style', run.style],
    ['Time', run.timeOfDay],
    ['Items', items.join(', ') || 'none, unless --bag allows them'],
    ['Healed', HEALING[run.heal]],
  ]);
}
