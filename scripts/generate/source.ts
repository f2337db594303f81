// Small pieces of generated TypeScript. Prettier lays the whole out afterwards.

export const comment = (text: string | undefined): string => (text ? `/** ${text} */\n` : '');

export const literal = (value: unknown): string => (value === undefined ? 'undefined' : JSON.stringify(value));

export const union = (values: readonly unknown[]): string => values.map(literal).join(' | ');

export function method(doc: string, head: string, body: readonly string[]): string {
  return `${comment(`@internal ${doc}`.trim())}${head} {\n${body.join('\n')}\n}\n`;
}

/** A property that holds state. */
export interface Stored {
  readonly key: string;
  readonly type: string;
}

/** The methods that put all of an object's state in a flat list, and take it back. */
export function listing(cells: readonly Stored[]): string[] {
  return [
    method('Returns where the next value goes.', 'listCells(into: unknown[], at: number): number', [
      ...cells.map(({ key }) => `into[at++] = this.${key};`),
      'return at;',
    ]),
    method('', 'takeCells(from: readonly unknown[], at: number): number', [
      ...cells.map(({ key, type }) => `this.${key} = from[at++] as ${type};`),
      'return at;',
    ]),
  ];
}

/** The methods that tell how an object's state differs from another's, and write such a difference. */
export function differing(className: string, cells: readonly Stored[]): string[] {
  return [
    method('', `listDifferences(other: ${className}, owner: number, into: DifferenceList): void`, [
      ...cells.map(
        ({ key }, at) => `if (this.${key} !== other.${key}) into.add(owner, ${at}, this.${key}, other.${key});`,
      ),
    ]),
    method('', 'setCell(cell: number, value: unknown): void', [
      'switch (cell) {',
      ...cells.map(({ key, type }, at) => `case ${at}: return void (this.${key} = value as ${type});`),
      '}',
    ]),
  ];
}
