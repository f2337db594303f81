import type { StatusRule } from '../../state/layout.js';
import type { Pokemon } from '../../state/pokemon.js';
import type { Matchup } from './probe.js';
import type { Prospects } from './scouting.js';
import { healingLeft } from './threat.js';
import type { Weights } from './weights.js';

function statusWorth(w: Weights, pokemon: Pokemon, kit: Matchup, prospects: Prospects): number {
  const { status } = pokemon;
  if (status === 'frz') return w.frozen;
  if (status === 'slp') {
    const turns = pokemon.sleepTurns - 1;
    return kit.actsAsleep ? w.talkerAsleep + w.talkerSleepTurn * turns : w.asleep + w.sleepTurn * turns;
  }
  const curable = kit.rests ? w.curableStatus * healingLeft(pokemon, kit) : 0;
  if (status === 'par') return curable + w.paralysed + w.paralysedPace * prospects.pace;
  if (status === 'brn') return curable + w.poisoned + w.burnedOffence * prospects.physical;
  // Nothing is known of a mod's status but that somebody thought it worth inflicting, so it counts as poison does.
  return curable + w.poisoned;
}

/** What one party member is worth, in or out. A step leaves most as they were, so it is worked out only on a change. */
export class MemberWorth {
  worth = 0.5;
  health = 0.5;
  /** How much of its damage it could deal if it came in now. */
  readiness = 0.5;
  private hp = 0;
  private ppBytes = 0;
  private sleepTurns = 0;
  private ailment: StatusRule | undefined = undefined;
  private prospects: Prospects | undefined = undefined;

  constructor(private readonly weights: Weights) {}

  /** Returns whether anything had changed. */
  update(pokemon: Pokemon, prospects: Prospects): boolean {
    const isSame = this.hp === pokemon.hp && this.ppBytes === pokemon.ppBytes && this.prospects === prospects;
    if (isSame && this.ailment === pokemon.ailment && this.sleepTurns === pokemon.sleepTurns) return false;
    this.workOut(pokemon, prospects);
    return true;
  }

  private workOut(pokemon: Pokemon, prospects: Prospects): void {
    const { weights: w } = this;
    const { kit } = prospects;
    const { hp, status } = pokemon;
    const health = hp / pokemon.profile.maxHp;
    // A little HP is enough to do something with.
    const vigour = health * (2 - health);
    let worth = w.standing + w.health * health + (w.vigour + w.upkeep * kit.upkeep * 16) * vigour;
    worth += (w.offence + w.offenceInHealth * health) * prospects.offence + w.breach * prospects.breach * vigour;
    worth += (w.exposure + w.exposureInHealth * health) * prospects.exposure;
    worth += (w.pace + w.paceInHealth * health) * prospects.pace;
    worth += w.blast * prospects.blast + w.lulls * prospects.lulls * vigour + w.boosts * +kit.boosts * health;
    worth +=
      (w.healing + w.healingWhenHurt * (1 - health) + w.healingExposed * prospects.exposure) *
      healingLeft(pokemon, kit) *
      vigour;
    if (status !== '') worth += statusWorth(w, pokemon, kit, prospects) * vigour;

    this.worth = worth;
    this.health = health;
    this.readiness = status === 'frz' || (status === 'slp' && !kit.actsAsleep) ? 0.25 : 1;
    this.hp = hp;
    this.ppBytes = pokemon.ppBytes;
    this.sleepTurns = pokemon.sleepTurns;
    this.ailment = pokemon.ailment;
    this.prospects = prospects;
  }
}
