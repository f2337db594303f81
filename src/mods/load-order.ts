import satisfies from 'semver/functions/satisfies.js';
import { Gen2Error, ModError } from '../data/errors.js';
import { type Author, GAME_ID } from './claims.js';
import type { Mod } from './host.js';

export const MOD_ID = /^[a-z0-9][a-z0-9_-]*$/;

type Orderable = Pick<Mod, 'id' | 'version' | 'dependencies'>;

function indexById<M extends Orderable>(mods: readonly M[]): Map<string, M> {
  const byId = new Map<string, M>();
  for (const mod of mods) {
    if (typeof mod?.id !== 'string')
      throw new Gen2Error('invalid_mod', 'A mod is an object with an id and a register function.');
    if (!MOD_ID.test(mod.id) || mod.id === GAME_ID) {
      throw new ModError(
        'invalid_manifest',
        mod.id,
        `an id is lower-case letters, digits, "-" and "_", and not "${GAME_ID}".`,
      );
    }
    if (byId.has(mod.id))
      throw new ModError('duplicate_claim', mod.id, 'two mods have this id. Load only one of them.');
    byId.set(mod.id, mod);
  }
  return byId;
}

function dependencyOf<M extends Orderable>(mod: M, id: string, byId: ReadonlyMap<string, M>): M {
  const range = mod.dependencies![id]!;
  const dependency = byId.get(id);
  if (!dependency)
    throw new ModError('missing_dependency', mod.id, `it needs mod "${id}" ${range}, which is not loaded.`);
  if (range !== '*' && !satisfies(dependency.version ?? '', range)) {
    throw new ModError(
      'missing_dependency',
      mod.id,
      `it needs mod "${id}" ${range}, but has ${dependency.version ?? 'one with no version'}.`,
    );
  }
  return dependency;
}

/** Dependencies first, and otherwise by id, so that the order in which mods are listed changes nothing. */
export function loadOrder<M extends Orderable>(mods: readonly M[]): { mod: M; author: Author }[] {
  const byId = indexById(mods);
  const ordered = new Map<string, { mod: M; author: Author }>();
  const visit = (mod: M, path: readonly string[]): Author => {
    const done = ordered.get(mod.id);
    if (done) return done.author;
    if (path.includes(mod.id)) {
      const cycle = [...path.slice(path.indexOf(mod.id)), mod.id].join(' → ');
      throw new ModError('cyclic_dependency', mod.id, `its dependencies form a cycle: ${cycle}.`);
    }
    const dependsOn = Object.keys(mod.dependencies ?? {})
      .sort()
      .flatMap((id) => [id, ...visit(dependencyOf(mod, id, byId), [...path, mod.id]).dependsOn]);
    const author = { id: mod.id, dependsOn: new Set(dependsOn) };
    ordered.set(mod.id, { mod, author });
    return author;
  };
  for (const id of [...byId.keys()].sort()) visit(byId.get(id)!, []);
  return [...ordered.values()];
}
