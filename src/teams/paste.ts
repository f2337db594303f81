import type { Content } from '../data/rows.js';
import { quote } from '../data/text.js';
import { checkMoves, checkPartySize, moveField } from './build.js';
import { checkName } from './checks.js';
import { checkTeamCount, type DraftMember, type DraftTeam } from './draft.js';
import { checkingMember, FieldError, TeamError } from './errors.js';
import { MAX_LINE_LENGTH } from './limits.js';
import { BARS_PER_MEMBER, readPacked } from './packed.js';
import { adviseOnLabel, findField, splitLabel } from './paste-fields.js';
import { readHeading, type Heading } from './paste-heading.js';
import { isSpecies, splitHiddenPower } from './spelling.js';

/** All of `=== [format] Name ===` but the name. */
const TITLE_FRAME = /^=+ ?(?:\[[^\]]*\])?|(?<!=)=+$/g;
const BULLET = /^(?:[\p{Pd}−~•◦‣▪●·*+]|\d[.)]) ?/u;
/** Markdown headings, rules drawn across the page, and the bare bullet that Showdown writes for an empty move slot. */
const DECORATION = /^(?:#|[\p{Pd}~*_= ]+$)/u;

interface OpenMember extends DraftMember {
  readonly moves: string[];
  readonly fieldLines: Map<string, number>;
}

/**
 * Reads Showdown's text formats: pastes, packed lines and backups of either. Blank lines carry no meaning,
 * since copying adds and drops them. `Sets.importSet` will not do: it skips what it does not know.
 */
export function readPaste(content: Content, text: string): DraftTeam[] {
  const reader = new PasteReader(content);
  for (const [index, line] of text.split('\n').entries()) {
    if (line.length > MAX_LINE_LENGTH) {
      throw new TeamError(`A line holds at most ${MAX_LINE_LENGTH} characters. Is this a team file?`, index + 1);
    }
    const tidy = line.trim().replace(/\s+/g, ' ');
    if (tidy !== '') reader.read(tidy, index + 1);
  }
  return reader.teams;
}

class PasteReader {
  readonly teams: DraftTeam[] = [];
  #team: DraftTeam | undefined;
  #member: OpenMember | undefined;

  constructor(private readonly content: Content) {}

  read(text: string, line: number): void {
    if (text.startsWith('===') && /[^= ]/.test(text)) {
      this.#team = this.#addTeam({ name: text.replace(TITLE_FRAME, '').trim(), line, members: [] });
    } else if (text.split('|').length > BARS_PER_MEMBER) {
      this.#addPacked(text, line);
    } else if (this.#isNicknamedHeading(text)) {
      this.#addMember(readHeading(this.content, text), line);
    } else if (!DECORATION.test(text)) {
      this.#readPlainLine(text, line);
    }
  }

  /** Asked early, because a nickname can make a heading look like any other kind of line. */
  #isNicknamedHeading(text: string): boolean {
    if (!text.includes('(')) return false;
    const { nickname, species } = readHeading(this.content, text);
    return nickname !== undefined && isSpecies(this.content, species);
  }

  #readPlainLine(text: string, line: number): void {
    if (BULLET.test(text)) return this.#addMove(text.replace(BULLET, ''), line);
    const [label, value = ''] = splitLabel(text) ?? [];
    const field = label && findField(label);
    if (field) return this.#addField(field.key, () => field.read(value), line);
    if (text.includes('|')) return this.#addPacked(text, line);

    const heading = readHeading(this.content, text);
    if (!isSpecies(this.content, heading.species)) {
      if (label !== undefined) this.#refuse(`${quote(text)} is not a line of a team.${adviseOnLabel(label)}`, line);
      if (this.#isMove(text)) this.#refuse(`write the move ${quote(text)} with "- " before it.`, line);
    }
    this.#addMember(heading, line);
  }

  #isMove(text: string): boolean {
    return this.content.move.find(text) !== undefined || splitHiddenPower(this.content, text).type !== undefined;
  }

  #addTeam(team: DraftTeam): DraftTeam {
    checkTeamCount(this.teams.push(team), team.line);
    this.#member = undefined;
    return team;
  }

  #addPacked(text: string, line: number): void {
    const packed = readPacked(text, line);
    checkPartySize(packed.members.length, line);
    // A title directly above a packed line is that team's.
    const title = this.#team?.members.length === 0 ? this.teams.pop()?.name : undefined;
    this.#addTeam({ ...packed, name: packed.name ?? title });
    this.#team = undefined;
  }

  #addMember(heading: Heading, line: number): void {
    const moves: string[] = [];
    this.#team ??= this.#addTeam({ line, members: [] });
    this.#member = { stated: { ...heading, moves }, moves, unlistedEv: 0, line, fieldLines: new Map() };
    const size = this.#team.members.push(this.#member);
    // An unknown name may be a stray line and no Pokémon at all, so it is refused before it is counted.
    if (!isSpecies(this.content, heading.species)) {
      this.#edit(line, () => checkName(this.content.species, heading.species));
    }
    checkPartySize(size, line);
  }

  #addMove(name: string, line: number): void {
    this.#edit(line, ({ moves, fieldLines }) => {
      fieldLines.set(moveField(moves.length), line);
      moves.push(name);
      checkMoves(moves);
    });
  }

  #addField(key: string, read: () => unknown, line: number): void {
    this.#edit(line, ({ stated, fieldLines }) => {
      if (stated[key] !== undefined) throw new FieldError(key, `${key} is stated twice. Remove one.`);
      stated[key] = read();
      fieldLines.set(key, line);
    });
  }

  #refuse(problem: string, line: number): void {
    if (!this.#member) throw new TeamError(problem, line);
    this.#edit(line, () => {
      throw new FieldError('line', problem);
    });
  }

  #edit(line: number, change: (member: OpenMember) => void): void {
    const member = this.#member;
    if (!member) throw new TeamError('This line belongs to no Pokémon. Name a species above it.', line);
    const slot = this.#team!.members.length - 1;
    checkingMember({ slot, species: member.stated.species, line }, () => change(member));
  }
}
