// Guesses at a party. Each depends only on what has been seen and on the generator, never on what is cached.

import type { RuleSet } from '../../battle/rule-set.js';
import type { Dex, Species } from '../../data/dex.js';
import { refuseOption } from '../../data/errors.js';
import type { Member, MemberSpec, Team } from '../../data/member.js';
import { Prng } from '../../state/generator.js';
import { type Profile, profileOf } from '../../state/profile.js';
import { Cache, Variants } from './cache.js';
import { drawSpecies, Learnset, statTotal } from './learnsets.js';
import { drawDvs, fitted, isAsShown, keyOf, misfits, type Shown } from './sets.js';

/** Teams to guess from. A lone set is a team of one. What they do not cover comes from the species' learnsets. */
export type Pool = readonly Team[];

export const NO_POOL: Pool = Object.freeze([]);

export function checkPool(pool: Pool): void {
  if (!Array.isArray(pool) || !pool.every((team) => Array.isArray(team)))
    refuseOption('A pool is a list of teams, each a list of Pokémon.');
}

/** Bots measure each set that they meet, so one Pokémon has only so many guesses. */
const VARIANTS = 8;
const STRANGERS = 64;
/** How often to draw again, for a set that the rules allow or a species that the party lacks. */
const TRIES = 20;
/** A team is this many times as likely for each species that it shares with the foe, and again if the set fits. */
const LIKELIER = 8;

type SetDrawer = (model: readonly Profile[], prng: Prng) => Profile;

const pick = <T>(values: readonly T[], prng: Prng): T => values[prng.nextBelow(values.length)]!;

/** A pool, made ready for one rule set. */
export class Guesser {
  private static readonly all = new WeakMap<Pool, WeakMap<RuleSet, Guesser>>();

  private readonly dex: Dex;
  private readonly teams: readonly (readonly Profile[])[];
  /** Each set, with its team's place in the pool. */
  private readonly bySpecies = new Map<string, { readonly set: Profile; readonly team: number }[]>();
  private readonly sets = new Cache<SetDrawer>();
  private readonly learnsets = new Cache<Learnset>();
  private readonly strangers = new Cache<Variants>();
  private readonly strangerSets = new Cache<Profile>();

  static of(rules: RuleSet, pool: Pool): Guesser {
    const byRules = Guesser.all.get(pool) ?? new WeakMap<RuleSet, Guesser>();
    const guesser = byRules.get(rules) ?? new Guesser(rules, pool);
    Guesser.all.set(pool, byRules.set(rules, guesser));
    return guesser;
  }

  private constructor(
    private readonly rules: RuleSet,
    pool: Pool,
  ) {
    this.dex = rules.program.layout.dex;
    this.teams = pool.filter((team) => team.length > 0).map((team) => team.map((member) => this.link(member)));
    this.teams.forEach((sets, team) => {
      for (const set of sets) {
        const { name } = set.species;
        if (!this.bySpecies.get(name)?.push({ set, team })) this.bySpecies.set(name, [{ set, team }]);
      }
    });
  }

  /**
   * A way to draw parties that fit `party`, in which null is a Pokémon that has not been seen.
   * `item` is what one with no set in the pool is taken to hold.
   */
  partiesFor(party: readonly (Shown | null)[], item: string | undefined): (prng: Prng) => Profile[] {
    const seen = party.filter((shown) => shown !== null);
    const drawTeam = this.teamsFor(seen);
    const variants = party.map((shown) => shown && this.setsFor(shown, item));
    const strangers = this.strangersBeside(seen, item);

    return (prng) => {
      const model = drawTeam(prng);
      const taken = seen.map(({ species }) => species);
      const isNew = ({ species }: Profile): boolean => !taken.includes(species.name);
      return variants.map((sets, slot) => {
        if (sets) return sets(model, prng);
        // A model of the same size gives each slot its own, so that a right guess is right in order too.
        let set = model[slot] && isNew(model[slot]) ? model[slot] : model.find(isNew);
        for (let tries = 0; !set || (!isNew(set) && tries < 2 * TRIES); tries++)
          set = tries < TRIES && this.teams.length > 0 ? pick(pick(this.teams, prng), prng) : strangers.draw(prng);
        taken.push(set.species.name);
        return set;
      });
    };
  }

  private link(member: MemberSpec): Profile {
    return profileOf(this.rules.checkMember(member), this.rules.program.layout);
  }

