// The classes that hold a battle's state: storage, checked accessors, clearing, copying and listing.

import { ALWAYS_WRITTEN } from '../../src/battle/migration.js';
import { type Scope, SCOPES } from '../../src/state/declarations.js';
import { ENGINE_VARIABLES } from '../../src/state/engine-state.js';
import { WORD_BITS } from '../../src/state/layout.js';
import type { Declaration, Variable } from '../../src/state/variables.js';
import { variableOf } from '../../src/mods/variable.js';
import type { Declared } from './declared.js';
import { ENGINE_CELLS } from './engine-cells.js';
import { comment, differing, literal, method, type Stored, union } from './source.js';
import { statsSource } from './stats.js';
import { workingValuesClass } from './working-values.js';

const OWNERS = { pokemon: 'Pokemon', active: 'Battler', side: 'Side', field: 'Field' };

const HEAD = `
import type { Dex, Item, Move, Type } from '../data/dex.js';
import { checkCountdown, checkFlag, checkInteger, checkOneOf, checkOptionalRow, checkRow, refuseValue, refuseWord } from './codec.js';
import type { PerScope, Stage, Stat } from './declarations.js';
import type { Prng } from './generator.js';
import { duesOfBits, duesOfMods, nextOfBits, NO_VARIABLE, type Layout, type ScopeDues, type StatusRule } from './layout.js';
import type { Profile } from './profile.js';
import { MAX_TURNS, redrawSecret } from './secret.js';
import { type Access, redrawMods, type Variable } from './variables.js';

/** Is told of each value that differs between two states. */
export interface DifferenceList {
  add(owner: number, cell: number, value: unknown, other: unknown): void;
}
`;

interface Cell extends Stored {
  readonly first: string | undefined;
}

const numberCell = (key: string): Cell => ({ key, type: 'number', first: '0' });
const COUNTS: Cell = { key: 'counts', type: 'Counts', first: 'NO_COUNTS' };

// Each of the game's variables has a bit that says whether it is set, and for a flag that bit is all there is.
const isGames = ({ index }: Variable): boolean => index >= 0;
const isOnlyABit = (variable: Variable): boolean => isGames(variable) && variable.holds === 'flag';
// A battle has twelve members and most count nothing, so their counts are in one object, shared until it is written.
const isShared = (variable: Variable): boolean =>
  variable.scope === 'pokemon' && isGames(variable) && !isOnlyABit(variable);
// The engine's variables are written and copied at every step, and V8 stores a number quickest.
const isEngineFlag = (variable: Variable): boolean => !isGames(variable) && variable.holds === 'flag';
const isCoded = (variable: Variable): boolean => !isGames(variable) && typeOf(variable) !== 'number';
const keyOf = (variable: Variable): string => `${isShared(variable) ? 'counts.' : '_'}${variable.name}`;
const UNSHARE = 'this.counts = copyOfCounts(this.counts);';
const wordOf = ({ index }: Variable): number => Math.floor(index / WORD_BITS);
const hex = (bits: number): string => `0x${bits.toString(16)}`;
const maskOf = (variables: readonly Variable[]): string =>
  hex(variables.reduce((bits, { index }) => bits | (1 << (index % WORD_BITS)), 0));

function typeOf({ holds }: Variable): string {
  if (typeof holds !== 'string') return union(holds);
  return holds === 'flag' ? 'boolean' : holds === 'move' ? 'Move | undefined' : 'number';
}

function zeroOf({ holds }: Variable): string {
  if (typeof holds !== 'string') return literal(holds[0]);
  return holds === 'flag' ? 'false' : holds === 'move' ? 'undefined' : '0';
}

function checkOf(variable: Variable): string {
  const { name, holds, min, max } = variable;
  if (typeof holds !== 'string') return `checkOneOf('${name}', value, ${constantOf(name)})`;
  if (holds === 'flag') return `checkFlag('${name}', value)`;
  if (holds === 'move') return `checkOptionalRow('${name}', value, this.dex.move)`;
  return holds === 'count'
    ? `checkInteger('${name}', value, ${min}, ${max})`
    : `checkCountdown('${name}', value, this.${keyOf(variable)})`;
}

const constantOf = (name: string): string => `${name.replace(/[A-Z]/g, '_$&').toUpperCase()}_VALUES`;

type Accessors = readonly [read: string, write: string];

function gameAccessors(variable: Variable): Accessors {
  const [word, bit, cell] = [wordOf(variable), maskOf([variable]), `this.${keyOf(variable)}`];
  if (isOnlyABit(variable))
    return [`(this.set${word} & ${bit}) !== 0`, `this.mark${word}(${bit}, ${checkOf(variable)});`];
  const write = [
    isShared(variable) ? `if (value === ${cell}) return; ${UNSHARE}` : '',
    `${cell} = ${checkOf(variable)};`,
    `this.mark${word}(${bit}, value !== ${zeroOf(variable)});`,
  ];
  return [variable.holds === 'secretTurns' ? `${cell} & MAX_TURNS` : cell, write.join(' ')];
}

