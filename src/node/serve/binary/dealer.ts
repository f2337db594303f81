import { Gen2Error } from '../../../data/errors.js';
import type { Team } from '../../../data/member.js';
import type { Rules } from '../../../mods/rules.js';
import type { SideIndex } from '../../../state/declarations.js';
import type { Prng } from '../../../state/generator.js';
import type { Catalogue } from '../catalogue.js';
import type { Setup } from '../match.js';
import { Actions } from './actions.js';
import { randomTeams } from './random-teams.js';
import type { Opening } from './requests.js';

/** Sets up each new battle of a batch. */
export interface Dealer {
  readonly sides: readonly SideIndex[];
  readonly actions: Actions;
  readonly deal: Draw<Setup>;
}

type Draw<T> = (prng: Prng) => T;

function drawFrom<T>(pool: readonly T[]): Draw<T> {
  return (prng) => pool[prng.nextBelow(pool.length)]!;
}

function linkDealer(rules: Rules, catalogue: Catalogue, opening: Opening): Dealer {
  const { sides, opponent } = catalogue.seating(opening.opponent, opening.side);
  const { teams: pools = [null, null], turnLimit } = opening;
  const random = randomTeams(rules);
  const draws = pools.map((pool, side): Draw<Team> =>
    pool ? drawFrom(pool.flatMap((source, at) => catalogue.teams(source, `teams.${side}.${at}`))) : random,
  );
  function deal(prng: Prng): Setup {
    const teams = draws.map((draw) => draw(prng));
    return { sides, opponent, start: (seed) => rules.createBattle({ teams, seed, turnLimit }) };
  }
  return { sides, actions: new Actions([]), deal };
}

export function dealerOf(rules: Rules, catalogue: Catalogue, opening: Opening): Dealer {
  const { stories, teams, opponent, side, turnLimit } = opening;
  if (!stories) return linkDealer(rules, catalogue, opening);
  if ((teams ?? opponent ?? side) !== undefined)
    throw new Gen2Error('invalid_request', '"stories" takes the place of "teams", "opponent" and "side".');
  const setups = stories.map((story, at) => catalogue.story(story, turnLimit, `stories.${at}`));
  return { sides: [0], actions: new Actions(setups.map((setup) => setup.start(0))), deal: drawFrom(setups) };
}
