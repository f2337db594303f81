import type { Battler, Gen2ModHost, Gen2Turn, Instruction, Move, Operand, Portrayals, Scoring } from 'gen2vm';
import { isAsleep, rememberMove } from '../core/checks.js';
import { lockedMove } from '../core/locked-move.js';
import { AFTER_HIT, STRIKE, STRIKE_WITH_CHANCE } from '../recipes.js';
import { countShown } from '../story/ai/memory.js';
import { scoreLastResort } from '../story/ai/scorings.js';
import { isAboveHalf, isFaster, maybe } from '../story/ai/signs.js';

function checkCharge(turn: Gen2Turn, strike: number): void {
  const { user } = turn;
  if (!user.charging) return;
  user.charging = false;
  user.hiding = '';
  turn.jump(strike);
}

function charge(turn: Gen2Turn): void {
  const { user, move } = turn;
  if (isAsleep(user)) {
    turn.fail();
    return turn.end();
  }
  user.charging = true;
  if (move.traits.flies) user.hiding = 'flying';
  if (move.traits.digs) user.hiding = 'underground';
  rememberMove(turn);
  turn.damage = 0;
  turn.events?.push({ type: 'charge', side: user.side.index, move: move.name });
}

function skipInSun(turn: Gen2Turn, strike: number): void {
  if (turn.field.weather === 'sun') turn.jump(strike);
}

/** `firstTurn` runs when the move is chosen; the rest runs a turn later. */
const twoTurns = (firstTurn: Instruction[], ...strike: Instruction[]): Instruction[] => [
  ['checkCharge', 'strike'],
  'doTurn',
  ...firstTurn,
  'endMove',
  ['label', 'strike'],
  'usedMoveText',
  ...strike,
];

const PORTRAYALS: Portrayals = {
  Dig: { charge: { text: '{who} burrows underground.' } },
  Fly: { charge: { text: '{who} soars out of reach.' } },
  'Razor Wind': { charge: { text: '{who} stirs up the air.' } },
  'Skull Bash': { charge: { text: '{who} tucks in its head.' } },
  'Sky Attack': { charge: { text: '{who} begins to shine.' } },
  'Solar Beam': { charge: { text: '{who} gathers light.' } },
};

const PROTECT = 0x6f;

const protects = ({ effect }: Move): boolean => effect === PROTECT;

const scoreRazorWind: Scoring = (turn) => {
  const { user } = turn;
  if (user.perishTurns > 0 && user.perishTurns < 3) return -1;
  if (countShown(turn, protects) > 0) return -6;
  return user.confusion || !isAboveHalf(user) ? maybe(turn, 56, -1) : 0;
};

const scoreSolarBeam: Scoring = (turn) => {
  const { weather } = turn.field;
  return weather === 'sun' ? maybe(turn, 206, 2) : weather === 'rain' ? maybe(turn, 231, -2) : 0;
};

export function twoTurn(host: Gen2ModHost): void {
  host.registerCondition({
    name: 'charging',
    scope: 'active',
    batonPass: true,
    locksIn: true,
    traps: 'self',
    endsAt: ['interrupted'],
    endsSilently: true,
    remembers: (self: Battler) => ({ selectedMove: lockedMove(self) }),
  });
  host.registerCondition({
    name: 'hiding',
    scope: 'active',
    holds: ['', 'flying', 'underground'],
    batonPass: true,
    endsAt: ['interrupted'],
    endsSilently: true,
    remembers: ({ hiding }: Battler) => ({ hiding }),
  });

  const operands: Operand[] = [{ name: 'label', type: 'label' }];
  host.registerEffectCommand('checkCharge', {
    doc: 'On the second turn, skips to the label.',
    operands,
    run: checkCharge,
  });
  host.registerEffectCommand('charge', { doc: 'Locks the user into this move for the next turn.', run: charge });
  host.registerEffectCommand('skipInSun', { doc: 'In the sun, skips to the label.', operands, run: skipInSun });

  const traits = ['takesTwoTurns'] as const;
  const hit = [...STRIKE, ...AFTER_HIT];
  const flinchingHit = [...STRIKE_WITH_CHANCE, 'checkFaint', 'buildRage', 'flinchTarget', 'kingsRock'];
  host.registerMoveEffect(0x27, twoTurns(['charge'], ...hit), { name: 'razorWind', traits });
  host.registerMoveEffect(0x4b, twoTurns(['charge'], ...flinchingHit), { name: 'skyAttack', traits });
  host.registerMoveEffect(0x91, twoTurns(['charge', ['raiseStat', 'defense', 1]], ...hit), {
    name: 'skullBash',
    traits,
  });
  host.registerMoveEffect(0x97, twoTurns([['skipInSun', 'strike'], 'charge'], ...hit), {
    name: 'solarBeam',
    traits: [...traits, 'weakInRain'],
  });
  host.registerMoveEffect(0x9b, twoTurns(['charge'], ...hit), { name: 'fly', traits });
  host.portray(PORTRAYALS);
  host.registerScoring('razorWind', scoreRazorWind);
  host.registerScoring('skullBash', scoreLastResort);
  host.registerScoring('solarBeam', scoreSolarBeam);
  host.registerScoring('fly', (turn) => (turn.target.hiding !== '' && isFaster(turn) ? 3 : 0));
}
