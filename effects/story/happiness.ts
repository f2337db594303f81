import type { Battler, Gen2ModHost, Gen2Turn, Pokemon } from 'gen2vm';
import { atLeast, atMost, MAX_HAPPINESS } from '../../src/values.js';

/** For a happiness below 100, below 200, and from there up. */
export type HappinessChange = readonly number[];

const MEETING_A_LEADER = [3, 2, 1];
const FAINTING = [-1, -1, -1];
const FAINTING_OUTCLASSED = [-5, -5, -10];
const OUTCLASSING_LEVELS = 30;

export const happinessOf = ({ profile, happinessGained }: Pokemon): number => profile.happiness + happinessGained;

export function setHappiness(pokemon: Pokemon, happiness: number): void {
  pokemon.happinessGained = atLeast(atMost(happiness, MAX_HAPPINESS), 0) - pokemon.profile.happiness;
}

export function changeHappiness(pokemon: Pokemon, change: HappinessChange): void {
  const happiness = happinessOf(pokemon);
  setHappiness(pokemon, happiness + change[(happiness / 100) | 0]!);
}

function meetTrainer({ story }: Gen2Turn, { side }: Battler): void {
  if (!story!.trainer?.leader) return;
  for (const pokemon of side.party) if (pokemon.hp > 0) changeHappiness(pokemon, MEETING_A_LEADER);
}

function loseHeart(_: Gen2Turn, self: Battler): void {
  changeHappiness(self.pokemon, self.foe.level >= self.level + OUTCLASSING_LEVELS ? FAINTING_OUTCLASSED : FAINTING);
}

/** What Return and Frustration go by: the happiness that it had when it was sent out. */
export const happinessInBattle = (self: Battler): number => self.profile.happiness + self.happinessGainedOnEntering;

export function happiness(host: Gen2ModHost): void {
  host.declareField({ name: 'happinessGained', scope: 'pokemon', min: -MAX_HAPPINESS, max: MAX_HAPPINESS });
  host.declareField({ name: 'happinessGainedOnEntering', scope: 'active', min: -MAX_HAPPINESS, max: MAX_HAPPINESS });
  host.on('opening', meetTrainer, { name: 'happiness' });
  host.on('entering', (_, self) => void (self.happinessGainedOnEntering = self.pokemon.happinessGained), {
    name: 'happiness',
    while: 'happinessGained',
  });
  host.on('defeated', loseHeart, { name: 'happiness', while: 'playersSide' });
}
