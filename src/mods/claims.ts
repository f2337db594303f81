import { ModError } from '../data/errors.js';

/** The id under which the game registers itself. Every mod builds on it. */
export const GAME_ID = 'gen2';

/** A mod as the registries know it. */
export interface Author {
  readonly id: string;
  /** The ids of all the mods that it depends on, directly or not. */
  readonly dependsOn: ReadonlySet<string>;
}

/** Who set what. A mod may overrule the game and its own dependencies; any other overlap is a conflict. */
export class Claims {
  readonly #owners: Map<string, string>;

  constructor(from?: Claims) {
    this.#owners = new Map(from && from.#owners);
  }

  /** `subject` is both the key and the words of the refusal, such as `effect byte 0xF0`. */
  claim(subject: string, author: Author): void {
    const owner = this.#owners.get(subject) ?? GAME_ID;
    if (owner !== GAME_ID && owner !== author.id && !author.dependsOn.has(owner)) {
      const advice = `Change one of them, or list "${owner}" in the dependencies of "${author.id}".`;
      throw new ModError('duplicate_claim', author.id, `${subject} is already claimed by mod "${owner}". ${advice}`);
    }
    this.#owners.set(subject, author.id);
  }

  ownerOf(subject: string): string {
    return this.#owners.get(subject) ?? GAME_ID;
  }
}
