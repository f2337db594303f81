import { Battle } from '../../battle/battle.js';
import { redrawHidden } from '../../battle/fork.js';
import { offerChoices } from '../../battle/legal.js';
import type { Observation } from '../../battle/observation.js';
import type { RuleSet } from '../../battle/rule-set.js';
import { Gen2Error, messageOf, ModError, refuseOption } from '../../data/errors.js';
import type { MemberSpec } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import { isSeed, Prng, type Seed } from '../../state/generator.js';
import type { Profile } from '../../state/profile.js';
import { type Roster, rosterOf } from '../../state/roster.js';
import { dressActive, dressMember, dressSide } from './dress.js';
import { checkPool, Guesser, NO_POOL, type Pool } from './guesser.js';
import type { Shown } from './sets.js';
import { stage } from './stage.js';

export interface WorldsOptions {
  /** The team of the side that made the observation. */
  readonly team: readonly MemberSpec[];
  /** The teams that the foe's is guessed from. One team is one guess. The default is the species' learnsets. */
  readonly pool?: Pool;
}

const KEPT_ROSTERS = 16;

function shownOf({ foe, next }: Observation): (Shown | null)[] {
  return foe.party.map((pokemon, slot) => {
    if (!pokemon) return null;
    const { species, name, level, gender, moves, ability, item, itemSeen, hpPercent } = pokemon;
    // Only for the one that is in is it certain that a turn has ended since it was hurt.
    const lacksLeftovers = !itemSeen && slot === foe.active.slot && next === 'turn' && hpPercent < 100;
    return { species, name, level, gender, moves, ability, item, lacksLeftovers };
  });
}

/** What at least half of a team hold, as the foe's may. */
function usualItem({ team }: Roster): string | undefined {
  return team.find(({ item }) => 2 * team.filter((other) => other.item === item).length >= team.length)?.item;
}

const rosterFrom = (profiles: Profile[]): Roster => ({ team: profiles.map(({ member }) => member), profiles });

/** The battles that one observation could have come from. It holds nothing of the real one. */
export class Worlds {
  private readonly staged: Battle;
  private readonly drawParty: (prng: Prng) => Profile[];
  private legal: number;
  private readonly rosters: Roster[] = [];

  /** @internal */
  constructor(
    rules: RuleSet,
    private readonly observation: Observation,
    own: Roster,
    pool: Pool,
    withMods = true,
  ) {
    this.drawParty = Guesser.of(rules, pool).partiesFor(shownOf(observation), usualItem(own));
    // Any party of the right size will do until the first guess.
    const foe = rosterFrom(observation.foe.party.map(() => own.profiles[0]!));
    this.staged = observation.side === 0 ? new Battle(rules, own, foe) : new Battle(rules, foe, own);
    stage(this.staged.field, observation, withMods);
    this.legal = observation.mask.reduce<number>((legal, isLegal, choice) => legal | (isLegal << choice), 0);
  }

  /** A battle with a guess at the foe and at every hidden counter. With `into`, that battle is reused. */
  draw(seed: Seed, into?: Battle): Battle {
    if (!isSeed(seed)) refuseOption('draw needs a seed, which is a string or a number.');
    return this.drawWith(new Prng().seed(seed, ' world'), into);
  }

  /** @internal */
  drawWith(prng: Prng, into: Battle | undefined): Battle {
    const { staged, observation } = this;
    const world = staged.copyInto(into);
    const own = world.field.side(observation.side);
    const { foe } = own;
    const profiles = this.drawParty(prng);
    foe.roster = this.rosterWith(profiles);
    profiles.forEach((profile, slot) => dressMember(foe.members[slot]!, profile, observation.foe.party[slot]!, prng));
    dressActive(foe.active, observation.foe.active, observation.memory.foe.active, prng);
    dressActive(own.active, observation.own.active, observation.memory.own.active, prng);
    dressSide(foe.active);
    dressSide(own.active);
    redrawHidden(world.vm, observation.side, prng);
    offerChoices(world.vm);
    // What bars a choice may be hidden, but that it is barred is not. An empty mask leaves it to the first world.
    own.legal = this.legal ||= own.legal;
    return world;
  }

  /** The same object for a party that was drawn lately, by which a search knows that it can share its work. */
  private rosterWith(profiles: Profile[]): Roster {
    const { rosters } = this;
    const known = rosters.find((roster) => roster.profiles.every((profile, slot) => profile === profiles[slot]));
    if (known) return known;
    if (rosters.unshift(rosterFrom(profiles)) > KEPT_ROSTERS) rosters.pop();
    return rosters[0]!;
  }
}

/** The battles that `observation` could have come from, to draw as many as you like. */
export function createWorlds(rules: Rules, observation: Observation, options: WorldsOptions): Worlds {
  const { team, pool = NO_POOL } = options ?? {};
  checkPool(pool);
  if ('bag' in Object(observation)) refuseOption('Worlds can be built only for a link battle.');
  const own = rosterOf(rules.buildTeam(team), rules.ruleSet.program.layout);
  try {
    const [given, observed] = [own.team, observation.own.party].map((party) =>
      party.map(({ species }) => species).join(', '),
    );
    if (given !== observed) throw new Error(`its own party is ${observed}, but the team is ${given}`);
    const worlds = new Worlds(rules.ruleSet, structuredClone(observation), own, pool);
    worlds.draw(0);
    return worlds;
  } catch (error) {
    if (error instanceof ModError) throw error;
    const message = `No battle can be built from this observation: ${messageOf(error).replace(/\.$/, '')}.`;
    throw new Gen2Error('invalid_position', message, { cause: error });
  }
}
