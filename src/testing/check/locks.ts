import type { Battle } from '../../battle/battle.js';
import type { Battler } from '../../state/battler.js';
import type { SideIndex } from '../../state/declarations.js';
import { type Variable, writeNumber } from '../../state/variables.js';
import type { Site, Source } from './probe.js';
import type { Fault } from './types.js';

/** A field that an item or ability has set on its own holder. */
interface Mark {
  readonly side: SideIndex;
  readonly variable: Variable;
  readonly source: Source;
  /** The source has been away since. Its coming back does not make the mark its own again. */
  isOrphan: boolean;
}

function has(holder: Battler, { kind, name }: Source): boolean {
  if (kind === 'item') return holder.item?.held === name;
  return holder.ability !== undefined && holder.ability === holder.dex.ability.find(name);
}

function limitsChoices(battle: Battle, { side, variable }: Mark): boolean {
  const freed = battle.clone();
  writeNumber(freed.field.side(side).active, variable, 0);
  freed.offerChoices();
  return freed.choices(side).some((choice) => !battle.choices(side).includes(choice));
}

/** Follows what items and abilities leave on their holders, to find a lock that outlives its source. */
export class LockWatch {
  private marks: Mark[] = [];

  note({ source }: Site, holder: Battler, before: readonly number[]): void {
    const { index: side, layout } = holder.side;
    if (!has(holder, source!)) {
      // It has used itself up, as a berry does, so what it leaves is meant to last.
      this.marks = this.marks.filter((mark) => mark.side !== side || mark.source !== source);
      return;
    }
    for (const variable of layout.modVariables.active) {
      if (holder.mods[variable.index] === before[variable.index]) continue;
      this.marks = this.marks.filter((mark) => mark.side !== side || mark.variable !== variable);
      this.marks.push({ side, variable, source: source!, isOrphan: false });
    }
  }

  /** After each step. */
  check(battle: Battle): Fault | undefined {
    if (this.marks.length === 0) return undefined;
    const holderOf = ({ side }: Mark): Battler => battle.field.side(side).active;
    this.marks = this.marks.filter((mark) => holderOf(mark).mods[mark.variable.index] !== 0);
    for (const mark of this.marks) {
      const { source, variable } = mark;
      mark.isOrphan ||= !has(holderOf(mark), source);
      if (!mark.isOrphan || battle.next !== 'turn' || !limitsChoices(battle, mark)) continue;
      const setter = `${source.kind === 'item' ? 'held effect' : 'ability'} "${source.name}"`;
      const problem = `"${variable.name}" still limits what ${holderOf(mark).name} may choose, but outlives the ${setter} that set it`;
      const advice = `Clear it, or have its hooks pass over it, once the ${source.kind} is gone.`;
      return { kind: 'stale_lock', topic: variable.name, message: `${problem}. ${advice}` };
    }
    return undefined;
  }
}
