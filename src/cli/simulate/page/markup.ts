import { escapeHtml } from '../../../data/text.js';

/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = string | number | Markup | false | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(textOf).join('');
  return part === false || part === undefined ? '' : escapeHtml(String(part));
}

/** A template that escapes whatever is put into it, so that no name can be forgotten. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, next, index) => text + textOf(parts[index - 1]) + next));
}
