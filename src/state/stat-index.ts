import { refuseValue } from './codec.js';
import { type Stage, STAGES, type Stat, STATS } from './declarations.js';

/** A `switch`, so that V8 folds it away wherever the name is a constant. */
export function stageIndex(stage: Stage): number {
  // prettier-ignore
  switch (stage) {
    case 'attack': return 0;
    case 'defense': return 1;
    case 'speed': return 2;
    case 'spAttack': return 3;
    case 'spDefense': return 4;
    case 'accuracy': return 5;
    case 'evasion': return 6;
    default: return refuseValue('A stage', stage, `one of ${STAGES.join(', ')}`);
  }
}

export function statIndex(stat: Stat): number {
  const index = stageIndex(stat);
  return index < STATS.length ? index : refuseValue('A stat', stat, `one of ${STATS.join(', ')}`);
}
