import type { Battler, Gen2ModHost, Gen2Turn, ItemUse, Pokemon } from 'gen2vm';
import { atLeast, atMost } from '../../../src/values.js';
import { wantsCure, wantsFullRestore, wantsHealing } from '../ai/items.js';
import { isPlayers } from '../sides.js';

const isOut = (pokemon: Pokemon): boolean => pokemon.side.active.pokemon === pokemon;
const isHurt = ({ hp, profile }: Pokemon): boolean => hp > 0 && hp < profile.maxHp;

function restoreHp(turn: Gen2Turn, { item, pokemon }: ItemUse, amount: number): void {
  if (isOut(pokemon)) return void turn.heal(turn.user, amount, item.name);
  const { name, maxHp } = pokemon.profile;
  const hp = atMost(pokemon.hp + amount, maxHp);
  if (hp === pokemon.hp) return;
  turn.events?.push({
    type: 'restore',
    side: pokemon.side.index,
    slot: pokemon.slot,
    name,
    amount: hp - pokemon.hp,
    hp,
    maxHp,
  });
  pokemon.hp = hp;
}

function endConfusion(turn: Gen2Turn, self: Battler): void {
  if (self.confusion) turn.ended(self, 'confusion');
  self.confusion = false;
}

function needsCure(turn: Gen2Turn, { item, pokemon }: ItemUse): boolean {
  const { status } = item.use!;
  if (pokemon.hp === 0) return false;
  return status ? pokemon.status === status : pokemon.status !== '' || (isOut(pokemon) && turn.user.confusion);
}

function recoverAsPlayers(turn: Gen2Turn, self: Battler, curesAll: boolean): void {
  self.nightmare = false;
  if (curesAll) endConfusion(turn, self);
  turn.recalculateStats(self);
  // Quirk: the penalty of a burn or paralysis is applied for whoever is marked as acting, which is nearly always the foe.
  if (!turn.field.playerIsMarked) turn.repeatStatusPenalty(self.foe);
}

/** Quirk: a trainer's cure leaves a nightmare and the status's penalty, and its Full Heal leaves confusion too. */
function recoverAsTrainers(turn: Gen2Turn, self: Battler): void {
  if (turn.quirks.aiPartialCure) return;
  self.nightmare = false;
  endConfusion(turn, self);
  turn.recalculateStats(self);
}

function cure(turn: Gen2Turn, { item, pokemon }: ItemUse): void {
  const { user } = turn;
  turn.cureStatus(pokemon, item.name);
  if (!isOut(pokemon)) return;
  user.toxic = false;
  if (isPlayers(user)) recoverAsPlayers(turn, user, item.use!.status === undefined);
  else recoverAsTrainers(turn, user);
}

function restoreFully(turn: Gen2Turn, use: ItemUse): void {
  const { user } = turn;
  restoreHp(turn, use, use.pokemon.profile.maxHp);
  cure(turn, use);
  if (isPlayers(user)) return;
  endConfusion(turn, user);
  user.confusionTurns = 0;
}

function revive(turn: Gen2Turn, use: ItemUse): void {
  const { amount = 100 } = use.item.use!;
  restoreHp(turn, use, atLeast(((use.pokemon.profile.maxHp * amount) / 100) | 0, 1));
}

export function medicine(host: Gen2ModHost): void {
  host.registerBagEffect('heal', {
    target: 'pokemon',
    works: (_, { pokemon }) => isHurt(pokemon),
    run: (turn, use) => restoreHp(turn, use, use.item.use!.amount ?? use.pokemon.profile.maxHp),
    trainerWants: wantsHealing,
  });
  host.registerBagEffect('cure', {
    target: 'pokemon',
    works: needsCure,
    run: cure,
    trainerWants: (turn, { use }) => (use!.status ?? turn.user.status) === turn.user.status && wantsCure(turn),
  });
  host.registerBagEffect('fullRestore', {
    target: 'pokemon',
    works: (turn, use) => isHurt(use.pokemon) || needsCure(turn, use),
    run: restoreFully,
    trainerWants: wantsFullRestore,
  });
  host.registerBagEffect('revive', { target: 'pokemon', works: (_, { pokemon }) => pokemon.hp === 0, run: revive });
  host.registerBagEffect('cureConfusion', {
    works: ({ user }) => user.confusion,
    run: (turn) => endConfusion(turn, turn.user),
  });
}