function engineAccessors(variable: Variable): Accessors {
  const { name, holds, scope } = variable;
  const [cell, checked, words] = [`this.${keyOf(variable)}`, checkOf(variable), constantOf(name)];
  if (holds === 'move') return [`this.moves[${cell}]`, `${cell} = ${checked}?.number ?? 0;`];
  if (typeof holds !== 'string') {
    const places = holds.map((word, place) => `value === ${literal(word)} ? ${place} : `).join('');
    return [`${words}[${cell}]!`, `${cell} = ${places} refuseWord('${name}', value, ${words});`];
  }
  if (holds !== 'flag') return [cell, `${cell} = ${checked};`];
  const flags = ENGINE_VARIABLES[scope].filter((each) => each.holds === 'flag');
  const bit = 1 << flags.findIndex((each) => each.name === name);
  return [`(this.flags & ${bit}) !== 0`, `this.flags = ${checked} ? this.flags | ${bit} : this.flags & ~${bit};`];
}

function accessorsOf(variable: Variable): string {
  const { name, doc, scope } = variable;
  const [read, write] = isGames(variable) ? gameAccessors(variable) : engineAccessors(variable);
  const type = typeOf(variable);
  return [
    `${comment(doc)}get ${name}(): ${type} { return ${read}; }\n`,
    `set ${name}(value: ${type}) { ${scope === 'pokemon' ? 'this.changing();' : ''} ${write} }\n`,
  ].join('\n');
}

/** V8 takes a slow path to an accessor whose name is computed, so each variable has functions that spell it out. */
function accessTable(scope: Scope, variables: readonly Variable[]): string {
  const entries = variables.map((variable) => {
    const { name, holds } = variable;
    const [value, words] = [`owner.${name}`, constantOf(name)];
    const [asNumber, fromNumber] =
      typeof holds !== 'string'
        ? [`${words}.indexOf(${value})`, `${words}[number]!`]
        : {
            flag: [`(${value} ? 1 : 0)`, 'number === 1'],
            count: [value, 'number'],
            secretTurns: [`owner.${keyOf(variable)}`, 'number'],
            move: [`${value}?.number ?? 0`, 'owner.dex.move.at(number)'],
          }[holds];
    return `${name}: { stored: (owner) => ${asNumber}, store: (owner, number) => (${value} = ${fromNumber}) },`;
  });
  return `${scope}: {\n${entries.join('\n')}\n} satisfies Record<string, Access<${OWNERS[scope]}Cells>>,`;
}

function valuesInterface(scope: Scope, variables: readonly Variable[]): string {
  const lines = variables.map((variable) => {
    const { name, doc } = variable;
    const type = typeOf(variable).replace('Move', 'string').replace('undefined', 'null');
    return `${comment(doc)}readonly ${name}${ALWAYS_WRITTEN.has(name) ? '' : '?'}: ${type};`;
  });
  return `/** As a snapshot shows them. */\nexport interface ${OWNERS[scope]}Values {\n${lines.join('\n')}\n}\n`;
}

function countsSource(variables: readonly Variable[]): string {
  const literalOf = (valueOf: (variable: Variable) => string): string =>
    `{ ${variables.map((variable) => `${variable.name}: ${valueOf(variable)}`).join()} }`;
  return [
    `interface Counts ${literalOf(typeOf)}\n`,
    `const NO_COUNTS: Counts = ${literalOf(zeroOf)};\n`,
    `const copyOfCounts = (from: Counts): Counts => (${literalOf(({ name }) => `from.${name}`)});\n`,
    method('', 'export function isCounts(value: unknown): boolean', [
      `return typeof value === 'object' && value !== null && ${literal(variables[0]!.name)} in value;`,
    ]),
  ].join('\n');
}

class OwnerWriter {
  private readonly games: readonly Variable[];
  private readonly words: readonly number[];
  private readonly cells: readonly Cell[];

  constructor(
    private readonly scope: Scope,
    private readonly variables: readonly Variable[],
  ) {
    this.games = variables.filter(isGames);
    this.words = [...new Set(this.games.map(wordOf))];
    this.cells = [
      ...this.words.map((word) => numberCell(`set${word}`)),
      ...(variables.some(isEngineFlag) ? [numberCell('flags')] : []),
      ...Object.entries(ENGINE_CELLS[scope]).map(([key, [type, first]]) => ({ key, type, first })),
      ...this.cellsOf(variables.filter((variable) => !isShared(variable))),
      ...(variables.some(isShared) ? [COUNTS] : []),
    ];
  }

