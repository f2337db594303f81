import type { Battler, Gen2ModHost, Gen2Turn, Portrayals } from 'gen2vm';
import { isAsleep } from '../core/checks.js';
import { isContinuing, isPlayers } from './sides.js';

const ODDS_FOR_EACH_TRY = 30;

function run(turn: Gen2Turn, self: Battler): boolean {
  const { side, foe } = self;
  if (self.item?.held === 'escape') {
    turn.useItem(self);
    return true;
  }
  const earlierTries = side.escapeTries;
  side.escapeTries = (earlierTries + 1) & 0xff;
  // Quirk: after a faint it goes by the plain Speed of the first party member, whoever that is.
  const speed = self.hp > 0 ? self.stat('speed') : side.party[0]!.profile.member.stats[3]!;
  const divisor = foe.stat('speed') >> 2;
  if (speed >= foe.stat('speed') || divisor === 0) return true;
  const odds = (((speed * 32) / divisor) | 0) + ODDS_FOR_EACH_TRY * earlierTries;
  return odds > 0xff || turn.chance('escape', odds + 1, 256);
}

function flee(turn: Gen2Turn, self: Battler): boolean {
  const { flees } = self.profile.species;
  const isTrapped = self.foe.meanLook || self.wrapTurns > 0;
  if (flees === 'never' || isTrapped || isAsleep(self) || self.status === 'frz') return false;
  return flees === 'always' || turn.chance('wildFlees', flees === 'often' ? 128 : 26, 256);
}

function fightOn(_: Gen2Turn, self: Battler): void {
  const hasMenu = !self.recharge && (self.bideTurns > 0 || !isContinuing(self));
  if (hasMenu) self.side.escapeTries = 0;
}

/** Roar and Teleport in the wild may fail for a user of a lower level than its target's. */
export function winsLevelContest(turn: Gen2Turn): boolean {
  const { user, target } = turn;
  return user.level >= target.level || turn.range('levelContest', 0, user.level + target.level) >= target.level >> 2;
}

const PORTRAYALS: Portrayals = {
  fled: { activate: { text: '{who} flees.', showdown: '-activate|{who}|Fled' } },
  cornered: { activate: { text: '{player} cannot get away.', showdown: '-fail|{who}', step: 'action' } },
};

export function escaping(host: Gen2ModHost): void {
  host.declareField({
    name: 'escapeTries',
    scope: 'side',
    doc: 'Since the player last chose to fight.',
    hooks: { select: fightOn },
  });
  host.portray(PORTRAYALS);
  host.registerHeldEffect('escape', {});
  host.on('escape', (turn, self) => (isPlayers(self) ? run(turn, self) : flee(turn, self)), { name: 'escaping' });
}
