import { MAX_PARTY } from '../../data/member.js';
import type { Side } from '../../state/side.js';
import { larger } from './active-worth.js';
import { MemberWorth } from './member-worth.js';
import type { Matchup } from './probe.js';
import type { Lineup, Prospects } from './scouting.js';
import type { Threat } from './threat.js';
import type { Weights } from './weights.js';

/** Keeps a Pokémon that takes no damage from being a perfect answer if it deals none either. */
const LEAST_DAMAGE = 0.02;

/** What a side has in reserve. Most steps change neither that nor what it would face, and then it is not added up. */
export class BenchWorth {
  /** By party slot: how many HP bars it would take from the foe that is out, before it fell. */
  readonly answers = new Float64Array(MAX_PARTY);
  bestAnswer = 0.5;
  worth = 0.5;
  /** Its Pokémon and their HP bars. */
  material = 0.5;
  count = 0;
  private readonly members: readonly MemberWorth[];
  private slots = -1;
  private incoming: readonly Matchup[] | undefined = undefined;
  private foeStats = 0.5;

  constructor(weights: Weights) {
    this.members = Array.from({ length: MAX_PARTY }, () => new MemberWorth(weights));
  }

  update(side: Side, lineup: Lineup, prospects: readonly Prospects[], theirs: Threat): void {
    const { bench, members } = side;
    const incoming = lineup.foe.matchups[side.active.foe.pokemon.slot]!;
    let hasChanged = bench !== this.slots || incoming !== this.incoming || theirs.statsKey !== this.foeStats;
    for (let slot = 0; bench >> slot !== 0; slot++) {
      if ((bench >> slot) & 1 && this.members[slot]!.update(members[slot]!, prospects[slot]!)) hasChanged = true;
    }
    if (!hasChanged) return;
    this.slots = bench;
    this.incoming = incoming;
    this.foeStats = theirs.statsKey;
    this.addUp(lineup, side.active.foe.pokemon.slot, theirs);
  }

  private addUp(lineup: Lineup, foeSlot: number, theirs: Threat): void {
    this.worth = this.material = this.count = this.bestAnswer = 0;
    for (let slot = 0; this.slots >> slot !== 0; slot++) {
      if (((this.slots >> slot) & 1) === 0) continue;
      const { worth, health, readiness } = this.members[slot]!;
      const own = lineup.matchups[slot]![foeSlot]!;
      const { physical, special } = this.incoming![slot]!;
      const dealt = larger(own.physical / theirs.defense, own.special / theirs.spDefense) * readiness;
      const taken = larger(physical * theirs.attack, special * theirs.spAttack);
      const answer = (this.answers[slot] = (health * (dealt + LEAST_DAMAGE)) / (taken + LEAST_DAMAGE));
      this.bestAnswer = larger(this.bestAnswer, answer);
      this.worth += worth;
      this.material += 1 + health;
      this.count++;
    }
  }
}
