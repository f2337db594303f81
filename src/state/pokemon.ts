import type { Dex, Item, Move, Species } from '../data/dex.js';
import { MAX_LEVEL, MAX_MOVES, type Member } from '../data/member.js';
import { byteAt, withByte } from './bytes.js';
import { checkInteger, checkOptionalRow, checkRow, isWithin, refuseValue, refuseWord } from './codec.js';
import { MAX_STAT, type Status } from './declarations.js';
import { PokemonCells } from './generated.js';
import type { Layout } from './layout.js';
import { type Profile, profileOf } from './profile.js';
import type { Side } from './side.js';
import { readNumber, writeNumber } from './variables.js';

export const checkMoveSlot = (slot: number): number => checkInteger('A move slot', slot, 0, MAX_MOVES - 1);
export const checkPp = (pp: number): number => checkInteger('pp', pp, 0, 0xff);

export interface Development {
  readonly species?: Species;
  readonly level?: number;
  /** HP, Attack, Defense, Speed, Sp. Atk, Sp. Def. */
  readonly stats?: readonly number[];
  readonly moves?: readonly Move[];
}

/** One party member: what stays with it when it leaves the field. */
export class Pokemon extends PokemonCells {
  readonly side: Side;
  /** Its place in the party, from 0. */
  readonly slot: number;

  /** @internal */
  constructor(side: Side, slot: number, profile: Profile, { healthy, dues }: Layout) {
    super(profile, healthy, dues.pokemon);
    this.side = side;
    this.slot = slot;
  }

  /** @internal */
  get dex(): Dex {
    return this.side.layout.dex;
  }

  get profile(): Profile {
    return this._profile;
  }

  get hp(): number {
    return this._hp;
  }

  set hp(hp: number) {
    const checked = checkInteger('hp', hp, 0, this._profile.maxHp);
    this.changing();
    this._hp = checked;
    this.side.noteHp(this);
  }

  get status(): Status {
    return this.ailment.name;
  }

  set status(status: Status) {
    const { statuses } = this.side.layout;
    const isPlain = (name: string): boolean => statuses.get(name)?.name === name;
    const ailment = statuses.get(status);
    if (!isPlain(status)) refuseWord('status', status, [...statuses.keys()].filter(isPlain));
    const { variables, counter } = this.ailment;
    // Whoever sets a status by hand sets its counter too, before or after.
    if (ailment !== this.ailment)
      for (const each of variables) if (each !== counter?.variable) writeNumber(this, each, 0);
    this.changing();
    this.ailment = ailment!;
    this.changed();
  }

  get item(): Item | undefined {
    return this._item;
  }

  set item(item: Item | undefined) {
    this.changing();
    this._item = checkOptionalRow('item', item, this.dex.item);
    this.changed();
  }

  knownMove(slot: number): Move | undefined {
    return this.side.layout.moves[this._profile.moveNumber(checkMoveSlot(slot))];
  }

  pp(slot: number): number {
    return byteAt(this.ppBytes, checkMoveSlot(slot));
  }

  setPp(slot: number, pp: number): void {
    this.changing();
    this.ppBytes = withByte(this.ppBytes, checkMoveSlot(slot), checkPp(pp));
  }

  /** The count that goes with its status, such as the turns that are left, or 0. */
  get statusCount(): number {
    const { counter } = this.ailment;
    return counter ? readNumber(this, counter.variable) : 0;
  }

  /** Changes it for good. Its PP, and the stored stats of one that is active, are the caller's to set. */
  develop({ species, level, stats, moves }: Development): void {
    const { dex } = this;
    const { member, species: was } = this._profile;
    if (stats && stats.length !== member.stats.length) refuseValue('stats', stats, `a list of ${member.stats.length}`);
    if (moves && !isWithin(moves.length, 1, MAX_MOVES))
      refuseValue('moves', moves.length, `1 to ${MAX_MOVES} in number`);
    const { name, abilities } = checkRow('species', species ?? was, dex.species);
    // An ability of its species' gives way to the one in the same place of the new species' list.
    const ability = abilities[was.abilities.indexOf(member.ability!)] ?? member.ability;
    const storedStats = stats
      ? Object.freeze(stats.map((stat) => checkInteger('A stat', stat, 1, MAX_STAT)))
      : member.stats;
    this.become(
      Object.freeze({
        ...member,
        ...(ability && { ability }),
        species: name,
        level: checkInteger('level', level ?? member.level, 1, MAX_LEVEL),
        stats: storedStats,
        storedStats,
        moves: moves ? Object.freeze(moves.map((move) => checkRow('moves', move, dex.move).name)) : member.moves,
      }),
    );
  }

  /** @internal Its level, stats or moves have changed for good. Its PP and the stored stats are the caller's to set. */
  become(member: Member): void {
    const { active, layout } = this.side;
    const [before, after] = [this._profile, profileOf(member, layout)];
    this.changing();
    this._profile = after;
    if (active.pokemon === this)
      active.form = active.form === before ? after : active.form.with({ level: after.level, maxHp: after.maxHp });
    this.hp = Math.min(this._hp, after.maxHp);
    this.changed();
  }

  /** @internal Gives it what its team says that it starts with. */
  begin(): void {
    const { maxHp, ppBytes, item, ability } = this._profile;
    this._hp = maxHp;
    this.ppBytes = ppBytes;
    this._item = item;
    if (item !== undefined || ability !== undefined) this.due = this.workOutDue();
  }

  /** @internal */
  changing(): void {
    if (this.side.unsaved !== 0) this.side.backUpMember(this);
  }

  /** @internal */
  changed(): void {
    const { active } = this.side;
    this.due = this.workOutDue();
    if (active.pokemon === this) active.changed();
  }

  private workOutDue(): number {
    const { dues } = this.side.layout;
    const item = dues.item[this._item?.number ?? 0];
    const ofItem = item === undefined ? 0 : item.held | (item.serves?.(this) === false ? 0 : item.serving);
    return this.dueOfVariables() | this.ailment.due | ofItem | dues.ability[this._profile.ability?.number ?? 0]!;
  }
}
