import type { Gen2ModHost, Scoring } from 'gen2vm';
import { isAsleep } from '../../../core/checks.js';
import { areOppositeGenders } from '../../../moves/attract.js';
import { DISMISS, isUnhurt } from '../signs.js';

const dismissIf = (isPointless: boolean): number => (isPointless ? DISMISS : 0);

const cannotAfflict: Scoring = ({ target }) => dismissIf(target.status !== '' || target.side.safeguard > 0);
const needsNoHealing: Scoring = ({ user }) => dismissIf(isUnhurt(user));
const isAwake: Scoring = ({ user }) => dismissIf(!isAsleep(user));

/** By effect: when a move is sure to do nothing. */
const SCORINGS: Readonly<Record<string, Scoring>> = {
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
  attract: ({ user, target }) => dismissIf(!areOppositeGenders(user, target) || target.attract),
  confuse: ({ target }) => dismissIf(target.confusion || target.side.safeguard > 0),
  disable: ({ target }) => dismissIf(target.disableTurns > 0),
  dreamEater: ({ target }) => dismissIf(!isAsleep(target)),
  encore: ({ target }) => dismissIf(target.encoreTurns > 0),
  focusEnergy: ({ user }) => dismissIf(user.focusEnergy),
  foresight: ({ target }) => dismissIf(target.foresight),
  // Quirk: it looks at a flag that nothing sets, so it never sees that an attack is already foreseen.
  futureSight: ({ user, quirks }) => dismissIf(!quirks.aiFutureSight && user.side.futureTurns > 0),
  leechSeed: ({ target }) => dismissIf(target.leechSeed),
  lightScreen: ({ user }) => dismissIf(user.side.lightScreen > 0),
  meanLook: ({ user }) => dismissIf(user.meanLook),
  mist: ({ user }) => dismissIf(user.mist),
  // Quirk: any status passes for sleep.
  nightmare: ({ target, quirks }) =>
    dismissIf(target.nightmare || (quirks.aiNightmare ? target.status === '' : !isAsleep(target))),
  perishSong: ({ target }) => dismissIf(target.perishTurns > 0),
  rainDance: ({ field }) => dismissIf(field.weather === 'rain'),
  reflect: ({ user }) => dismissIf(user.side.reflect > 0),
  safeguard: ({ user }) => dismissIf(user.side.safeguard > 0),
  sandstorm: ({ field }) => dismissIf(field.weather === 'sand'),
  spikes: ({ target }) => dismissIf(target.side.spikes),
  substitute: ({ user }) => dismissIf(user.substitute > 0),
  sunnyDay: ({ field }) => dismissIf(field.weather === 'sun'),
  swagger: ({ target }) => dismissIf(target.confusion),
  teleport: () => DISMISS,
  transform: ({ user }) => dismissIf(user.transform),
};

/** Dismisses the moves that would plainly fail. */
export function basic(host: Gen2ModHost): void {
  host.registerAiLayer('basic');
  for (const [effect, scoring] of Object.entries(SCORINGS)) host.registerScoring(effect, scoring, 'basic');
}
