/** A stranger's text on one line, so that it cannot pass for rows of its own. `print` disarms the rest. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** A heading with its details indented below. Details that are missing or empty are left out. */
export function block(heading: string, details: readonly (string | false | undefined)[], indent = ''): string {
  const lines = details.flatMap((detail) => (detail ? [`${indent}  ${oneLine(detail)}`] : []));
  return [indent + oneLine(heading), ...lines].join('\n');
}
