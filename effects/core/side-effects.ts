import type { Gen2ModHost, Gen2Turn } from 'gen2vm';

export function effectChance(turn: Gen2Turn): void {
  const { chanceByte } = turn.move;
  // Quirk: 100% is stored as 255, and the roll is out of 256.
  const isSure = chanceByte === 255 && !turn.quirks.sureEffectMiss;
  turn.effectFailed = turn.target.substitute > 0 || !(isSure || turn.chance('effectChance', chanceByte, 256));
}

export function sideEffects(host: Gen2ModHost): void {
  host.registerEffectCommand('effectChance', {
    doc: "Rolls the move's `chance`, and sets `turn.effectFailed`. A substitute makes it fail.",
    run: effectChance,
  });
}
