import { SCOPES } from '../state/declarations.js';
import { holdersOf } from '../state/holders.js';
import type { Overwritten } from '../state/side.js';
import type { Chain } from '../vm/hooks.js';

/** Notes which of the mods' variables the `select` hooks overwrite, for a fork to put back. */
export function trackSelection(select: Chain): Chain {
  return (turn, self, move, detail) => {
    const { field } = turn;
    const { modVariables } = field.layout;
    const before = SCOPES.filter((scope) => modVariables[scope].length > 0).flatMap((scope) =>
      holdersOf(field, scope).map((holder, place) => ({ scope, holder, place, mods: holder.mods })),
    );
    select(turn, self, move, detail);
    const values = before
      .filter(({ holder, mods }) => holder.mods !== mods)
      .flatMap(({ scope, holder, place, mods }) =>
        modVariables[scope]
          .filter(({ index }) => holder.mods[index] !== mods[index])
          .map(({ name, index }): Overwritten => [name, place, mods[index]!]),
      );
    self.side.selection = values.length > 0 ? { turn: field.turn, values } : undefined;
  };
}
