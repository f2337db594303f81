import type { BattleEvent } from '../../events/types.js';
import { entryOf, titleOf } from '../../render/words.js';
import { swapped } from './attempt.js';
import type { Note } from './notes.js';

const CAUSES = {
  psn: 'poison',
  tox: 'poison',
  brn: 'its burn',
  confusion: 'confusion',
  recoil: 'recoil',
  selfdestruct: 'blowing itself up',
};

interface Deed {
  readonly about: readonly [slot: number, kind: 'move' | 'item', name: string];
  readonly place: number;
  times: number;
}

/** Follows one battle's events, for what made each Pokémon faint and what was done against each foe. */
export class Chronicler {
  readonly faints: Note<'faint'>[] = [];
  readonly line: Note[] = [];
  /** By the foe's slot. */
  private readonly deeds: Map<string, Deed>[] = [];
  private slot = 0;
  private foe = { slot: 0, name: '', move: '' };
  private blow = 'an effect';

  /** `whose` goes after the name of a foe's move, where there are several opponents to tell apart. */
  constructor(
    private readonly lead: number,
    private readonly opponent: number,
    private readonly whose: string,
  ) {}

  readonly watch = (event: BattleEvent): void => {
    switch (event.type) {
      case 'switch':
        if (event.side === 0) this.slot = swapped(this.lead, event.slot);
        else this.foe = { slot: event.slot, name: event.name, move: '' };
        return;
      case 'move':
        if (event.side === 1) this.foe.move = event.move;
        else if (!event.called) this.note('move', event.move);
        return;
      case 'bag':
        return event.side === 0 ? this.note('item', event.item) : undefined;
      case 'activate':
        if (event.effect === 'futureHit' && event.side === 0) this.foe.move = 'Future Sight';
        return;
      case 'damage':
        if (event.side === 0) this.blow = this.describe(event.cause);
        return;
      case 'faint':
        if (event.side === 1) return this.finish();
        return void this.faints.push({ kind: 'faint', about: [swapped(this.lead, event.slot), this.blow] });
      case 'end':
        return event.reason === 'caught' ? this.finish() : undefined;
    }
  };

  private describe(cause: string): string {
    const { name, move } = this.foe;
    return cause === 'move' ? `${name}'s ${move || 'move'}${this.whose}` : (entryOf(CAUSES, cause) ?? titleOf(cause));
  }

  private note(kind: 'move' | 'item', name: string): void {
    const deeds = (this.deeds[this.foe.slot] ??= new Map());
    const key = `${this.slot} ${kind} ${name}`;
    if (!deeds.has(key)) deeds.set(key, { about: [this.slot, kind, name], place: deeds.size, times: 0 });
    deeds.get(key)!.times++;
  }

  private finish(): void {
    const finish: Note<'finish'>['about'] = [this.opponent, this.foe.slot, this.slot];
    this.line.push({ kind: 'finish', about: finish });
    for (const { about, times, place } of this.deeds[this.foe.slot]?.values() ?? [])
      this.line.push({ kind: 'deed', about: [...finish, ...about], times, place });
  }
}
