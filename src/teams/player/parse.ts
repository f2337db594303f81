import { isRecord } from '../../data/json.js';
import type { Dvs } from '../../data/member.js';
import type { Content } from '../../data/rows.js';
import { checkStats } from '../build.js';
import type { DraftMember } from '../draft.js';
import { checkingMember } from '../errors.js';
import { onlyTeam, parseTeams, readDrafts } from '../parse.js';
import { type ChosenDvs, type Resolved, resolveMember } from '../resolve.js';
import { hasStatExpAsEvs } from '../training.js';
import { CARRIED_FIELDS, type Player, type StatedMember } from './player.js';

/** As a paste's `DVs:` line and as JSON name each. */
const DV_KEYS: Readonly<Record<keyof Dvs, readonly string[]>> = {
  attack: ['atk', 'attack'],
  defense: ['def', 'defense'],
  speed: ['spe', 'speed'],
  special: ['spa', 'spd', 'special'],
};

/**
 * Reads one team from a paste, a packed team or JSON, and keeps only what it states. What a team has no place for,
 * such as badges or a Pokémon's HP, is checked when a story battle is made of it.
 */
export function parsePlayer(content: Content, text: string): Player {
  onlyTeam(parseTeams(content, text));
  const { members, boxed = [], belongings } = readDrafts(content, text).find((team) => team.members.length > 0)!;
  const chosen: ChosenDvs = new Map();
  const hasStatExp = members.some(hasStatExpAsEvs);
  const state = (draft: DraftMember, slot: number): StatedMember =>
    checkingMember({ ...draft, slot, species: draft.stated.species }, () =>
      keepStated(draft.stated, resolveMember(content, draft, chosen, hasStatExp)),
    );
  return { party: members.map(state), boxed: boxed.map(state), ...belongings };
}

function keepStated(stated: DraftMember['stated'], { member, claims }: Resolved): StatedMember {
  const has = (...fields: string[]): boolean => fields.some((field) => stated[field] !== undefined);
  const dvs = statedDvs(stated, member.dvs);
  const clues = Object.assign({}, ...claims.map(({ clue }) => clue)) as StatedMember['clues'];
  const fields = {
    nickname: member.nickname,
    level: has('level') ? member.level : undefined,
    item: member.item,
    ability: has('ability') ? member.ability : undefined,
    dvs,
    clues: claims.length > 0 && Object.keys(dvs ?? {}).length < Object.keys(DV_KEYS).length ? clues : undefined,
    statExp: has('statExp', 'evs') ? member.statExp : undefined,
    happiness: has('happiness') ? member.happiness : undefined,
    ppUps: has('ppUps', 'movePpUps') ? member.ppUps : undefined,
    movePpUps: member.movePpUps,
    stats: has('storedStats') ? member.stats : has('stats') ? checkStats(stated.stats, 'stats') : undefined,
    properties: member.properties,
    ...Object.fromEntries([...CARRIED_FIELDS, 'box'].map((field) => [field, stated[field]])),
  };
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { species: member.species, moves: member.moves, ...Object.fromEntries(present) };
}

/** Exporters leave the best IVs off their line, so IVs state all four DVs. DVs state only those that they name. */
function statedDvs({ ivs, dvs }: DraftMember['stated'], resolved: Dvs): Partial<Dvs> | undefined {
  if (isRecord(ivs) && Object.keys(ivs).length > 0) return resolved;
  if (!isRecord(dvs)) return undefined;
  const isNamed = ([stat]: [string, number]): boolean => DV_KEYS[stat as keyof Dvs].some((key) => key in dvs);
  return Object.fromEntries(Object.entries(resolved).filter(isNamed));
}
