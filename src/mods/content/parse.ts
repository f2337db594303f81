import type * as z from 'zod/mini';
import { ModError } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { ContentKind } from '../../data/rows.js';
import { describeField, parseWith, type Path } from '../schema.js';
import { CONTENT_KINDS, type ContentDefinition, type ContentPatch } from './definitions.js';
import { schemasOf } from './schemas.js';

/** Where a mod wrote something: enough to tell its author what to change. */
export interface Source {
  readonly mod: string;
  /** Such as `move "Static Field"`. */
  readonly subject: string;
}

export function describeRow(kind: ContentKind, key: string | number): string {
  return `${kind} ${JSON.stringify(key)}`;
}

export function invalidContent({ mod, subject }: Source, path: Path, problem: string): ModError {
  return new ModError('invalid_content', mod, describeField(subject, path, problem));
}

function checkKind(mod: string, kind: ContentKind): void {
  if (CONTENT_KINDS.includes(kind)) return;
  const advice = suggest(String(kind), CONTENT_KINDS) || ` The kinds are ${CONTENT_KINDS.join(', ')}.`;
  throw new ModError('invalid_content', mod, `there is no kind of content "${String(kind)}".${advice}`);
}

function parse(schema: z.ZodMiniType, input: unknown, source: Source): unknown {
  return parseWith(schema, input, (path, problem) => invalidContent(source, path, problem));
}

export function parseDefinition<Kind extends ContentKind>(
  mod: string,
  kind: Kind,
  definition: ContentDefinition<Kind>,
): ContentDefinition<Kind> {
  checkKind(mod, kind);
  const subject = typeof definition?.name === 'string' ? describeRow(kind, definition.name) : `a new ${kind}`;
  return parse(schemasOf(kind).definition, definition, { mod, subject }) as ContentDefinition<Kind>;
}

export function parsePatch<Kind extends ContentKind>(
  mod: string,
  kind: Kind,
  target: string | number,
  patch: ContentPatch<Kind>,
): ContentPatch<Kind> {
  checkKind(mod, kind);
  if (typeof target !== 'string' && !Number.isInteger(target)) {
    throw new ModError('invalid_content', mod, `name the ${kind} to patch by its name or its whole number.`);
  }
  return parse(schemasOf(kind).patch, patch, { mod, subject: describeRow(kind, target) }) as ContentPatch<Kind>;
}
