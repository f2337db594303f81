/** A stranger's text on one line, so that it cannot pass for rows of its own. `print` disarms the rest. */
const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A heading with its details indented below. Details that are missing or empty are left out. */
export function block(heading: string, details: readonly (string | false | undefined)[], indent = ''): string {
  const lines = details.flatMap((detail) => (detail ? [`${indent}  ${squeezed(detail)}`] : []));
  return [indent + squeezed(heading), ...lines].join('\n');
}
