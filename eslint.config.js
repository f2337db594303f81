import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each part of src/ may import only the parts before it. */
const LAYERS = [
  'data',
  'state',
  'events',
  'vm',
  'battle',
  'saves',
  'odds',
  'teams',
  'story',
  'render',
  'mods',
  'replay',
  'sim',
  'index',
  'testing',
  'node',
  'cli',
];
const NODE_LAYERS = ['node', 'cli'];

const restrict = (files, patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const noNode = { regex: '^node:', message: 'Only src/node and src/cli may use Node built-ins.' };
const noGame = {
  regex: '^(\\.\\./){2,}(effects|content)/',
  message: 'Only src/index.ts joins the engine to the game.',
};

/** How many folders deep in its layer a file is. Only an import that climbs out of them all names a layer. */
const DEPTHS = [0, 1, 2, 3, 4];

const layerRules = LAYERS.filter((layer) => layer !== 'index').flatMap((layer) => {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1).map((name) => (name === 'index' ? 'index\\.js' : `${name}/`));
  const message = `src/${layer} may import only earlier layers.`;
  return DEPTHS.map((depth) => {
    const upward = { regex: `^(\\.\\./){${depth + 1},}(${later.join('|')})`, message };
    return restrict(
      [`src/${layer}/${'*/'.repeat(depth)}**/*.{ts,js}`],
      [noGame, ...(later.length > 0 ? [upward] : []), ...(NODE_LAYERS.includes(layer) ? [] : [noNode])],
    );
  });
});

export default tseslint.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    // Indexing is checked everywhere, so `!` marks each place where an index is known to be in range.
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', eqeqeq: 'error' },
  },
  {
    files: ['{src,effects,content,bench,scripts}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...layerRules,
  restrict(
    ['effects/**', 'content/**'],
    [
      noNode,
      {
        regex: '/src/(?!values\\.js$)',
        message: "The game is a mod: import types from 'gen2vm', and values from src/values.ts.",
      },
      { regex: '^gen2vm', allowTypeImports: true, message: 'A mod reaches the engine through its host alone.' },
    ],
  ),
);
