import { Sets, type PokemonSet } from '@pkmn/sets';
import { hiddenPowerType, hpDv, isShiny } from '../data/dvs.js';
import type { Member, Team } from '../data/member.js';
import { MAX_EV, toEv } from './stats.js';

type ShowdownSpread = PokemonSet['evs'];

/** A Showdown paste that reads back with the same stats. The format has no way to state PP Ups. */
export function formatTeam(team: Team): string {
  return team.map(formatMember).join('\n');
}

function formatMember(member: Member): string {
  const { species, nickname, item, level, happiness, dvs } = member;
  const paste = Sets.exportSet({
    species,
    name: nickname,
    item,
    level,
    happiness,
    shiny: isShiny(dvs),
    evs: toEvs(member.statExp),
    ivs: toSpread([hpDv(dvs), dvs.attack, dvs.defense, dvs.speed, dvs.special].map((dv) => dv * 2 + 1)),
    moves: member.moves.map((move) => (move === 'Hidden Power' ? `${move} [${hiddenPowerType(dvs)}]` : move)),
  });
  const lines = paste.trimEnd().split('  \n');
  // Showdown leaves full happiness out, but beside Frustration silence means none.
  if (happiness === 255 && member.moves.includes('Frustration')) lines.splice(1, 0, `Happiness: ${happiness}`);
  return `${lines.join('\n')}\n`;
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
