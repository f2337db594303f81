import type { Gen2ModHost, Gen2Turn } from 'gen2vm';

/** Works on the bytes that the formula takes, for special moves too. */
function metalPowder(turn: Gen2Turn): void {
  const boosted = turn.defense + (turn.defense >> 1);
  // Quirk: when the byte overflows both stats are halved, which can leave a Defense that had wrapped no better.
  const overflows = boosted > 0xff && turn.quirks.metalPowderOverflow;
  turn.defense = overflows ? boosted >> 1 : boosted;
  if (overflows) turn.attack = Math.max(1, turn.attack >> 1);
}

export function boosters(host: Gen2ModHost): void {
  host.registerHeldEffect('typeBoost', {
    damage: (turn, { item }, damage) =>
      turn.type.name === item!.type ? Math.floor((damage * (100 + item!.amount)) / 100) : damage,
  });
  host.registerHeldEffect('doubleAttack', {
    stat: (_turn, _self, value, stat) => (stat === 'attack' ? value * 2 : value),
  });
  host.registerHeldEffect('doubleSpAttack', {
    stat: (_turn, _self, value, stat) => (stat === 'spAttack' ? value * 2 : value),
  });
  host.registerHeldEffect('metalPowder', { scaledStats: metalPowder });
  host.registerHeldEffect('criticalUp', { critical: (_turn, _self, stage) => stage + 1 });
  // The stage is set, not raised, so Focus Energy and Slash add nothing to it.
  host.registerHeldEffect('luckyCritical', { critical: () => 2 }, { followsTransform: true });
  host.registerHeldEffect('brightPowder', { evasion: (_, { item }, accuracy) => Math.max(0, accuracy - item!.amount) });
}
