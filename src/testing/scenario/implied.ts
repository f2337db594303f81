import type { Draft } from 'immer';
import { LAST_STAGE } from '../../battle/between-turns.js';
import type { ActiveSnapshot, PokemonSnapshot, SideSnapshot, Snapshot } from '../../battle/snapshot.js';
import type { Dex } from '../../data/dex.js';

// What an edit implies for the fields that it left alone. A field that the edit changed is never overruled.

/** As Rest gives. */
const SLEEP_TURNS = 3;
const WEATHER_TURNS = 5;
const CONFUSION_TURNS = 5;
const HIDING_MOVES = { flying: 'Fly', underground: 'Dig' };

/** One object of the position, before and after the edit. */
class Edit<T extends object> {
  constructor(
    private readonly before: T,
    readonly after: Draft<T>,
  ) {}

  changed(key: keyof T): boolean {
    return JSON.stringify(this.before[key]) !== JSON.stringify((this.after as T)[key]);
  }

  imply<Key extends keyof T>(key: Key, value: T[Key]): void {
    if (!this.changed(key)) (this.after as T)[key] = value;
  }
}

function completeSleep(edit: Edit<PokemonSnapshot>): void {
  const { after } = edit;
  if (edit.changed('sleepTurns')) edit.imply('status', after.sleepTurns > 0 ? 'slp' : '');
  if (after.hp === 0) edit.imply('status', '');
  if (after.status !== 'slp') edit.imply('sleepTurns', 0);
  else if (edit.changed('status')) edit.imply('sleepTurns', SLEEP_TURNS);
}

function completeToxic(active: Edit<ActiveSnapshot>, member: Edit<PokemonSnapshot>): void {
  if (member.changed('status')) active.imply('toxic', member.after.status === 'tox');
  else if (member.after.status === 'tox' && !active.after.toxic) member.imply('status', 'psn');
}

function completeConfusion(edit: Edit<ActiveSnapshot>): void {
  if (edit.changed('confusionTurns')) edit.imply('confusion', edit.after.confusionTurns > 0);
  else if (edit.changed('confusion') && edit.after.confusion) edit.imply('confusionTurns', CONFUSION_TURNS);
}

function completePp(active: Edit<ActiveSnapshot>, member: Edit<PokemonSnapshot>, dex: Dex): void {
  const { moves, pp, transform } = active.after;
  const isOwn = (slot: number): boolean => !transform && moves[slot] === member.after.moves[slot];
  const merge = (into: number[], from: number[]): number[] =>
    into.map((kept, slot) => (isOwn(slot) ? (from[slot] ?? kept) : kept));

  if (active.changed('pp')) {
    member.imply('pp', merge(member.after.pp, pp));
  } else if (active.changed('moves')) {
    const ppOf = (name: string, slot: number): number =>
      isOwn(slot) ? member.after.pp[slot]! : (dex.move.find(name)?.pp ?? 0);
    active.imply('pp', moves.map(ppOf));
  } else if (member.changed('pp')) {
    active.imply('pp', merge(pp, member.after.pp));
  }
}

/** A Pokémon that is locked in needs a move to be locked into, and the slot that pays for it. */
function completeMoves(edit: Edit<ActiveSnapshot>, dex: Dex): void {
  const { after } = edit;
  if (edit.changed('hiding')) {
    edit.imply('charging', after.hiding !== '');
    if (after.hiding) edit.imply('selectedMove', HIDING_MOVES[after.hiding]);
  }
  const locks = ['charging', 'recharge', 'rampageTurns', 'rolloutHits', 'bideTurns', 'encoreTurns'] as const;
  if (locks.some((lock) => after[lock] && edit.changed(lock))) {
    after.selectedMove ??= after.lastMove ?? after.moves[after.selectedSlot] ?? null;
    after.lastMove ??= after.selectedMove;
  }
  if (edit.changed('lastMove')) edit.imply('lastSeenMove', after.lastMove);

  const used = edit.changed('selectedMove') ? after.selectedMove : edit.changed('lastMove') ? after.lastMove : null;
  const slot = used ? after.moves.indexOf(dex.move.find(used)?.name ?? used) : -1;
  if (slot >= 0) edit.imply('selectedSlot', slot);
}

function completeSide(before: SideSnapshot, after: Draft<SideSnapshot>, dex: Dex): void {
  const party = before.party.map((member, slot) => new Edit(member, after.party[slot]!));
  const active = new Edit(before.active, after.active);
  const member = party[before.active.slot]!;
  party.forEach(completeSleep);
  completeToxic(active, member);
  completeConfusion(active);
  completePp(active, member, dex);
  completeMoves(active, dex);
}

function completeField(before: Snapshot, after: Draft<Snapshot>): void {
  const edit = new Edit(before, after);
  if (edit.changed('weather')) edit.imply('weatherTurns', after.weather ? WEATHER_TURNS : 0);

  const isDown = ({ party, active }: SideSnapshot): boolean => party[active.slot]!.hp === 0;
  if (before.result || edit.changed('result') || edit.changed('pause')) return;
  if (before.pause === '' && after.sides.some((side, index) => isDown(side) && !isDown(before.sides[index]!))) {
    // After the last stage, so that the replacement plays this same turn.
    after.pause = 'replacement';
    edit.imply('resumeAt', LAST_STAGE);
  } else if (before.pause === 'replacement' && !after.sides.some(isDown)) {
    after.pause = '';
    edit.imply('resumeAt', 0);
  }
}

export function completeEdit(before: Snapshot, after: Draft<Snapshot>, dex: Dex): void {
  before.sides.forEach((side, index) => completeSide(side, after.sides[index]!, dex));
  completeField(before, after);
}
