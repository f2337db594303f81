// eslint-disable-next-line no-control-regex -- these are the characters to find
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text that a terminal shows and does not obey: all controls but tab and newline are replaced. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\uFFFD');
}

/** JSON that a terminal does not obey: the controls that `JSON.stringify` lets through are escaped too. */
export function printableJson(json: string): string {
  return json.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character]!);
}

const MAX_QUOTED_LENGTH = 60;

/** The user's text, made short and safe to print on a terminal. */
export function excerpt(text: string, most = MAX_QUOTED_LENGTH): string {
  const short = text.length > most ? `${text.slice(0, most)}…` : text;
  return short.replace(/\p{Cc}/gu, '\uFFFD');
}

export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${excerpt(value)}"`;
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return Object(value) === value ? 'an object' : String(value);
}
