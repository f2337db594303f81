import type { Omission } from '../../data/omissions.js';
import { type ImportedMod, importGame, type ImportOptions } from '../../node/import/index.js';
import { block } from './block.js';
import { perform, subcommand } from './subcommand.js';

const LINE_WIDTH = 110;
const KIND_NAMES: Readonly<Record<string, string>> = {
  species: 'species',
  trainerClass: 'trainer classes',
  saveLayout: 'save layouts',
};

function wrapped(text: string): string[] {
  return text.match(new RegExp(`\\S.{0,${LINE_WIDTH}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}

function describeOmissions(omissions: readonly Omission[]): string[] {
  const ofKind = (kind: Omission['kind']): Omission[] => omissions.filter((it) => it.kind === kind);
  const listed = (kind: Omission['kind']): string[] =>
    ofKind(kind).flatMap(({ name, reason }) => wrapped(`${name}: ${reason}.`));
  const routines = [...new Set(ofKind('routine').map(({ reason }) => reason))].flatMap((reason) => {
    const names = ofKind('routine').flatMap((it) => (it.reason === reason ? [it.name] : []));
    return wrapped(`${reason[0]!.toUpperCase()}${reason.slice(1)}: ${names.join(', ')}.`);
  });
  const sections: [string, string[]][] = [
    ["Battle routines that are not the retail game's. Battles follow the retail ones:", routines],
    [
      'Effects that were not carried over. Their moves are refused in a team until a mod supplies them:',
      listed('effect'),
    ],
    ['Other things that were not carried over:', listed('data')],
  ];
  return sections.flatMap(([heading, lines]) => (lines.length > 0 ? [block(heading, lines)] : []));
}

function describeImport({ id, folder, symbols, counts, omissions, previous }: ImportedMod): string {
  const lines = Object.entries(counts).map(([kind, { changed, added }]) => {
    const figures = [changed > 0 && `${changed} changed`, added > 0 && `${added} added`].filter(Boolean);
    return `${KIND_NAMES[kind] ?? `${kind}s`}: ${figures.join(', ')}`;
  });
  const source = symbols === null ? "by English Crystal's layout" : `by the symbols in ${symbols}`;
  const path = /[/\\]/.test(folder) ? folder : `./${folder}`;
  return [
    ...describeOmissions(omissions),
    block(`Imported mod ${id} into ${folder}, ${source}:`, [
      ...(lines.length > 0 ? lines : ['Its data is the same as retail Crystal has.']),
      omissions.length > 0 && `not carried over: the ${omissions.length} listed above`,
    ]),
    `Play with it by adding --mod ${path} to a command.` +
      (previous ? `\nTo see what this build changed, add --mod ${previous} --compare-mod ${path} instead.` : ''),
  ].join('\n\n');
}

export const importCommand = perform(
  subcommand('import', 'Turn a ROM hack or a randomized game into a mod')
    .argument('<game>', 'the built .gbc file')
    .requiredOption('--out <dir>', "the mod's folder, which may hold an earlier import")
    .option('--sym <file>', 'its symbol file (default: the .sym beside it, if there is one)'),
  (_store, game, { out, sym }: ImportOptions) => importGame(game, { out, sym }),
  describeImport,
);
