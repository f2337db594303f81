// `@pkmn/client` asks for the data of all nine generations, which is 50 MB. Gen 2's is here already.

import type { Battle as Client } from '@pkmn/client';
import type { Species } from '../../data/dex.js';
import { toId } from '../../data/names.js';
import type { Content } from '../../data/rows.js';
import { quote } from '../../data/text.js';
import { splitUnown } from '../../teams/spelling.js';
import { refuseLog } from './source.js';

export function speciesNamed(content: Content, name: string): Species {
  const species = content.species.find(splitUnown(content, name).species as string);
  return species ?? refuseLog(`Gen 2 has no Pokémon called ${quote(name)}.`);
}

/** The protocol names an effect as `Leftovers` or `item: Leftovers`. */
export function effectOf(text = ''): { name: string; id: string; kind: string } {
  const [, prefix, name] = /^(?:(move|item):)?\s*(.*)$/s.exec(text)!;
  return { name: name!, id: toId(name!), kind: prefix === 'item' ? 'Item' : 'Condition' };
}

export function generationsOf(content: Content): ConstructorParameters<typeof Client>[0] {
  const effects = { get: effectOf };
  const species = { get: (name: string) => speciesNamed(content, name) };
  const generation = { num: 2, species, moves: effects, items: effects, abilities: effects, conditions: effects };
  return { get: () => generation } as unknown as ConstructorParameters<typeof Client>[0];
}
