import { suggest, toId } from '../data/names.js';
import type { Content, TrainerRow } from '../data/rows.js';
import { quote } from '../data/text.js';
import { buildTeam } from './build.js';
import { TeamError } from './errors.js';
import type { NamedTeam } from './parse.js';

/** The cartridge gives a trainer's Pokémon no training, and the happiness of one just caught. */
const UNTRAINED = { statExp: [0, 0, 0, 0, 0], ppUps: 0, happiness: 70 };

/** The party of `Whitney`, or of `Joey#3`: the third with that name, in the game's order. */
export function trainerTeam(content: Content, name: string): NamedTeam {
  const trainer = findTrainer(content, name);
  const party = trainer.party.map((member) => ({ ...UNTRAINED, ...member }));
  return Object.freeze({ name: `${trainer.class} ${trainer.name}`, members: buildTeam(content, party) });
}

function findTrainer(content: Content, reference: string): TrainerRow {
  const ordinal = /#(\d+)$/.exec(reference.trim());
  const name = reference.trim().slice(0, ordinal?.index).trim();
  const parties = partiesOf(content, name);
  if (parties.length === 0) {
    const names = content.trainer.all.map((trainer) => trainer.name);
    throw new TeamError(`There is no trainer ${quote(name)}.${suggest(name, names)}`);
  }
  if (!ordinal && parties.length === 1) return parties[0]!;
  const trainer = ordinal && parties[Number(ordinal[1]) - 1];
  if (trainer) return trainer;

  const problem = ordinal
    ? `There is no trainer ${quote(reference)}.`
    : `${parties.length} teams go by ${quote(name)}.`;
  const forms = parties.map((party, index) => `\n  trainer:${name}#${index + 1}  ${describe(party)}`);
  throw new TeamError(`${problem} Choose one:${forms.join('')}`);
}

/** A class also finds its trainers, since the rival's only name is "?". */
function partiesOf(content: Content, name: string): TrainerRow[] {
  const id = toId(name);
  const named = content.trainer.all.filter((row) => [row.name, ...(row.aliases ?? [])].map(toId).includes(id));
  if (named.length > 0) return named;
  return content.trainer.all.filter((row) => toId(row.class) === id || toId(row.class + row.name) === id);
}

function describe(trainer: TrainerRow): string {
  return `${trainer.class}: ${trainer.party.map(({ species, level }) => `${species} L${level}`).join(', ')}`;
}
