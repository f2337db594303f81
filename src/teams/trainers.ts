import { levelUpMoves } from '../data/learnset.js';
import type { MemberSpec } from '../data/member.js';
import { suggest } from '../data/names.js';
import type { Content, TrainerMember, TrainerRow } from '../data/rows.js';
import { quote } from '../data/text.js';
import { splitOrdinal } from '../data/trainer-table.js';
import { buildTeam } from './build.js';
import { TeamError } from './errors.js';
import { withOrigin } from './origin.js';
import type { NamedTeam } from './parse.js';

/** The cartridge gives a trainer's Pokémon no training, and the happiness of one just caught. */
export const UNTRAINED = { statExp: [0, 0, 0, 0, 0], happiness: 70 };

/** The party of `Whitney`, or of `Joey#3`: the third with that name, in the game's order. */
export function trainerTeam(content: Content, name: string): NamedTeam {
  const team = teamOf(content, findTrainer(content, name));
  withOrigin(team.members, (other) => trainerTeam(other, name).members);
  return team;
}

export function teamOf(content: Content, trainer: TrainerRow): NamedTeam {
  const party = trainer.party.map((member) => complete(content, trainer, member));
  return Object.freeze({ name: `${trainer.class} ${trainer.name}`, members: buildTeam(content, party) });
}

function complete(content: Content, trainer: TrainerRow, member: TrainerMember): MemberSpec {
  const { species, level, statExp = UNTRAINED.statExp, happiness = UNTRAINED.happiness } = member;
  const moves = member.moves ?? levelUpMoves(content.species.get(species), level);
  if (moves.length === 0)
    throw new TeamError(`${trainer.name}'s ${species} learns no move by level ${level}. Give it "moves" in the mod.`);
  const dvs = { ...content.trainerClass.get(trainer.trainerClass).dvs, ...member.dvs };
  return { ...member, moves, dvs, statExp, happiness, ppUps: 0 };
}

/** Unlike the table's own look-up, this refuses a name that several share, and lists them. */
export function findTrainer(content: Content, reference: string): TrainerRow {
  const { name, ordinal } = splitOrdinal(reference);
  const parties = content.trainer.namesakes(name);
  if (parties.length === 0) {
    const names = content.trainer.all.map((trainer) => trainer.name);
    throw new TeamError(`There is no trainer ${quote(name)}.${suggest(name, names)}`);
  }
  const trainer = parties[(ordinal ?? 1) - 1];
  if (trainer && (ordinal !== undefined || parties.length === 1)) return trainer;

  const problem = trainer
    ? `${parties.length} teams go by ${quote(name)}.`
    : `There is no trainer ${quote(reference)}.`;
  const forms = parties.map((party, index) => `\n  trainer:${name}#${index + 1}  ${describe(party)}`);
  throw new TeamError(`${problem} Choose one:${forms.join('')}`);
}

function describe(trainer: TrainerRow): string {
  return `${trainer.class}: ${trainer.party.map(({ species, level }) => `${species} L${level}`).join(', ')}`;
}
