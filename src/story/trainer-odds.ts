import type { Battle } from '../battle/battle.js';
import { type Choice, FIRST_SWITCH, isSwitch, PASS } from '../battle/choice.js';
import type { AiDecision } from '../state/rolls.js';
import type { Gen2Turn } from '../vm/turn.js';
import { splitItemChoice } from './choices.js';
import { Walk } from './decision.js';

/** One thing that the game's side may do this turn. */
export interface TrainerChance {
  readonly action: 'move' | 'switch' | 'item';
  /** The move, the Pokémon that comes in, or the item. */
  readonly name: string;
  /** The move's slot or the party slot, from 0. Null for an item, and for a move that is in no slot. */
  readonly slot: number | null;
  readonly probability: number;
}

/** Leaves the step once the action is known. It is no Error, so it takes no stack. */
const DECIDED = Symbol('decided');

function describe({ p2, dex }: Gen2Turn, action: Choice): Omit<TrainerChance, 'probability'> {
  const slot = action - FIRST_SWITCH;
  if (isSwitch(action)) return { action: 'switch', name: p2.side.party[slot]!.profile.name, slot };
  if (action !== PASS) return { action: 'item', name: dex.item.at(splitItemChoice(action).number)!.name, slot: null };
  const move = p2.selectedMove!;
  return { action: 'move', name: move.name, slot: p2.slotOf(move) < 0 ? null : p2.slotOf(move) };
}

/** Plays a copy down every way as far as the trainer's last decision, taking each decision as one roll. */
export function trainerOdds(battle: Battle, choice: Choice): TrainerChance[] {
  const chances = new Map<string, TrainerChance>();
  const work = battle.clone();
  const walk = new Walk();
  const decide = ({ name, odds }: AiDecision): Choice => {
    const outcomes = [...odds()];
    if (name === 'aiMove') return outcomes[walk.weighted(outcomes.map(([, probability]) => probability))]![0];
    for (const [action, share] of outcomes) {
      const described = describe(work.vm, action);
      const key = JSON.stringify(described);
      chances.set(key, { ...described, probability: (chances.get(key)?.probability ?? 0) + walk.probability * share });
    }
    throw DECIDED;
  };
  const rolls = { ...walk.rolls, decide };
  do {
    work.copyFrom(battle);
    try {
      work.step(choice, PASS, { rolls });
    } catch (error) {
      if (error !== DECIDED) throw error;
    }
  } while (walk.advance());
  return [...chances.values()]
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability);
}
