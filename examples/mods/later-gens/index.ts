import type { Battler, Gen2ModHost, Gen2Turn, Move } from 'gen2vm';

function uTurn(host: Gen2ModHost): void {
  host.registerMoveEffect('uTurn', [
    'usedMoveText',
    'doTurn',
    'damageCalc',
    'checkHit',
    'applyDamage',
    ['skipIfKnockedOut', 'leave'],
    'buildRage',
    'kingsRock',
    ['label', 'leave'],
    'switchOut',
  ]);
  host.registerContent('move', { name: 'U-turn', type: 'Bug', power: 70, pp: 20, effect: 'uTurn' });
}

function stealthRock(host: Gen2ModHost): void {
  const rocks = host.registerCondition({
    name: 'stealthRock',
    scope: 'side',
    hooks: {
      entering(turn, self) {
        const multiplier = turn.matchup('Rock', self);
        if (multiplier > 0) turn.hurt(self, self.fraction(8 / multiplier), 'stealthRock');
      },
    },
  });
  host.registerEffectCommand('layRocks', {
    doc: "Lays Stealth Rock on the target's side.",
    run(turn) {
      if (!rocks.start(turn, turn.target)) turn.fail();
    },
  });
  host.registerMoveEffect('stealthRock', ['usedMoveText', 'doTurn', 'layRocks']);
  host.registerContent('move', { name: 'Stealth Rock', type: 'Rock', pp: 20, effect: 'stealthRock' });

  // The game's own list for Rapid Spin, with one more line to sweep the rocks away.
  // prettier-ignore
  host.registerMoveEffect('rapidSpin', [
    'usedMoveText', 'doTurn', 'damageCalc', 'checkHit', 'applyDamage',
    'rapidSpin', ['clearFlag', 'stealthRock', 'user'], 'checkFaint', 'buildRage', 'kingsRock',
  ]);
}

function trickRoom(host: Gen2ModHost): void {
  const room = host.registerCondition({
    name: 'trickRoom',
    scope: 'field',
    turns: 5,
    // Last, so that it turns round whatever else has changed the Speed. Priority and Quick Claw still come first.
    order: 1000,
    hooks: { stat: (_turn, _self, value, stat) => (stat === 'speed' ? Math.max(0, 10_000 - value) : value) },
  });
  host.registerEffectCommand('twistRoom', {
    doc: 'Starts Trick Room, or ends it if it is up.',
    run(turn) {
      if (!room.end(turn, turn.user)) room.start(turn, turn.user);
    },
  });
  host.registerMoveEffect('trickRoom', ['usedMoveText', 'doTurn', 'twistRoom'], { priority: -7 });
  host.registerContent('move', { name: 'Trick Room', type: 'Psychic', pp: 5, effect: 'trickRoom' });
}

function choiceBand(host: Gen2ModHost): void {
  const choice = host.declareField({ name: 'choiceLock', scope: 'active', max: 9999 });

  /** Transform and Mimic can take the move away, which frees it. */
  function lockedMove(turn: Gen2Turn, self: Battler): Move | undefined {
    const move = turn.dex.move.at(choice.get(self));
    return move && self.slotOf(move) >= 0 ? move : undefined;
  }

  host.registerHeldEffect('choiceBand', {
    // The cartridge's formula wraps a stat of 1,024 round to 0, so the boost stops at the game's own limit.
    stat: (_turn, _self, value, stat) => (stat === 'attack' ? Math.min(999, Math.floor(value * 1.5)) : value),
    // This is the move that was chosen, so Sleep Talk locks into itself and not into what it calls.
    beforeMove(turn, self, move) {
      if (!lockedMove(turn, self)) choice.set(self, move.number);
    },
    allowMove: (turn, self, move) => move === (lockedMove(turn, self) ?? move),
  });
  host.registerContent('item', { name: 'Choice Band', held: 'choiceBand' });

  // Once Thief has taken the band, stealing it back must not bring back the old lock.
  const release = (_turn: Gen2Turn, self: Battler): void => {
    if (self.item?.held !== 'choiceBand') choice.set(self, 0);
  };
  host.on('beforeMove', release, { while: 'choiceLock' });
}

function fairyType(host: Gen2ModHost): void {
  host.registerContent('type', {
    name: 'Fairy',
    special: true,
    attacking: { Fighting: 2, Dragon: 2, Dark: 2, Fire: 0.5, Poison: 0.5, Steel: 0.5 },
    defending: { Poison: 2, Steel: 2, Fighting: 0.5, Bug: 0.5, Dark: 0.5, Dragon: 0 },
  });
  const retype = (types: string[], ...species: string[]): void => {
    for (const name of species) host.patchContent('species', name, { types });
  };
  retype(['Fairy'], 'Cleffa', 'Clefairy', 'Clefable', 'Togepi', 'Snubbull', 'Granbull');
  retype(['Normal', 'Fairy'], 'Igglybuff', 'Jigglypuff', 'Wigglytuff');
  retype(['Water', 'Fairy'], 'Marill', 'Azumarill');
  retype(['Psychic', 'Fairy'], 'Mr. Mime');
  retype(['Fairy', 'Flying'], 'Togetic');
  for (const move of ['Charm', 'Moonlight', 'Sweet Kiss']) host.patchContent('move', move, { type: 'Fairy' });
  host.registerContent('move', {
    name: 'Moonblast',
    type: 'Fairy',
    power: 95,
    pp: 15,
    effect: 'spAttackDownHit',
    chance: 30,
  });
}

export function register(host: Gen2ModHost): void {
  for (const mechanic of [uTurn, stealthRock, trickRoom, choiceBand, fairyType]) mechanic(host);
}
