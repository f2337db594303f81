import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { suggest } from '../data/names.js';

// The parts of schemas for what mods' authors write. Their messages say what to change.

export type Shape = Record<string, z.ZodMiniType>;

export type Path = readonly PropertyKey[];

export function object<Fields extends Shape>(shape: Fields): z.ZodMiniObject<Fields, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? describeUnknownField(issue.keys[0]!, Object.keys(shape)) : undefined,
  });
}

function describeUnknownField(field: string, known: readonly string[]): string {
  return `There is no such field.${suggest(field, known) || ` The fields are ${known.join(', ')}.`}`;
}

export function optionalFields(shape: Shape): Shape {
  return Object.fromEntries(Object.entries(shape).map(([field, schema]) => [field, z.optional(schema)]));
}

export function between(low: number, high: number): z.ZodMiniNumber {
  const error = `Expected a number from ${low} to ${high}.`;
  return z.number(error).check(z.gte(low, error), z.lte(high, error));
}

export function whole(low: number, high: number, advice = ''): z.ZodMiniNumber {
  const error = `Expected a whole number from ${low} to ${high}.${advice}`;
  return z.int(error).check(z.gte(low, error), z.lte(high, error));
}

export function list<Element extends z.ZodMiniType>(
  element: Element,
  fewest: number,
  most: number,
): z.ZodMiniArray<Element> {
  return z.array(element).check(z.minLength(fewest), z.maxLength(most));
}

export function oneOf(values: readonly string[]): z.ZodMiniType {
  const choices = ` Use one of ${values.join(', ')}.`;
  return z.enum(values, { error: ({ input }) => `Unknown value.${suggest(String(input), values) || choices}` });
}

export function describeField(subject: string, path: Path, problem: string): string {
  return `${subject}${path.length > 0 ? `, field ${path.join('.')}` : ''}: ${problem}`;
}

/** Returns a copy, so the mod's own object is neither frozen nor able to change the rules later. */
export function parseWith(
  schema: z.ZodMiniType,
  input: unknown,
  refusal: (path: Path, problem: string) => Error,
): unknown {
  const result = schema.safeParse(input, { error: english().localeError });
  if (result.success) return result.data;
  // A misspelt field also shows up as a missing one, and the misspelling is the more useful report.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  throw refusal(issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path, issue.message);
}
