// What a log tells and `@pkmn/client` does not keep: how long things have lasted, what locks a Pokémon in, and the PP
// that a move really cost.

import type { Battle as Client, Pokemon } from '@pkmn/client';
import { MAX_MOVES } from '../../data/member.js';
import { toId } from '../../data/names.js';
import { effectOf } from './generations.js';

/** The most turns that each keeps its user at it. */
const LOCKING: Readonly<Record<string, number>> = { thrash: 3, petaldance: 3, outrage: 3, rollout: 5, bide: 4 };
export const RAMPAGES = ['thrash', 'petaldance', 'outrage'];
const BINDING = ['bind', 'wrap', 'clamp', 'firespin', 'whirlpool'];
const MYSTERY_BERRY_PP = 5;

/** Of one Pokémon, for the whole game. Moves and items are by id. */
export class MemberCounts {
  /** The moves that are its own. */
  readonly ppSpent = new Map<string, number>();
  turnsSlept = 0;
  resting = false;
  /** Set once a theft has made the client forget it. */
  firstItem: string | undefined;
}

/** What Baton Pass hands on. */
export class PassedCounts {
  /** The turns on which it has acted confused, and the least and most that it could have had. */
  confusion = { ticks: 0, least: 2, most: 5 };
  /** It is held in by Mean Look or Spider Web. */
  trapped = false;
  /** The foe's next move cannot miss it. */
  aimedAt = false;
  bound: { move: string; turn: number } | undefined;
  curled = false;
  minimized = false;
}

/** Of the Pokémon in one side's active slot, until it leaves. */
export class SlotCounts {
  lastMove: string | undefined;
  movedOn = 0;
  lastMoveUnseen = false;
  /** How many times in a row it has used its last move, with none failing. */
  streak = 0;
  /** A move that it must go on with. */
  lock: { move: string; uses: number } | undefined;
  charging = false;
  toxicTurns = 0;
  mimicked: string | undefined;
  /** The PP that it has spent on moves that it has by Transform or Mimic. */
  readonly borrowedPp = new Map<string, number>();
  /** Each with the turn on which it began. */
  encore = 0;
  disable = { move: '', turn: 0 };

  constructor(readonly passed = new PassedCounts()) {}

  interrupt(): void {
    this.lock = undefined;
    this.charging = false;
    this.streak = 0;
  }
}

export interface Line {
  readonly args: readonly (string | undefined)[];
  readonly kwArgs: Readonly<
    Partial<Record<'from' | 'move' | 'number' | 'of', string> & Record<'miss' | 'silent' | 'fatigue', true>>
  >;
}

export class Counts {
  readonly slots: [SlotCounts, SlotCounts] = [new SlotCounts(), new SlotCounts()];
  private readonly members = new Map<Pokemon, MemberCounts>();
  /** The slot whose move is under way. */
  private mover: SlotCounts | undefined;

  constructor(private readonly client: Client) {}

  of(pokemon: Pokemon): MemberCounts {
    if (!this.members.has(pokemon)) this.members.set(pokemon, new MemberCounts());
    return this.members.get(pokemon)!;
  }

  /** Is shown each line before the client is. */
  read(line: Line): void {
    const [type, who = '', detail] = line.args;
    if (type === 'turn') return this.endTurn();
    if (!/^p[12]a?:/.test(who)) return;
    const side = who[1] === '1' ? 0 : 1;
    const from = effectOf(line.kwArgs.from).id;
    if (type === 'switch' || type === 'drag') return this.enter(side, from === 'batonpass');
    const pokemon = this.client.getPokemon(who as never);
    if (!pokemon) return;
    const [slot, member, effect] = [this.slots[side], this.of(pokemon), effectOf(detail).id];
    switch (type) {
      case 'move':
        return this.move(pokemon, side, effect, from);
      case 'cant':
        if (effect === 'slp') member.turnsSlept++;
        return slot.interrupt();
      case '-status':
        if (effect === 'slp' && RAMPAGES.includes(slot.lock?.move ?? '')) slot.interrupt();
        if (effect === 'tox') slot.toxicTurns = 0;
        member.turnsSlept = 0;
        // Older logs do not say where a sleep came from.
        member.resting = this.mover === slot && slot.lastMove === 'rest';
        return;
      case '-damage':
        if (from === 'confusion') slot.interrupt();
        if (from === 'psn' && pokemon.status === 'tox') slot.toxicTurns++;
        return;
      case '-miss':
      case '-fail':
      case '-immune':
      case '-block':
        return this.fail();
      case '-prepare':
        slot.lock = { move: effect, uses: 1 };
        return void (slot.charging = true);
      case '-anim':
        return slot.interrupt();
      case '-item':
        return this.steal(pokemon, this.client.getPokemon(line.kwArgs.of as never), effect);
      case '-enditem':
        // Its confusion is as good as endless.
        if (effect === 'berserkgene' && !pokemon.volatiles.confusion)
          slot.passed.confusion = { ticks: 0, least: 255, most: 255 };
        return;
      case '-start':
        return this.start(slot, effect, line);
      case '-activate':
        return this.activate(pokemon, side, effect, line);
      case '-end':
        if (effect === 'futuresight') this.mover = undefined;
        if (effect === 'bide') slot.lock = undefined;
        if (effect === 'confusion') slot.passed.confusion = new PassedCounts().confusion;
        if (BINDING.includes(effect)) slot.passed.bound = undefined;
    }
  }

