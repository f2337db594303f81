import type { Category, Content } from '../../../data/rows.js';
import type { Game } from '../game/game.js';
import type { Importing } from './changes.js';
import { Unreadable } from './ids.js';

const FORESIGHT_MARK = 0xfe;
const CHART_END = 0xff;
const MAX_CHART_LENGTH = 3 * 0x400;
const ATTACK = 40;
const SP_ATTACK = 200;

interface Matchup {
  readonly attacker: number;
  readonly defender: number;
  readonly multiplier: number;
  readonly isLifted: boolean;
}

/** Hacks decide this in code, in many ways, so the damage routine is asked which stat it takes for the move. */
export function categoryOf(game: Game, move: readonly number[]): Category {
  const [attack, spAttack] = [ATTACK, SP_ATTACK].map((stat) => [0, stat]) as [number[], number[]];
  const stats = {
    wBattleMonAttack: attack,
    wPlayerAttack: attack,
    wBattleMonSpclAtk: spAttack,
    wPlayerSpAtk: spAttack,
  };
  const { b: used } = game.call('PlayerAttackDamage', { ram: { ...stats, wPlayerMoveStruct: move } });
  if (used !== ATTACK && used !== SP_ATTACK)
    throw new Unreadable('the damage routine takes neither attacking stat for it');
  return used === ATTACK ? 'physical' : 'special';
}

function readChart(game: Game): Matchup[] {
  const bytes = game.bytes(game.place('TypeMatchups'), MAX_CHART_LENGTH);
  const chart: Matchup[] = [];
  let isLifted = false;
  for (let at = 0; at + 2 < bytes.length && bytes[at] !== CHART_END;) {
    if (bytes[at] === FORESIGHT_MARK) [isLifted, at] = [true, at + 1];
    else chart.push({ attacker: bytes[at++]!, defender: bytes[at++]!, multiplier: bytes[at++]! / 10, isLifted });
  }
  return chart;
}

/** With `isSplit`, each move states its own category, and the types are left with theirs. */
export function importTypes({ game, names, changes }: Importing, isSplit: boolean): void {
  const chart = readChart(game).filter(({ defender }) => names.type.has(defender));
  for (const type of names.type.all) {
    const matchups = chart.filter(({ attacker }) => attacker === type.id);
    const defenders = matchups.map(({ defender }) => names.type.name(defender));
    const before = type.row ? changes.retail.type.get(type.row.number).attacking : {};
    const neutral = Object.fromEntries(Object.keys(before).map((defender) => [defender, 1]));
    const attacking = { ...neutral, ...Object.fromEntries(matchups.map((it, at) => [defenders[at]!, it.multiplier])) };
    changes.record('type', type, {
      special: () => (isSplit ? undefined : categoryOf(game, [1, 0, 1, type.id]) === 'special'),
      attacking,
      foresight: defenders.filter((_, at) => matchups[at]!.isLifted),
    });
    const reordered = roundsOtherwise(changes.retail, defenders, attacking);
    if (new Set(defenders).size < defenders.length) game.omit('data', `${type.name}'s matchups`, 'one stands twice');
    else if (reordered)
      game.omit('data', `${type.name} against ${reordered}`, 'the damage may be 1 off, from rounding');
  }
}

/** A patch cannot reorder a type's matchups, and halving before doubling rounds otherwise than after. */
function roundsOtherwise(
  retail: Content,
  order: readonly string[],
  patched: Record<string, number>,
): string | undefined {
  const kept = Object.keys(patched);
  const pair = retail.species.all.find(({ types: [a = '', b = ''] }) => {
    const isMixed = patched[a]! * patched[b]! > 0 && (patched[a]! - 1) * (patched[b]! - 1) < 0;
    return isMixed && order.indexOf(a) < order.indexOf(b) !== kept.indexOf(a) < kept.indexOf(b);
  });
  return pair?.types.join('/');
}
