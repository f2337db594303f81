import type { Battle } from '../../battle/battle.js';
import type { RuleSet } from '../../battle/rule-set.js';
import { MAX_PARTY } from '../../data/member.js';
import type { Weather } from '../../state/declarations.js';
import type { Profile } from '../../state/profile.js';
import type { Roster } from '../../state/roster.js';
import type { Variable } from '../../state/variables.js';
import { type Matchup, Probe } from './probe.js';

/** Damage of more than a Pokémon's HP is wasted, and the first third of it matters most. */
export const bite = (damage: number): number => damage / (damage + 0.4);

export const bestDamage = ({ physical, special }: Matchup): number => (physical > special ? physical : special);

/** How one Pokémon stands against the foes that are left, all in full health. */
export class Prospects {
  /** Its mean `bite`, and theirs on it. */
  offence = 0;
  exposure = 0;
  /** The part of `offence` that only its physical moves give. */
  physical = 0;
  /** Its `bite` on the foe that takes it best. */
  breach = 1;
  /** The share of them that it is faster than. */
  pace = 0;
  blast = 0;
  lulls = 0;

  /** Any of its matchups, for what does not depend on the foe. */
  constructor(readonly kit: Matchup) {}
}

/** One side's matchups against the other's team. */
export class Lineup {
  /** One bit for each member that can drag a foe out. */
  readonly draggers: number;
  readonly banes: readonly Variable[];
  readonly profiles: readonly Profile[];
  foe: Lineup = this;
  private readonly prospects = new Array<Prospects[] | undefined>(1 << MAX_PARTY).fill(undefined);

  constructor(
    readonly roster: Roster,
    /** By slot, and then by the foe's slot. */
    readonly matchups: readonly (readonly Matchup[])[],
  ) {
    this.profiles = roster.profiles;
    const banes = new Set<Variable>();
    for (const row of matchups) for (const matchup of row) for (const bane of matchup.banes) banes.add(bane);
    this.banes = [...banes];
    this.draggers = matchups.reduce((bits, row, slot) => bits | (+row.some(({ drags }) => drags) << slot), 0);
  }

  /** Each member's, against the foes in a bit mask. */
  prospectsAgainst(foes: number): readonly Prospects[] {
    return this.prospects[foes] ?? this.workOutProspects(foes);
  }

  private workOutProspects(foes: number): Prospects[] {
    const slots = [...this.foe.profiles.keys()].filter((slot) => (foes >> slot) & 1);
    const share = 1 / slots.length;
    return (this.prospects[foes] = this.profiles.map(({ speed }, own) => {
      const prospects = new Prospects(this.matchups[own]![0]!);
      for (const slot of slots) {
        const matchup = this.matchups[own]![slot]!;
        const dealt = bite(bestDamage(matchup));
        prospects.offence += share * dealt;
        prospects.physical += share * (dealt - bite(matchup.special));
        prospects.exposure += share * bite(bestDamage(this.foe.matchups[slot]![own]!));
        prospects.breach = Math.min(prospects.breach, dealt);
        prospects.pace += (share * (1 + Math.sign(speed - this.foe.profiles[slot]!.speed))) / 2;
        prospects.blast += share * Math.min(1, matchup.blast);
        prospects.lulls += share * matchup.lulls;
      }
      return prospects;
    }));
  }
}

/** Keeps what was worked out for a pair. Past its limit it forgets all, so that a long run needs no more memory. */
class PairCache<Key extends object, Value> {
  private rows = new WeakMap<Key, WeakMap<Key, Value>>();
  private count = 0;

  constructor(
    private readonly limit: number,
    private readonly workOut: (a: Key, b: Key) => Value,
  ) {}

  get(a: Key, b: Key): Value {
    const known = this.rows.get(a)?.get(b);
    if (known) return known;
    if (++this.count % this.limit === 0) this.rows = new WeakMap();
    const value = this.workOut(a, b);
    this.rows.set(a, (this.rows.get(a) ?? new WeakMap<Key, Value>()).set(b, value));
    return value;
  }
}

const MOST_MATCHUPS = 20_000;
const MOST_LINEUPS = 100;

/** What has been measured under one rule set in one weather. All bots share it, since it depends on no battle. */
type Scouting = PairCache<Roster, Lineup>;

function startScouting(probe: Probe): Scouting {
  const matchups = new PairCache(MOST_MATCHUPS, (user: Profile, target: Profile) => probe.measure(user, target));
  const lineupOf = (roster: Roster, foes: Roster): Lineup =>
    new Lineup(
      roster,
      roster.profiles.map((user) => foes.profiles.map((target) => matchups.get(user, target))),
    );
  return new PairCache(MOST_LINEUPS, (p1: Roster, p2: Roster) => {
    const [first, second] = [lineupOf(p1, p2), lineupOf(p2, p1)];
    first.foe = second;
    return (second.foe = first);
  });
}

const scoutings = new WeakMap<RuleSet, Map<Weather, Scouting>>();

/** p1's lineup in a weather. Its `foe` is p2's. */
export function scout({ rules, field }: Battle, weather: Weather): Lineup {
  let byWeather = scoutings.get(rules);
  if (!byWeather) scoutings.set(rules, (byWeather = new Map()));
  let scouting = byWeather.get(weather);
  if (!scouting) byWeather.set(weather, (scouting = startScouting(new Probe(rules, weather))));
  return scouting.get(field.p1.roster, field.p2.roster);
}