  /** A Rollout does not outlast a turn on which the foe fainted before it could be used. */
  private endTurn(): void {
    for (const slot of this.slots)
      if (slot.lock?.move === 'rollout' && slot.movedOn < this.client.turn) slot.interrupt();
  }

  private enter(side: number, isPassed: boolean): void {
    const foe = this.slots[1 - side]!;
    this.slots[side] = new SlotCounts(isPassed ? this.slots[side]!.passed : undefined);
    foe.passed.bound = undefined;
    foe.lastMoveUnseen = true;
    if (!isPassed) foe.passed.trapped = foe.passed.aimedAt = false;
  }

  private move(pokemon: Pokemon, side: number, move: string, from: string): void {
    const slot = this.slots[side]!;
    const goesOn = slot.lock?.move === move || from === 'lockedmove';
    const isChosen = from === '' || from === 'pursuit';
    if (!goesOn && (isChosen || from === 'sleeptalk')) this.spend(pokemon, slot, move, isChosen ? 1 : 0);

    const uses = goesOn ? (slot.lock?.uses ?? 1) + 1 : 1;
    slot.lock = uses < (LOCKING[move] ?? 0) && pokemon.status !== 'slp' ? { move, uses } : undefined;
    slot.charging = slot.lastMoveUnseen = false;
    slot.streak = slot.lastMove === move ? slot.streak + 1 : 1;
    slot.lastMove = move;
    slot.passed.curled ||= move === 'defensecurl';
    slot.passed.minimized ||= move === 'minimize';
    this.slots[1 - side]!.passed.aimedAt = false;
    this.mover = slot;
    slot.movedOn = this.client.turn;
  }

  private spend(pokemon: Pokemon, slot: SlotCounts, move: string, pp: number): void {
    const isBorrowed = pokemon.volatiles.transform !== undefined || move === slot.mimicked;
    const spent = isBorrowed ? slot.borrowedPp : this.of(pokemon).ppSpent;
    if (move !== 'struggle' && (spent.has(move) || spent.size < MAX_MOVES))
      spent.set(move, Math.max(0, (spent.get(move) ?? 0) + pp));
  }

  /** The move under way did nothing. A rampage goes on even so. */
  private fail(): void {
    const slot = this.mover;
    if (!slot) return;
    slot.streak = 0;
    if (slot.lock?.move === 'rollout') slot.lock = undefined;
  }

  private steal(thief: Pokemon, victim: Pokemon | null, item: string): void {
    if (!victim) return;
    this.of(thief).firstItem ??= thief.lastItem;
    this.of(victim).firstItem ??= item;
  }

  private start(slot: SlotCounts, effect: string, { args, kwArgs }: Line): void {
    const { turn } = this.client;
    if (effect === 'encore') slot.encore = turn;
    else if (effect === 'disable') slot.disable = { move: toId(args[3] ?? ''), turn };
    else if (effect === 'trapped') slot.passed.trapped = true;
    else if (effect === 'mimic') slot.mimicked = toId(args[3] ?? '');
    else if (effect === 'substitute') slot.passed.bound = undefined;
    else if (BINDING.includes(effect)) slot.passed.bound = { move: effect, turn };
    else if (effect === 'confusion' && (kwArgs.silent || kwArgs.fatigue)) {
      slot.lock = undefined;
      slot.passed.confusion = { ticks: 0, least: 2, most: 3 };
    }
  }

  private activate(pokemon: Pokemon, side: number, effect: string, { kwArgs }: Line): void {
    const [slot, foe] = [this.slots[side]!, this.slots[1 - side]!];
    if (effect === 'confusion') slot.passed.confusion.ticks++;
    else if (effect === 'lockon' || effect === 'mindreader') foe.passed.aimedAt = true;
    // The parser drops the name of the move that was copied.
    else if (effect === 'mimic') slot.mimicked = foe.lastMove;
    else if (effect === 'spite') this.spend(pokemon, slot, toId(kwArgs.move ?? ''), Number(kwArgs.number) || 0);
    else if (effect === 'mysteryberry') this.spend(pokemon, slot, toId(kwArgs.move ?? ''), -MYSTERY_BERRY_PP);
  }
}
