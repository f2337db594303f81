import { Gen2Error } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import { holderFor } from '../../mods/handles.js';
import type { Battler } from '../../state/battler.js';
import { readNumber } from '../../state/variables.js';

export function modValue(active: Battler, name: string): number {
  const declared = Object.values(active.side.layout.modVariables).flat();
  const found = declared.find((variable) => variable.name === name);
  if (found) return readNumber(holderFor(found.scope, active), found);
  const names = declared.map((variable) => variable.name);
  throw new Gen2Error('unknown_name', `No mod has a field or condition "${name}".${suggest(name, names)}`);
}
