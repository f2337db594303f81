import { Sets, type PokemonSet } from '@pkmn/sets';
import { hiddenPowerType, hpDv, isShiny } from '../data/dvs.js';
import { MAX_HAPPINESS, MAX_PP_UPS, type Member, type Team } from '../data/member.js';
import type { Content } from '../data/rows.js';
import { defaultHappiness } from './defaults.js';
import { MAX_EV, STAT_LABELS, toEv } from './stats.js';

type ShowdownSpread = PokemonSet['evs'];

const TRAINING_LABELS = ['HP', 'Atk', 'Def', 'Spe', 'Spc'];

/** A paste that reads back as the same team. Showdown reads it too, and skips the lines that are not its own. */
export function formatTeam(content: Content, team: Team): string {
  return team.map((member) => formatMember(content, member)).join('\n');
}

export function formatMember(content: Content, member: Member, moreLines: readonly string[] = []): string {
  const indented = [...ownLines(member), ...moreLines].map((line) => `  ${line}`);
  return `${[...showdownLines(content, member), ...indented].join('\n')}\n`;
}

function showdownLines(content: Content, member: Member): string[] {
  const { species, nickname, item, ability, level, happiness, dvs } = member;
  const { nature } = member.properties ?? {};
  const paste = Sets.exportSet({
    species,
    name: nickname,
    item,
    level,
    shiny: isShiny(dvs),
    evs: toEvs(member.statExp),
    ivs: toSpread([hpDv(dvs), dvs.attack, dvs.defense, dvs.speed, dvs.special].map((dv) => dv * 2 + 1)),
  });
  const [heading, ...details] = paste.trimEnd().split('  \n');
  return [
    heading!,
    ...(ability ? [`Ability: ${ability}`] : []),
    ...details,
    ...(happiness === MAX_HAPPINESS && defaultHappiness(content, member.moves) > 0 ? [] : [`Happiness: ${happiness}`]),
    ...(isNatureLine('nature', nature) ? [`${nature} Nature`] : []),
    ...member.moves.map((move) => `- ${move === 'Hidden Power' ? `${move} [${hiddenPowerType(dvs)}]` : move}`),
  ];
}

function ownLines({ dvs, statExp, stats, ppUps, movePpUps, properties = {} }: Member): string[] {
  const list = (values: readonly number[], labels: readonly string[]): string =>
    values.map((value, index) => `${value} ${labels[index]}`).join(' / ');
  return [
    ...Object.entries(properties).flatMap(([name, value]) => (isNatureLine(name, value) ? [] : `${name}: ${value}`)),
    ...(ppUps === MAX_PP_UPS ? [] : [`PP Ups: ${movePpUps?.join(' / ') ?? ppUps}`]),
    `Stats: ${list(stats, STAT_LABELS)}`,
    `DVs: ${list([dvs.attack, dvs.defense, dvs.speed, dvs.special], TRAINING_LABELS.slice(1))}`,
    `Stat Exp: ${list(statExp, TRAINING_LABELS)}`,
  ];
}

function isNatureLine(name: string, value: unknown): boolean {
  return name === 'nature' && typeof value === 'string' && /^[a-z]+$/i.test(value);
}

function toEvs(statExp: readonly number[]): ShowdownSpread | undefined {
  const evs = statExp.map(toEv);
  if (evs.every((ev) => ev === MAX_EV)) return undefined;
  // Zeros are left out, and no line at all means the maximum. Showdown's way to say "none" is 1 HP, which adds nothing.
  return toSpread(evs.some((ev) => ev > 0) ? evs : evs.with(0, 1));
}

function toSpread([hp, atk, def, spe, special]: number[]): ShowdownSpread {
  return { hp: hp!, atk: atk!, def: def!, spa: special!, spd: special!, spe: spe! };
}
