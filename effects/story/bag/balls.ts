import type { Battler, Gen2ModHost, Gen2Turn, Item, Portrayals } from 'gen2vm';
import { atLeast, atMost, genderOf } from '../../../src/values.js';
import { isHelpless } from '../ai/signs.js';
import { setHappiness } from '../happiness.js';

const MAX_RATE = 255;

/** A ball's catch rate, from the species' own. */
type Rate = (turn: Gen2Turn, rate: number, ball: Item) => number;

const FAST_BALL_SPECIES = ['Magnemite', 'Grimer', 'Tangela'];

function isFast({ target, quirks }: Gen2Turn): boolean {
  const { name, originalName = name, flees } = target.profile.species;
  // Quirk: it looks at only the first three of the species that flee.
  return quirks.fastBall ? FAST_BALL_SPECIES.includes(originalName) : flees !== 'never';
}

function isLoved({ user, target, quirks }: Gen2Turn): boolean {
  const { species, gender } = user.profile;
  if (species !== target.profile.species || gender === '') return false;
  // Quirk: it wants the same gender.
  return (gender === genderOf(species.genderByte, target.dvs)) === quirks.loveBall;
}

function isMoonstruck({ target, quirks }: Gen2Turn): boolean {
  // Quirk: it looks for an evolution by Burn Heal, which has the number that the Moon Stone had in Red and Blue.
  return !quirks.moonBall && target.profile.species.evolutions.some(({ item }) => item === 'Moon Stone');
}

function levelFactor({ user: { level }, target }: Gen2Turn): number {
  return target.level < level >> 2 ? 8 : target.level < level >> 1 ? 4 : target.level < level ? 2 : 1;
}

const RATES: Readonly<Record<string, Rate>> = {
  ball: (_, rate, { use }) => ((rate * (use!.amount ?? 100)) / 100) | 0,
  fastBall: (turn, rate) => (isFast(turn) ? rate * 4 : rate),
  heavyBall: ({ target }, rate) => (rate + target.species.heavyBall < 0 ? 1 : rate + target.species.heavyBall),
  loveBall: (turn, rate) => (isLoved(turn) ? rate * 8 : rate),
  lureBall: ({ story }, rate) => (story!.wild!.fishing ? rate * 3 : rate),
  moonBall: (turn, rate) => (isMoonstruck(turn) ? rate * 4 : rate),
};

/** From a third of the rate at full HP, up to nearly all of it. */
function scaleByHp({ hp, maxHp }: Battler, rate: number): number {
  const shift = maxHp * 3 > 0xff ? 2 : 0;
  // Quirk: both figures are cut to a byte, which wraps from a maximum HP of 342.
  const whole = ((maxHp * 3) >> shift) & 0xff || 1;
  const left = ((hp * 2) >> shift) & 0xff || 1;
  return atLeast(((rate * ((whole - left) & 0xff)) / whole) & 0xff, 1);
}

function statusBonus({ target, quirks }: Gen2Turn): number {
  // Quirk: the 5 for a burn, poison or paralysis is never added.
  return isHelpless(target) ? 10 : target.status !== '' && !quirks.catchStatus ? 5 : 0;
}

function land(turn: Gen2Turn, isCaught: boolean, ball: Item): void {
  if (!isCaught) return turn.activated(turn.target, 'brokeFree');
  const { caughtHappiness } = ball.use!;
  if (caughtHappiness !== undefined) setHappiness(turn.target.pokemon, caughtHappiness);
  turn.endBattle('caught');
}

const holds = (turn: Gen2Turn, odds: number): boolean => turn.chance('catch', atMost(odds, MAX_RATE) + 1, 256);

const PORTRAYALS: Portrayals = {
  brokeFree: { activate: { text: '{who} breaks free.', showdown: '-activate|{who}|Broke Free' } },
};

export function balls(host: Gen2ModHost): void {
  const registerBall = (name: string, catches: (turn: Gen2Turn, rate: number, ball: Item) => boolean): void =>
    host.registerBagEffect(name, {
      works: ({ story }) => story!.wild !== undefined,
      run: (turn, { item }) => land(turn, catches(turn, turn.target.profile.species.catchRate, item), item),
    });

  for (const [name, rateOf] of Object.entries(RATES)) {
    registerBall(name, (turn, rate, ball) =>
      holds(turn, scaleByHp(turn.target, atMost(rateOf(turn, rate, ball), MAX_RATE)) + statusBonus(turn)),
    );
  }
  // Quirk: it takes no account of HP or status.
  registerBall('levelBall', (turn, rate) => holds(turn, rate * levelFactor(turn)));
  registerBall('masterBall', () => true);
  host.portray(PORTRAYALS);
}
