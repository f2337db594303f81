import { quote } from '../data/text.js';
import { TeamError } from './errors.js';

interface Comment {
  readonly text: string;
  readonly line: number;
}

/** Comments say nothing of a team, but two kinds show that the lines around them do not mean what they seem to. */
export class Comments {
  /** Since the last line that counted. */
  #heading: Comment | undefined;
  #title: Comment | undefined;
  /** For each Pokémon of the open team, the `#` line above it. */
  #titles: (Comment | undefined)[] = [];

  /** `isHeading` if it would start a Pokémon, were it no comment. */
  add(text: string, line: number, isHeading: boolean): void {
    if (isHeading) this.#heading = { text, line };
    else if (text.startsWith('#')) this.#title ??= { text, line };
  }

  /** The moves under a heading that is commented out would otherwise go to the Pokémon above. */
  beforeDetail(line: number): void {
    if (this.#heading) {
      const { text, line: above } = this.#heading;
      throw new TeamError(
        `This line follows ${quote(text)}, which is commented out on line ${above}. Comment out all its lines, or none.`,
        line,
      );
    }
    this.#title = undefined;
  }

  beforeMember(): void {
    this.#titles.push(this.#heading ? undefined : this.#title);
    this.#heading = this.#title = undefined;
  }

  /** Titles that split the Pokémon into groups may be teams' names. A note on each of three or more is not. */
  endTeam(): void {
    const [first, ...rest] = this.#titles;
    const isNoteOnEach = rest.length > 1 && !rest.includes(undefined);
    const second = rest.find((title) => title && (/^#+ ?team\b/i.test(title.text) || (first && !isNoteOnEach)));
    this.#titles = [];
    this.#heading = this.#title = undefined;
    if (!second) return;
    throw new TeamError(
      `${quote(second.text)} may start another team. Write "=== Name ===" above each team, or start a note with "//".`,
      second.line,
    );
  }
}
