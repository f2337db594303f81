import * as z from 'zod/mini';
import type { Team } from '../data/member.js';
import { MAX_OMISSION_NAME, MAX_OMISSION_REASON, type Omission, OMISSION_KINDS } from '../data/omissions.js';
import { TeamError } from '../teams/errors.js';
import type { Linked } from './link.js';
import type { Registrar } from './registrar.js';
import type { Registry } from './registry.js';
import { describeField, object, oneOf, parseWith } from './schema.js';

export function omissionSchema(): z.ZodMiniType {
  const line = (most: number): z.ZodMiniType =>
    z.string().check(z.maxLength(most), z.regex(/^\P{Cc}+$/u, 'Give one line of text.'));
  return object({ kind: oneOf(OMISSION_KINDS), name: line(MAX_OMISSION_NAME), reason: line(MAX_OMISSION_REASON) });
}

let schema: z.ZodMiniType | undefined;

export function declareOmission(registrar: Registrar, given: Omission): void {
  const { registry, mod } = registrar;
  const omission = parseWith((schema ??= omissionSchema()), given, (path, problem) =>
    registrar.refuse('invalid_declaration', describeField('an omission', path, problem)),
  ) as Omission;
  if (omission.kind === 'effect' && registry.effects.get(omission.name)?.mod !== mod)
    registrar.refuse(
      'invalid_declaration',
      `it omits effect "${omission.name}". Register a stand-in of that name first.`,
    );
  registry.omissions.push({ mod, omission: Object.freeze(omission) });
}

/** Once all mods are in: what one of them omits, less the effects that later ones have supplied. */
export function omissionsOf(registry: Registry, id: string): Omission[] {
  const isSupplied = ({ kind, name }: Omission): boolean => kind === 'effect' && registry.effects.get(name)!.mod !== id;
  return registry.omissions.flatMap(({ mod, omission }) => (mod === id && !isSupplied(omission) ? [omission] : []));
}

/** A stand-in would give results that are not the hack's, with nothing to show for it. */
export function refuseOmittedMoves({ mods, effects, overlay }: Linked, team: Team, owner: string): void {
  for (const { id, omissions = [] } of mods) {
    for (const { kind, name, reason } of omissions) {
      if (kind !== 'effect') continue;
      const { byte } = effects.find((effect) => effect.name === name)!;
      for (const member of team) {
        const move = member.moves.find((known) => overlay.content.move.get(known).effect === byte);
        if (move === undefined) continue;
        throw new TeamError(
          `In ${owner}, ${member.species} knows ${move}, whose effect mod "${id}" could not carry over: ${reason}. ` +
            `Load a mod that depends on "${id}" and supplies effect "${name}".`,
        );
      }
    }
  }
}
