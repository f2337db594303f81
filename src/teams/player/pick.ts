import { MAX_PARTY } from '../../data/member.js';
import { suggest, toId } from '../../data/names.js';
import { quote } from '../../data/text.js';
import { splitOrdinal } from '../../data/trainer-table.js';
import { TeamError } from '../errors.js';
import { briefly, type StatedMember } from './player.js';

interface Owned<T> {
  readonly party: readonly T[];
  readonly boxed: readonly T[];
}

/** The same player with this party, in this order. A name is a nickname or a species, with `#2` for the second so named. */
export function pickParty<P extends Owned<StatedMember>>(player: P, names: readonly string[]): P {
  if (names.length === 0 || names.length > MAX_PARTY)
    throw new TeamError(`A party has 1 to ${MAX_PARTY} Pokémon, but ${names.length} are named.`);
  const party: StatedMember[] = [];
  for (const name of names) {
    const member = findMember(player, name);
    if (party.includes(member)) throw new TeamError(`${describe(member)} is named twice. Name it once.`);
    party.push(member);
  }
  return { ...player, party, boxed: player.boxed.filter((member) => !party.includes(member)) };
}

function findMember({ party, boxed }: Owned<StatedMember>, reference: string): StatedMember {
  const { name, ordinal } = splitOrdinal(reference);
  const owned = [...party, ...boxed];
  const namesakes = owned.filter((member) => namesOf(member).map(toId).includes(toId(name)));
  if (namesakes.length === 0) {
    const advice = suggest(name, owned.flatMap(namesOf)) || ` The party is ${party.map(describe).join(', ')}.`;
    throw new TeamError(`There is no Pokémon called ${quote(name)}.${advice}`);
  }
  const inParty = namesakes.filter((member) => party.includes(member));
  const meant = ordinal !== undefined ? [namesakes[ordinal - 1]] : inParty.length > 0 ? inParty : namesakes;
  if (meant.length === 1 && meant[0]) return meant[0];
  const problem = meant[0] ? `${namesakes.length} Pokémon go by ${quote(name)}.` : `There is no ${quote(reference)}.`;
  const forms = namesakes.map((member, index) => `\n  ${name}#${index + 1}  ${describe(member)}`);
  throw new TeamError(`${problem} Choose one:${forms.join('')}`);
}

function namesOf({ nickname, species }: StatedMember): string[] {
  return nickname ? [nickname, species] : [species];
}

function describe(member: StatedMember): string {
  return member.box ? `${briefly(member)} in box ${member.box}` : briefly(member);
}