  write(): string {
    return [
      `export abstract class ${OWNERS[this.scope]}Cells {`,
      ...this.storage(),
      ...this.variables.map(accessorsOf),
      ...this.bookkeeping(),
      ...(this.scope === 'active' ? this.clearing() : []),
      ...this.copying(),
      ...differing(`${OWNERS[this.scope]}Cells`, this.cells),
      '}\n',
      this.backingUp(),
    ].join('\n');
  }

  private backingUp(): string {
    const owner = OWNERS[this.scope];
    const entries = ['due', ...this.cells.map(({ key }) => key), 'mods'].map((key) => `${key}: owner.${key}`);
    const head = `export function ${owner.toLowerCase()}Cells(owner: ${owner}Cells): Record<string, unknown>`;
    return method('All that it stores, for `Object.assign` to put back.', head, [`return { ${entries.join()} };`]);
  }

  private cellsOf(variables: readonly Variable[]): Cell[] {
    return variables
      .filter(({ holds }) => holds !== 'flag')
      .map((variable) =>
        isCoded(variable)
          ? numberCell(keyOf(variable))
          : { key: keyOf(variable), type: typeOf(variable), first: zeroOf(variable) },
      );
  }

  private anySet(variables: readonly Variable[], owner = 'this'): string {
    const tests = this.words.map(
      (word) => `(${owner}.set${word} & ${maskOf(variables.filter((each) => wordOf(each) === word))})`,
    );
    return `(${tests.filter((test) => !test.endsWith(' 0x0)')).join(' | ') || 0}) !== 0`;
  }

  private storage(): string[] {
    const parameter = ({ key }: Cell): string => key.replace('_', '');
    const given = this.cells.filter(({ first }) => first === undefined);
    return [
      '/** @internal One bit for each hook point that what is set here calls for. `changed` works it out. */',
      'due: number;',
      ...this.cells.map(({ key, type }) => `/** @internal */ ${key}: ${type};`),
      "/** @internal The mods' variables. It is replaced and never changed, so that copies share it. */ mods: readonly number[];",
      '/** @internal */ readonly dues: ScopeDues;',
      '/** @internal */ abstract readonly dex: Dex;\n',
      this.scope === 'active' ? '/** @internal */ protected abstract readonly moves: Layout["moves"];\n' : '',
      method(
        '',
        `constructor(${[...given.map((cell) => `${parameter(cell)}: ${cell.type}`), 'dues: ScopeDues'].join()})`,
        [
          'this.due = 0;',
          ...this.cells.map((cell) => `this.${cell.key} = ${cell.first ?? parameter(cell)};`),
          'this.mods = dues.zeros;',
          'this.dues = dues;',
        ],
      ),
    ];
  }

  private bookkeeping(): string[] {
    const { scope, words } = this;
    const firstOf = (word: number): number => word * WORD_BITS;
    const secrets = this.games.filter(({ holds }) => holds === 'secretTurns');
    const redraws = secrets.map(keyOf).map((key) => `this.${key} = redrawSecret(this.${key}, prng);`);
    return [
      scope === 'pokemon' ? '/** @internal */ abstract changing(): void;\n' : method('', 'changing(): void', []),
      '/** @internal */ abstract changed(): void;\n',
      ...words.map((word) =>
        method('', `private mark${word}(bit: number, isSet: boolean): void`, [
          `if (((this.set${word} & bit) !== 0) === isSet) return;`,
          `this.set${word} ^= bit;`,
          `if ((this.dues.hooked.set${word}! & bit) !== 0) this.changed();`,
        ]),
      ),
      method("Any of the game's.", 'hasVariablesSet(): boolean', [
        `return ${words.length > 0 ? `(${words.map((word) => `this.set${word}`).join(' | ')}) !== 0` : false};`,
      ]),
      method("Any of the mods'.", 'hasModsSet(): boolean', ['return this.mods !== this.dues.zeros;']),
      method('', 'keepMods(values: readonly number[]): void', [
        'this.mods = values.some(Boolean) ? values : this.dues.zeros;',
      ]),
      method('The index of the next that is.', 'nextVariable(from: number): number', [
        `return Math.min(NO_VARIABLE, ${words.map((word) => `nextOfBits(this.set${word}, ${firstOf(word)}, from)`).join()});`,
      ]),
      method('', 'protected dueOfVariables(): number', [
        `return ${[
          ...words.map((word) => `duesOfBits(this.set${word}, this.dues.game, ${firstOf(word)})`),
          `(this.hasModsSet() ? duesOfMods(this.mods, this.dues.mods) : 0)`,
        ].join(' | ')};`,
      ]),
      method('', 'redrawSecrets(prng: Prng, ofMods: readonly Variable[]): void', [
        ...(secrets.length > 0
          ? [`if (${this.anySet(secrets)}) {`, secrets.some(isShared) ? UNSHARE : '', ...redraws, '}']
          : []),
        'if (this.hasModsSet()) this.mods = redrawMods(this.mods, ofMods, prng);',
      ]),
    ];
  }