  /** Draws the pool's teams, each the more often the more it looks like the foe's. */
  private teamsFor(seen: readonly Shown[]): (prng: Prng) => readonly Profile[] {
    const { teams, dex } = this;
    if (teams.length === 0) return () => [];
    const totals = new Float64Array(teams.length).fill(1);
    for (const shown of seen) {
      for (const { set, team } of this.bySpecies.get(shown.species) ?? [])
        totals[team]! *= misfits(dex, set.member, shown) === 0 ? LIKELIER ** 2 : LIKELIER;
    }
    for (let team = 1; team < totals.length; team++) totals[team]! += totals[team - 1]!;
    return (prng) => {
      const ticket = prng.nextFraction() * totals.at(-1)!;
      let [low, high] = [0, totals.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (totals[middle]! > ticket) high = middle;
        else low = middle + 1;
      }
      return teams[low]!;
    };
  }

  /** The model team's set where that fits as it is, or else one of the pool's closest, or else one from the learnset. */
  private setsFor(shown: Shown, item: string | undefined): SetDrawer {
    const key = `${keyOf(shown)}|${item}`;
    return this.sets.get(key, () => {
      const { dex } = this;
      const sets = (this.bySpecies.get(shown.species) ?? []).map(({ set }) => set);
      const fewest = sets.reduce((least, { member }) => Math.min(least, misfits(dex, member, shown)), Infinity);
      const closest = sets.filter(({ member }) => misfits(dex, member, shown) === fewest);
      const adapt = ({ member }: Profile, prng: Prng): Profile => this.link(fitted(dex, member, shown, prng));
      const variants = new Variants(key, VARIANTS, (prng) =>
        closest.length > 0 ? adapt(pick(closest, prng), prng) : this.fromLearnset(shown, item, prng),
      );
      const exact = new Map<Profile, Profile | undefined>(fewest === 0 ? closest.map((set) => [set, undefined]) : []);
      return (model, prng) => {
        const set = model.find((each) => exact.has(each));
        if (!set) return variants.draw(prng);
        // Fitting a set that fits draws nothing.
        if (!exact.get(set)) exact.set(set, isAsShown(set, shown) ? set : adapt(set, prng));
        return exact.get(set)!;
      };
    });
  }

  private fromLearnset(shown: Shown, usualItem: string | undefined, prng: Prng): Profile {
    const { dex, rules } = this;
    const { level } = shown;
    const species = dex.species.get(shown.species);
    const learnset = this.learnsets.get(`${level} ${species.name}`, () => new Learnset(dex, species, level));
    const item = learnset.item ?? usualItem;
    const seen = shown.moves.map((name) => dex.move.get(name));
    let member: Member;
    let tries = 0;
    do {
      const moves = learnset.fill(seen, prng);
      const dvs = drawDvs(moves.includes(dex.move.get('Hidden Power')), prng);
      const set = { species: species.name, level, item, dvs, moves: moves.map(({ name }) => name) };
      member = rules.checkMember(fitted(dex, set, shown, prng));
    } while (!rules.admits([member]) && ++tries < TRIES);
    return profileOf(member, rules.program.layout);
  }

  /** Pokémon of about the level and strength of those that have been seen. */
  private strangersBeside(seen: readonly Shown[], item: string | undefined): Variants {
    const { dex, rules } = this;
    const level = Math.max(...seen.map((shown) => shown.level));
    const sum = seen.reduce((total, { species }) => total + statTotal(dex.species.get(species)), 0);
    // Rounded, so that the guesses last while more of the party comes out.
    const total = 50 * Math.round(sum / seen.length / 50);
    const key = `${level} ${total} ${item}`;
    const setOf = ({ name }: Species): Profile => {
      const shown = { species: name, name, level, gender: '', moves: [], item: null, lacksLeftovers: false } as const;
      const setKey = `${level} ${name} ${item}`;
      return this.strangerSets.get(setKey, () => this.fromLearnset(shown, item, new Prng().seed(setKey)));
    };
    const make = (prng: Prng): Profile => {
      for (let tries = 1; ; tries++) {
        const set = setOf(drawSpecies(dex.species.all, total, prng));
        if (tries === TRIES || rules.admits([set.member])) return set;
      }
    };
    return this.strangers.get(key, () => new Variants(key, STRANGERS, make));
  }
}
