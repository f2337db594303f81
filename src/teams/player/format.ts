import type { Content } from '../../data/rows.js';
import { buildMember } from '../build.js';
import { formatMember } from '../format.js';
import { briefly, type Player, type StatedMember, toMemberSpec } from './player.js';

/** A save as JSON that reads back as the same player. */
export function playerToJson(content: Content, { party, boxed, badges, style, bag }: Player): object {
  const toJson = (stated: StatedMember): object => {
    const { box, species, nickname: name = species.toUpperCase(), ...rest } = stated;
    return { box, species, name, ...rest, stats: buildMember(content, toMemberSpec(stated)).stats };
  };
  const members = party.map((member) => toJson({ ...member, box: undefined }));
  return { teams: [members], boxed: boxed.map(toJson), badges, style, bag };
}

/** A save as a paste that reads back as the same party. The rest of it is in comments. */
export function formatPlayer(
  content: Content,
  { party, boxed, badges = [], style, bag = {} }: Required<Player>,
): string {
  const sets = party.map((stated) =>
    formatMember(content, buildMember(content, toMemberSpec(stated)), carried(stated)),
  );
  const boxes = [...new Set(boxed.map(({ box }) => box))].map((box) => [
    `Box ${box}`,
    boxed.filter((member) => member.box === box).map(briefly),
  ]);
  const lists = [
    ['Badges', badges],
    ['Battle style', [style]],
    ['Bag', Object.entries(bag).map(([item, count]) => `${count} ${item}`)],
    ...boxes,
  ] as [string, readonly string[]][];
  return [...sets, lists.map(([label, list]) => `// ${label}: ${list.join(', ') || 'none'}`).join('\n')].join('\n');
}

function carried({ exp, traded, hp, stats, status, sleepCounter, pp }: StatedMember): string[] {
  const lines = {
    Exp: exp,
    Traded: traded ? 'Yes' : undefined,
    'Current HP': hp === stats?.[0] ? undefined : hp,
    Status: status,
    'Sleep Counter': sleepCounter,
    PP: pp?.join(' / '),
  };
  return Object.entries(lines).flatMap(([label, value]) => (value === undefined ? [] : `${label}: ${value}`));
}
