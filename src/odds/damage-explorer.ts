import { confirmSelection, readyMove } from '../battle/actions.js';
import type { Battle } from '../battle/battle.js';
import type { Move } from '../data/dex.js';
import type { Battler } from '../state/battler.js';
import type { SideIndex } from '../state/declarations.js';
import { POINTS } from '../vm/hook-points.js';
import { notify } from '../vm/hooks.js';
import { Running } from '../vm/interpreter.js';
import { hasCommandLeft } from './commands.js';
import { Checkpoint, Explorer, type Workspace } from './explorer.js';
import { Node, type OddsOptions } from './search.js';

/** The move itself, and then the later turn on which it lands, if it has one. */
const [USING, LANDING] = [0, 1];

export class Damage extends Node {
  constructor(
    readonly damage: number,
    readonly faints: boolean,
  ) {
    super(Infinity);
  }
}

interface Before {
  /** The target's place in its party. The move may drive it off the field. */
  readonly slot: number;
  readonly hp: number;
  readonly substitute: number;
  readonly futureTurns: number;
}

/** Runs one move alone, and tells its outcomes apart only by what the target loses. */
export class DamageExplorer {
  /** In rising order. */
  readonly finals: Damage[] = [];
  readonly explorer: Explorer<undefined>;
  private readonly user: Battler;
  private readonly target: Battler;
  private readonly before: Before;

  constructor(
    private readonly space: Workspace,
    private readonly origin: Battle,
    side: SideIndex,
    private readonly move: Move,
    options: OddsOptions,
  ) {
    this.explorer = new Explorer(space, origin, options, (from) => this.advance(from));
    this.user = space.work.field.side(side).active;
    this.target = this.user.foe;
    const { active, futureTurns } = origin.field.side(side);
    const { pokemon, hp, substitute } = active.foe;
    this.before = { slot: pokemon.slot, hp, substitute, futureTurns };
  }

  private advance(from: Node): Node {
    const { explorer } = this;
    if (!(from instanceof Checkpoint)) {
      do this.start();
      while (!explorer.runToStop());
      return this.arrive(USING);
    }
    const checkpoint = from as Checkpoint<undefined>;
    if (checkpoint.isEnd) return this.awaitDelayedMove(checkpoint);
    explorer.resume(checkpoint);
    return this.arrive(checkpoint.stage);
  }

  private start(): void {
    const { user, move } = this;
    const { vm, search } = this.explorer;
    this.space.work.copyFrom(this.origin);
    vm.dice.source = search.dice;
    vm.running = Running.nothing;
    vm.field.firstSide = user.side.index;
    const slot = user.slotOf(move);
    if (slot >= 0) user.selectedSlot = slot;
    user.selectedMove = move;
    // A move that it could not pay for is used as Metronome would use it.
    user.calledMove = slot < 0 || user.pp(slot) === 0;
    confirmSelection(vm, user);
    this.begin();
  }

  private begin(): void {
    const { vm } = this.explorer;
    readyMove(vm, this.user);
    vm.running = Running.aside;
  }

  private arrive(stage: number): Node {
    const { explorer, user } = this;
    if (hasCommandLeft(explorer.vm)) return explorer.checkpoint(stage, undefined);
    if (stage === LANDING) return this.final();
    if (user.charging) this.begin();
    else if (user.side.futureTurns <= this.before.futureTurns) return this.final();
    return explorer.checkpoint(LANDING, undefined);
  }

  private awaitDelayedMove(checkpoint: Checkpoint<undefined>): Node {
    const { explorer, user } = this;
    explorer.restore(checkpoint);
    explorer.vm.running = Running.nothing;
    for (let turns = user.side.futureTurns; turns > 0 && user.side.futureMove; turns--)
      notify(explorer.vm, POINTS.delayedMove, user);
    return this.final();
  }

  private final(): Damage {
    const { target, before, finals } = this;
    const victim = target.side.members[before.slot]!;
    const { hp } = victim;
    const hadSubstitute = before.substitute > 0 && target.pokemon === victim;
    const toSubstitute = hadSubstitute ? Math.max(0, before.substitute - target.substitute) : 0;
    const damage = Math.max(0, before.hp - hp) + toSubstitute;
    const faints = hp === 0;

    // Damage rolls are tried in rising order, so the place is usually at the end.
    let at = finals.length;
    for (; at > 0 && finals[at - 1]!.damage >= damage; at--) {
      const known = finals[at - 1]!;
      if (known.damage === damage && known.faints === faints) return known;
    }
    const final = this.explorer.search.add(new Damage(damage, faints));
    if (at === finals.length) finals.push(final);
    else finals.splice(at, 0, final);
    return final;
  }
}
