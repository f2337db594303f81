import type { Gen2ModHost } from 'gen2vm';
import { ANNOUNCE, STRIKE } from '../recipes.js';

const STATUSES = ['par', 'frz', 'brn'] as const;

export function triAttack(host: Gen2ModHost): void {
  host.registerEffectCommand('triAttack', {
    doc: 'Rolls paralysis, a freeze or a burn, and inflicts it.',
    run: (turn) => turn.run('inflict', STATUSES[turn.range('triAttack', 0, 2)]!),
  });
  host.registerMoveEffect(0x24, [...ANNOUNCE, ...STRIKE, 'checkFaint', 'buildRage', 'effectChance', 'triAttack'], {
    name: 'triAttack',
  });
}
