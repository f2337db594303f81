import type { Gen2ModHost, Gen2Turn } from 'gen2vm';
import { isAsleep } from '../../../core/checks.js';
import { areOppositeGenders } from '../../../moves/attract.js';
import { DISMISS, isUnhurt } from '../signs.js';

type Test = (turn: Gen2Turn) => boolean;

const cannotAfflict: Test = ({ target }) => target.status !== '' || target.side.safeguard > 0;
const needsNoHealing: Test = ({ user }) => isUnhurt(user);
const isAwake: Test = ({ user }) => !isAsleep(user);

/** By effect: when a move is sure to do nothing. */
const IS_POINTLESS: Readonly<Record<string, Test>> = {
  sleep: cannotAfflict,
  toxic: cannotAfflict,
  poison: cannotAfflict,
  paralyze: cannotAfflict,
  heal: needsNoHealing,
  morningSun: needsNoHealing,
  synthesis: needsNoHealing,
  moonlight: needsNoHealing,
  snore: isAwake,
  sleepTalk: isAwake,
  attract: ({ user, target }) => !areOppositeGenders(user, target) || target.attract,
  confuse: ({ target }) => target.confusion || target.side.safeguard > 0,
  disable: ({ target }) => target.disableTurns > 0,
  dreamEater: ({ target }) => !isAsleep(target),
  encore: ({ target }) => target.encoreTurns > 0,
  focusEnergy: ({ user }) => user.focusEnergy,
  foresight: ({ target }) => target.foresight,
  // Quirk: it looks at a flag that nothing sets, so it never sees that an attack is already foreseen.
  futureSight: ({ user, quirks }) => !quirks.aiFutureSight && user.side.futureTurns > 0,
  leechSeed: ({ target }) => target.leechSeed,
  lightScreen: ({ user }) => user.side.lightScreen > 0,
  meanLook: ({ user }) => user.meanLook,
  mist: ({ user }) => user.mist,
  // Quirk: any status passes for sleep.
  nightmare: ({ target, quirks }) =>
    target.nightmare || (quirks.aiNightmare ? target.status === '' : !isAsleep(target)),
  perishSong: ({ target }) => target.perishTurns > 0,
  rainDance: ({ field }) => field.weather === 'rain',
  reflect: ({ user }) => user.side.reflect > 0,
  safeguard: ({ user }) => user.side.safeguard > 0,
  sandstorm: ({ field }) => field.weather === 'sand',
  spikes: ({ target }) => target.side.spikes,
  substitute: ({ user }) => user.substitute > 0,
  sunnyDay: ({ field }) => field.weather === 'sun',
  swagger: ({ target }) => target.confusion,
  teleport: () => true,
  transform: ({ user }) => user.transform,
};

/** Dismisses the moves that would plainly fail. */
export function basic(host: Gen2ModHost): void {
  host.registerAiLayer('basic');
  for (const [effect, isPointless] of Object.entries(IS_POINTLESS)) {
    host.registerScoring(effect, (turn) => (isPointless(turn) ? DISMISS : 0), 'basic');
  }
}
