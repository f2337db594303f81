import type { Team } from '../data/member.js';
import type { BattleEvent } from '../events/types.js';
import { type Card, MOVE, moveAt, OTHER_MOVES, POKEMON, pokemonAt, TEAM_WIDTH } from './cards.js';

/** A Pokémon and one of its moves, by their columns. */
interface Credit {
  readonly pokemon: number;
  readonly move: number;
}

const creditOf = (slot: number, move: number): Credit => ({ pokemon: pokemonAt(slot), move: moveAt(slot, move) });

class SideScore {
  readonly card: Card = new Int32Array(TEAM_WIDTH);
  team: Team = [];
  slot = 0;
  /** The move that it last chose, which also answers for any move that it calls. */
  acting = creditOf(0, OTHER_MOVES);
  /** Future Sight lands when its user may have left, so its credit is kept and then stands in for `acting`. */
  foreseen = this.acting;
  landing = false;
  /** Who dealt the last damage that its active Pokémon took, if a move did. */
  lastHitBy: Credit | undefined = undefined;

  add(column: number, amount: number): void {
    this.card[pokemonAt(this.slot) + column]! += amount;
  }

  credit({ pokemon, move }: Credit, column: 'damage' | 'knockOuts', amount: number): void {
    this.card[pokemon + POKEMON[column]]! += amount;
    this.card[move + MOVE[column]]! += amount;
  }

  sendOut(slot: number): void {
    this.slot = slot;
    this.acting = creditOf(slot, OTHER_MOVES);
    this.lastHitBy = undefined;
    this.card[pokemonAt(slot) + POKEMON.sentOut] = 1;
  }

  use(move: string): void {
    const place = this.team[this.slot]!.moves.indexOf(move);
    this.acting = creditOf(this.slot, place < 0 ? OTHER_MOVES : place);
    this.card[this.acting.move + MOVE.uses]!++;
  }
}

/** Fills in a card for each side from a battle's events. */
export class Scorer {
  private readonly sides = [new SideScore(), new SideScore()] as const;

  cardOf(side: number): Card {
    return this.sides[side]!.card;
  }

  begin(teams: readonly [Team, Team]): void {
    this.sides.forEach((side, index) => {
      side.card.fill(0);
      side.team = teams[index]!;
    });
  }

  readonly watch = (event: BattleEvent): void => {
    const { sides } = this;
    switch (event.type) {
      case 'turn':
        sides[0].landing = sides[1].landing = false;
        return;
      case 'switch':
        return sides[event.side].sendOut(event.slot);
      case 'move':
        return event.called ? undefined : sides[event.side].use(event.move);
      case 'activate':
        if (event.effect === 'futureSight') sides[event.side].foreseen = sides[event.side].acting;
        if (event.effect === 'futureHit') sides[1 - event.side]!.landing = true;
        return;
      case 'damage':
        return this.damage(event);
      case 'faint':
        return this.faint(event);
    }
  };

  private damage({ side, amount, cause }: BattleEvent<'damage'>): void {
    const victim = this.sides[side];
    const foe = this.sides[1 - side]!;
    victim.add(POKEMON.damageTaken, amount);
    victim.lastHitBy = cause !== 'move' ? undefined : foe.landing ? foe.foreseen : foe.acting;
    if (victim.lastHitBy) foe.credit(victim.lastHitBy, 'damage', amount);
  }

  private faint({ side }: BattleEvent<'faint'>): void {
    const victim = this.sides[side];
    victim.card[pokemonAt(victim.slot) + POKEMON.fainted] = 1;
    if (victim.lastHitBy) this.sides[1 - side]!.credit(victim.lastHitBy, 'knockOuts', 1);
  }
}
