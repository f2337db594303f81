import { Gen2Error } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { Battler } from '../../state/battler.js';

export function modValue(active: Battler, name: string): number {
  const { pokemon, side } = active;
  const { field } = side;
  const declared = Object.values(field.layout.fields).flatMap((fields) => fields.filter(({ mod }) => mod));
  const found = declared.find((placed) => placed.name === name);
  if (found) return { pokemon, active, side, field }[found.scope].read(found) as number;
  const names = declared.map((placed) => placed.name);
  throw new Gen2Error('unknown_name', `No mod has a field or condition "${name}".${suggest(name, names)}`);
}
