import { readyMove, selectMove } from '../../battle/actions.js';
import { Battle } from '../../battle/battle.js';
import { type Choice, FORCED } from '../../battle/choice.js';
import { isLockedIn } from '../../battle/legal.js';
import type { RuleSet } from '../../battle/rule-set.js';
import { ModError } from '../../data/errors.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Battler } from '../../state/battler.js';
import type { Weather } from '../../state/declarations.js';
import type { Profile } from '../../state/profile.js';
import type { Roster } from '../../state/roster.js';
import type { Variable } from '../../state/variables.js';
import { POINTS } from '../../vm/hook-points.js';
import { notify } from '../../vm/hooks.js';
import { runList, Running } from '../../vm/interpreter.js';
import { place } from '../../vm/send-out.js';
import type { Gen2Turn } from '../../vm/turn.js';
import { TrialRolls } from './rolls.js';

/** The share of its HP that the user starts with: room to show healing, and enough to pay for a move that costs half. */
const USER_HEALTH = 0.6;

const NO_BANES: readonly Variable[] = [];

/** What one Pokémon's moves were seen to do to another. Damage is a share of the target's HP, for each turn spent. */
export class Matchup {
  /** By move slot, and discounted by the chance to miss. A move that knocks its user out counts as `blast`. */
  readonly damage = new Float32Array(MAX_MOVES);
  /** One bit for each slot whose move is special. */
  specialSlots = 0;
  physical = 0;
  special = 0;
  blast = 0;
  /** The best chance to put the target to sleep, and to give it another status. */
  lulls = 0;
  afflicts = 0;
  /** The slot of a move that heals the user, or -1, and whether the user then has a status, which replaces any other. */
  healingSlot = -1;
  rests = false;
  /** Some move raises an attacking stat. */
  boosts = false;
  /** Some move drags the target out. */
  drags = false;
  actsAsleep = false;
  /** The mods' variables that a harmless move sets on the target or its side, and so presumably does it harm by. */
  banes: readonly Variable[] = NO_BANES;
  /** The share of its own HP that the user gains at the end of a turn. */
  upkeep = 0;
}

/** With a twin on the bench, so that it can be dragged out, and so that the rest of its team makes no difference. */
const withTwin = (profile: Profile): Roster => ({
  team: [profile.member, profile.member],
  profiles: [profile, profile],
});

/** Runs a move's list and nothing else of the turn, as though the foe had already moved. */
export function useAlone(turn: Gen2Turn, user: Battler, choice: Choice): void {
  turn.field.firstSide = user.foe.side.index;
  selectMove(turn, user, choice);
  readyMove(turn, user);
  runList(turn, Running.aside);
}

function modVariablesSetOn(battler: Battler): Variable[] {
  const { active, side } = battler.side.layout.modVariables;
  return [
    ...active.filter(({ index }) => battler.mods[index]),
    ...side.filter(({ index }) => battler.side.mods[index]),
  ];
}

function meeting(rules: RuleSet, user: Profile, target: Profile, weather: Weather): Battle {
  const battle = new Battle(rules, withTwin(user), withTwin(target));
  const { field, vm } = battle;
  field.turn = 1;
  field.dice.setWords(1, 2, 3, 4);
  for (const side of field.sides) {
    side.begin();
    place(vm, side.active, 0, 'lead');
  }
  field.weather = weather;
  vm.p1.hp = Math.ceil(user.maxHp * USER_HEALTH);
  return battle;
}

/** Learns what a Pokémon's moves do by running them on the VM, so that a mod's are understood as the game's are. */
export class Probe {
  private readonly rolls = new TrialRolls(0);
  private trial!: Battle;

  constructor(
    private readonly rules: RuleSet,
    private readonly weather: Weather,
  ) {}

  measure(profile: Profile, target: Profile): Matchup {
    const start = meeting(this.rules, profile, target, this.weather);
    const { vm } = (this.trial ??= start.clone());
    const user = vm.p1;
    const matchup = new Matchup();
    vm.dice.source = this.rolls;
    profile.moves.forEach((_, slot) => this.attempt(start, () => this.tryMove(user, slot, matchup)));
    this.attempt(start, () => {
      const { hp } = user;
      notify(vm, POINTS.endOfTurn, user);
      matchup.upkeep = (user.hp - hp) / user.maxHp;
    });
    return matchup;
  }

  /** No battle need ever reach the position that is set up here, so a mod that fails in it is not at fault. */
  private attempt(start: Battle, experiment: () => void): void {
    const { trial } = this;
    trial.copyFrom(start);
    trial.vm.clearWorkingValues();
    trial.vm.face(trial.vm.p1);
    this.rolls.restart(true, 0.5);
    try {
      experiment();
    } catch (error) {
      if (!(error instanceof ModError)) throw error;
      trial.vm.running = Running.nothing;
    }
  }

  private tryMove(user: Battler, slot: number, matchup: Matchup): void {
    const { vm } = this.trial;
    const { foe, hp } = user;
    const target = foe.pokemon;
    matchup.actsAsleep ||= user.move(slot)!.traits.worksAsleep;
    useAlone(vm, user, slot);
    const { charging, recharge } = user;
    if (charging && isLockedIn(vm, user)) useAlone(vm, user, FORCED);

    const { hitChance } = this.rolls;
    // The hit that was worked out may be more than the target had to lose.
    const lost = target.hp === 0 ? Math.max(vm.damage, target.profile.maxHp) : target.profile.maxHp - target.hp;
    const damage = (hitChance * lost) / target.profile.maxHp / (charging || recharge ? 2 : 1);
    if (user.hp === 0) matchup.blast = Math.max(matchup.blast, damage);
    else this.noteDamage(matchup, slot, damage);

    if (target.status === 'slp') matchup.lulls = Math.max(matchup.lulls, hitChance);
    else if (target.status !== '') matchup.afflicts = Math.max(matchup.afflicts, hitChance);
    if (lost === 0 && user.hp > hp) {
      matchup.healingSlot = slot;
      matchup.rests = user.status !== '';
    }
    if (lost === 0 && this.rules.hasMods) matchup.banes = [...matchup.banes, ...modVariablesSetOn(foe)];
    matchup.boosts ||= user.stage('attack') > 0 || user.stage('spAttack') > 0;
    matchup.drags ||= foe.pokemon !== target;
  }

  private noteDamage(matchup: Matchup, slot: number, damage: number): void {
    const { category } = this.trial.vm;
    matchup.damage[slot] = damage;
    if (category === 'special') {
      matchup.specialSlots |= 1 << slot;
      matchup.special = Math.max(matchup.special, damage);
    } else {
      matchup.physical = Math.max(matchup.physical, damage);
    }
  }
}