  private clearing(): string[] {
    const zero = (variables: readonly Variable[]): string[] =>
      this.cellsOf(variables).map(({ key, first }) => `this.${key} = ${first};`);
    const maskIn = (word: number, variables: readonly Variable[]): string =>
      maskOf(variables.filter((each) => wordOf(each) === word));
    const clear = (doc: string, name: string, cleared: readonly Variable[]): string =>
      method(doc, `protected ${name}(): void`, [
        ...this.words.map((word) => `this.set${word} &= ~${maskIn(word, cleared)};`),
        ...zero(cleared),
      ]);
    const fleeting = this.games.filter(({ lifetime }) => lifetime !== 'battle');
    const heeded = this.words.map((word) => `(this.set${word} & (${maskIn(word, fleeting)} | hooked.set${word}!))`);
    return [
      method(
        "The engine's variables that any switch clears.",
        'protected clearOwn(): void',
        zero(this.variables.filter((variable) => !isGames(variable) && variable.lifetime === 'switch')),
      ),
      method(
        'Something is set that a switch may clear, or that a hook waits for.',
        'protected hasAnyToClearOrHeed(): boolean',
        ['const { hooked } = this.dues;', `return (${heeded.join(' | ')}) !== 0 || this.hasModsSet();`],
      ),
      clear("The game's that an ordinary switch clears.", 'clearBySwitch', fleeting),
      clear(
        "The game's that even a switch that hands things on clears.",
        'clearUnpassed',
        fleeting.filter(({ lifetime }) => lifetime === 'switch'),
      ),
    ];
  }

  private copying(): string[] {
    const copy = ({ key }: Stored): string => `this.${key} = other.${key};`;
    // Storing an object costs more than comparing it, and few but the form are likely to differ.
    const copyIfNeeded = (cell: Stored): string =>
      cell.type === 'number' || cell.key === 'form'
        ? copy(cell)
        : `if (this.${cell.key} !== other.${cell.key}) ${copy(cell)}`;
    const counted = this.games.filter((variable) => !isOnlyABit(variable) && !isShared(variable));
    const isRare = ({ key }: Stored): boolean => counted.some(({ name }) => key === `_${name}`);
    const owner = `other: ${OWNERS[this.scope]}Cells`;
    return [
      method('', `copyCells(${owner}): void`, [
        ...(counted.length > 0
          ? [`if (${this.anySet(counted)} || ${this.anySet(counted, 'other')}) this.copyCounts(other);`]
          : []),
        'this.due = other.due;',
        ...this.cells.filter((cell) => !isRare(cell)).map(copyIfNeeded),
        'if (this.mods !== other.mods) this.mods = other.mods;',
      ]),
      ...(counted.length > 0
        ? [method('', `private copyCounts(${owner}): void`, this.cells.filter(isRare).map(copyIfNeeded))]
        : []),
    ];
  }
}

export function stateSource({ variables: ofGame, statuses, weathers }: Declared): string {
  const variablesOf = (scope: Scope): Variable[] => [
    ...ENGINE_VARIABLES[scope].map((declaration) => variableOf(declaration, scope, {})),
    ...ofGame[scope].map((declaration, index) => variableOf(declaration, scope, { index })),
  ];
  const namesOf = (declarations: readonly Declaration[]): string =>
    declarations.map(({ name }) => literal(name)).join();
  return [
    HEAD,
    `export type GameStatus = ${union(statuses)};`,
    `export type GameWeather = ${union(weathers)};\n`,
    "/** The game's variables, in the order of their bits. */",
    'export const GAME_VARIABLES: PerScope<readonly string[]> = {',
    ...SCOPES.map((scope) => `${scope}: [${namesOf(ofGame[scope])}],`),
    '};\n',
    ...SCOPES.flatMap(variablesOf).flatMap(({ name, holds }) =>
      typeof holds === 'string' ? [] : `const ${constantOf(name)} = [${holds.map(literal).join()}] as const;`,
    ),
    '',
    countsSource(variablesOf('pokemon').filter(isShared)),
    ...SCOPES.flatMap((scope) => [
      valuesInterface(scope, variablesOf(scope)),
      new OwnerWriter(scope, variablesOf(scope)).write(),
    ]),
    '/** @internal */\nexport const ACCESS: PerScope<Readonly<Record<string, Access>>> = {',
    ...SCOPES.map((scope) => accessTable(scope, variablesOf(scope))),
    '};\n',
    ...statsSource(),
    workingValuesClass(),
  ].join('\n');
}
