import { MAX_PARTY } from '../data/member.js';
import type { Content } from '../data/rows.js';
import { quote } from '../data/text.js';
import { checkMoves, checkPartySize, moveField } from './build.js';
import { checkName } from './checks.js';
import { checkTeamCount, reasonToSkip, type DraftMember, type DraftTeam } from './draft.js';
import { checkingMember, FieldError, TeamError } from './errors.js';
import { MAX_LINE_LENGTH } from './limits.js';
import { BARS_PER_MEMBER, hasTitle, isUnreadPacked, readPacked } from './packed.js';
import { Comments } from './paste-comments.js';
import { adviseOnLabel, findField, type PasteField, splitStatements } from './paste-fields.js';
import { readHeading, type Heading } from './paste-heading.js';
import { isSpecies, splitHiddenPower } from './spelling.js';

/** All of `=== [format] Name ===` but the name. */
const TITLE_FRAME = /^=+ ?(?:\[[^\]]*\])?|(?<!=)=+$/g;
const TITLE_FORMAT = /^=+ ?\[([^\]]*)\]/;
const BULLET = /^(?:[\p{Pd}−~•◦‣▪●·*+]|\d[.)]|Move:) ?/u;
const COMMENT = /^(?:\/\/+|#+) ?/;
/** Rules drawn across the page, and the bare bullet that Showdown writes for an empty move slot. */
const DECORATION = /^[\p{Pd}~*_= ]+$/u;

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
    if (line.length > MAX_LINE_LENGTH && !isUnreadPacked(line)) {
      throw new TeamError(`A line holds at most ${MAX_LINE_LENGTH} characters. Is this a team file?`, index + 1);
    }
    const tidy = line.trim().replace(/\s+/g, ' ');
    if (tidy !== '') reader.read(tidy, index + 1);
  }
  reader.comments.endTeam();
  return reader.teams;
}

class PasteReader {
  readonly teams: DraftTeam[] = [];
  readonly comments = new Comments();
  #team: DraftTeam | undefined;
  #member: OpenMember | undefined;

  constructor(private readonly content: Content) {}

  read(text: string, line: number): void {
    if (text.startsWith('===') && /[^= ]/.test(text)) {
      this.comments.endTeam();
      const unread = reasonToSkip(TITLE_FORMAT.exec(text)?.[1]);
      this.#team = this.#addTeam({ name: text.replace(TITLE_FRAME, '').trim(), line, members: [], unread });
    } else if (this.#isComment(text)) {
      const { species } = readHeading(this.content, text.replace(COMMENT, ''));
      this.comments.add(text, line, isSpecies(this.content, species));
    } else if (this.#team?.unread && !hasTitle(text)) {
      return;
    } else if (text.split('|').length > BARS_PER_MEMBER || hasTitle(text)) {
      this.#addPacked(text, line);
    } else if (this.#isNicknamedHeading(text)) {
      this.#addMember(readHeading(this.content, text), line);
    } else if (!DECORATION.test(text)) {
      this.#readPlainLine(text, line);
    }
  }

  /** A nickname may start as a comment does, but for the space. */
  #isComment(text: string): boolean {
    return /^(?:\/\/|#+ )/.test(text) || (text.startsWith('#') && !this.#isNicknamedHeading(text));
  }

  /** Asked early, because a nickname can make a heading look like any other kind of line. */
  #isNicknamedHeading(text: string): boolean {
    if (!text.includes('(')) return false;
    const { nickname, species } = readHeading(this.content, text);
    return nickname !== undefined && isSpecies(this.content, species);
  }

  #readPlainLine(text: string, line: number): void {
    if (BULLET.test(text)) return this.#addMove(text.replace(BULLET, ''), line);
    const statements = splitStatements(text);
    const label = statements?.find(([each]) => !findField(this.content, each))?.[0];
    if (statements && label === undefined) {
      for (const [each, value] of statements) this.#addField(findField(this.content, each)!, value, line);
      return;
    }
    if (text.includes('|')) return this.#addPacked(text, line);

    const heading = readHeading(this.content, text);
    if (!isSpecies(this.content, heading.species)) {
      if (label !== undefined)
        this.#refuse(`${quote(text)} is not a line of a team.${adviseOnLabel(this.content, label)}`, line);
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
    if (packed.members.length > 0) checkPartySize(packed.members.length, line);
    this.comments.endTeam();
    // A title directly above a packed line is that team's.
    const title =
      this.#team?.members.length === 0 && !this.#team.unread && packed.name === undefined
        ? this.teams.pop()?.name
        : undefined;
    this.#addTeam({ ...packed, name: packed.name ?? title });
    this.#team = undefined;
  }

  #addMember(heading: Heading, line: number): void {
    const moves: string[] = [];
    this.comments.beforeMember();
    this.#team ??= this.#addTeam({ line, members: [] });
    this.#member = { stated: { ...heading, moves }, moves, unlistedEv: 0, line, fieldLines: new Map() };
    const size = this.#team.members.push(this.#member);
    // An unknown name may be a stray line and no Pokémon at all, so it is refused before it is counted.
    if (!isSpecies(this.content, heading.species)) {
      this.#edit(line, () => checkName(this.content.species, heading.species));
    }
    if (size > MAX_PARTY) this.comments.endTeam();
    checkPartySize(size, line);
  }

  #addMove(name: string, line: number): void {
    this.comments.beforeDetail(line);
    this.#edit(line, ({ moves, fieldLines }) => {
      fieldLines.set(moveField(moves.length), line);
      moves.push(name);
      checkMoves(moves);
    });
  }

  #addField(field: PasteField, text: string, line: number): void {
    this.comments.beforeDetail(line);
    this.#edit(line, ({ stated, fieldLines }) => {
      const { key } = field;
      const value = field.read(text);
      // Showdown's newer layout writes a neutral nature twice.
      if (stated[key] !== undefined && !(key === 'nature' && stated[key] === value))
        throw new FieldError(key, `${key} is stated twice. Remove one.`);
      stated[key] = value;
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
