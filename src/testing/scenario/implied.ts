import type { Draft } from 'immer';
import { LAST_STAGE } from '../../battle/between-turns.js';
import type { ActiveSnapshot, PokemonSnapshot, SideSnapshot, Snapshot } from '../../battle/snapshot.js';
import type { Dex } from '../../data/dex.js';
import type { Layout } from '../../state/layout.js';
import type { Variable } from '../../state/variables.js';

// What an edit implies for the fields that it left alone. A field that the edit changed is never overruled.

const WEATHER_TURNS = 5;
const CONFUSION_TURNS = 5;
const HIDING_MOVES = { flying: 'Fly', underground: 'Dig' };

type Values = Record<string, number | boolean>;

/** One object of the position, before and after the edit. */
class Edit<T extends object> {
  constructor(
    readonly before: T,
    readonly after: Draft<T>,
  ) {}

  changed(key: keyof T): boolean {
    return JSON.stringify(this.before[key]) !== JSON.stringify((this.after as T)[key]);
  }

  imply<Key extends keyof T>(key: Key, value: T[Key]): void {
    if (!this.changed(key)) (this.after as T)[key] = value;
  }
}

/** The part of an edit in which a variable is kept. */
function editHolding<T extends PokemonSnapshot | ActiveSnapshot>(edit: Edit<T>, { mod }: Variable): Edit<Values> {
  return (mod === undefined ? edit : new Edit(edit.before.mods, edit.after.mods)) as unknown as Edit<Values>;
}

function completeCounters(edit: Edit<PokemonSnapshot>, { statuses }: Layout): void {
  const { before, after } = edit;
  const counted = [...new Set(statuses.values())].flatMap(({ name, counter }) =>
    counter
      ? [
          {
            status: name,
            start: counter.start,
            field: counter.variable.name,
            holder: editHolding(edit, counter.variable),
          },
        ]
      : [],
  );
  const has = ({ status }: PokemonSnapshot, name: string): boolean => statuses.get(status)?.name === name;
  for (const { status, field, holder } of counted) {
    if (!holder.changed(field) || has(after, status) === Boolean(holder.after[field])) continue;
    edit.imply('status', holder.after[field] ? status : '');
  }
  if (after.hp === 0) edit.imply('status', '');
  for (const { status, start, field, holder } of counted) {
    if (!has(after, status)) holder.imply(field, 0);
    else if (!has(before, status)) holder.imply(field, start);
  }
}

function completeWorseForms(active: Edit<ActiveSnapshot>, member: Edit<PokemonSnapshot>, { statuses }: Layout): void {
  for (const { name, worse } of new Set(statuses.values())) {
    if (!worse) continue;
    const { name: field, mod } = worse.variable;
    const holder = editHolding(active, worse.variable);
    const isWorse = member.after.status === worse.name;
    if (member.changed('status')) holder.imply(field, mod === undefined ? isWorse : Number(isWorse));
    else if (isWorse && !holder.after[field]) member.imply('status', name);
  }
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

function completeSide(before: SideSnapshot, after: Draft<SideSnapshot>, layout: Layout): void {
  const party = before.party.map((member, slot) => new Edit(member, after.party[slot]!));
  const active = new Edit(before.active, after.active);
  const member = party[before.active.slot]!;
  for (const each of party) completeCounters(each, layout);
  completeWorseForms(active, member, layout);
  completeConfusion(active);
  completePp(active, member, layout.dex);
  completeMoves(active, layout.dex);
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

export function completeEdit(before: Snapshot, after: Draft<Snapshot>, layout: Layout): void {
  before.sides.forEach((side, index) => completeSide(side, after.sides[index]!, layout));
  completeField(before, after);
}
