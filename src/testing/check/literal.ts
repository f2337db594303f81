/** A value as TypeScript source. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string')
    return value.includes("'") ? JSON.stringify(value) : `'${JSON.stringify(value).slice(1, -1)}'`;
  if (value?.constructor !== Object) return typeof value === 'object' && value !== null ? 'undefined' : String(value);
  const entries = Object.entries(value).map(
    ([key, part]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(part)}`,
  );
  return `{ ${entries.join(', ')} }`;
}
