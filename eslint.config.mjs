import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of src. Each may import only those before it. */
const PORTABLE_LAYERS = [
  'core',
  'engine',
  'format',
  'paths',
  'solver',
  'analysis',
  'design',
  'game',
  'scene',
  'exports',
  'language',
  'packs',
  'playtests',
  'protocol',
];
const HOSTED_LAYERS = ['jobs', 'workspace', 'editing', 'playing', 'extension', 'cli'];
const LAYERS = [...PORTABLE_LAYERS, ...HOSTED_LAYERS];

/** The folders of webview, each with those that it may import. */
const BASE = ['host', 'board', 'ui', 'player'];
const EDITOR = ['level', 'map', 'paint', 'idea', 'aids', 'changes', 'play', 'paths', 'editor'];
const chain = (folders, below) => folders.map((folder, index) => [folder, [...below, ...folders.slice(0, index)]]);
const PAGE_FOLDERS = [
  ...chain(BASE, []),
  ...chain(EDITOR, BASE),
  ['pack', BASE],
  ['pack-player', BASE],
  ['published', [...BASE, 'pack-player']],
  ['game', [...BASE, 'pack-player', 'published']],
  ['vscode', ['host', 'editor', 'game', 'pack']],
];

const NO_VSCODE = { regex: '^vscode$', message: 'Only src/extension imports vscode.' };
const NO_NODE = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'Only src/cli and src/jobs/node*.ts import Node: the rest also runs in a browser.',
};
const TRANSLATED_ON_IMPORT = {
  selector: 'CallExpression[callee.object.name=l10n][callee.property.name=t]:not(:function *, PropertyDefinition *)',
  message: 'The language is not known on import: put the message in a function.',
};
/** The only files that start a search. Advice and troubles need a second graph when the shared one is full. */
const STARTS_SEARCHES = [
  'src/analysis/level-analysis.ts',
  'src/analysis/playback/{advice,reach}.ts',
  'src/analysis/players/troubles.ts',
  'src/jobs/graphs.ts',
];
const NO_OWN_SEARCH = {
  regex: '/(graph|verdict-search)$',
  importNames: ['PositionGraph', 'VerdictSearch'],
  allowTypeImports: true,
  message: 'Ask a LevelAnalysis, which searches each board once.',
};
const NODE_GLOBALS = ['process', 'Buffer', 'require', '__dirname', '__filename', 'global', 'setImmediate'];

function layerRules(layer, { node = layer === 'cli' } = {}) {
  const later = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'webview'];
  const noLaterLayer = {
    regex: `^(\\.\\./)+(${later.join('|')})(/|$)`,
    message: `src/${layer} may import only the layers before it: see docs/architecture.md.`,
  };
  const patterns = [noLaterLayer, ...(layer === 'extension' ? [] : [NO_VSCODE]), ...(node ? [] : [NO_NODE])];
  return {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-globals': node ? 'off' : ['error', ...NODE_GLOBALS],
  };
}

function portableOnly(pathToSrc, ...more) {
  const noHostedLayer = {
    regex: `^${pathToSrc}(${HOSTED_LAYERS.join('|')})(/|$)`,
    message: 'This code may import only the layers from core to protocol.',
  };
  return { 'no-restricted-imports': ['error', { patterns: [noHostedLayer, NO_VSCODE, NO_NODE, ...more] }] };
}

function pageRules(folder, allowed) {
  const oneWay = {
    regex: `^\\.\\./(?!(\\.\\.|${['styles', ...allowed].join('|')})/)`,
    message: `webview/${folder} may import only the folders before it: see docs/architecture.md.`,
  };
  const madeOnImport = [
    'Program > ExpressionStatement',
    ...['Program', 'ExportNamedDeclaration'].map(
      (parent) =>
        `${parent} > VariableDeclaration > VariableDeclarator > CallExpression[callee.name=/^(signal|computed|effect)$/]`,
    ),
  ].map((selector) => ({ selector, message: 'Importing a module does nothing: keep state in an object of the page.' }));
  return {
    ...portableOnly('(\\.\\./)+src/', oneWay),
    ...(folder !== 'vscode' && {
      'no-restricted-syntax': ['error', TRANSLATED_ON_IMPORT, ...madeOnImport],
      'no-restricted-globals': ['error', 'acquireVsCodeApi'],
    }),
  };
}

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test', 'test-results', 'test/fixtures'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{src,webview}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-restricted-syntax': ['error', TRANSLATED_ON_IMPORT],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Same input, same bytes: use src/core/random.ts.' },
      ],
    },
  },
  LAYERS.map((layer) => ({ files: [`src/${layer}/**/*.ts`], rules: layerRules(layer) })),
  {
    files: ['src/extension/**/*.ts'],
    ignores: ['src/extension/workbench/questions.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        TRANSLATED_ON_IMPORT,
        {
          selector: 'MemberExpression[property.name=/^(show|create)(QuickPick|InputBox)$/]',
          message: 'Over a page it would close by itself: use workbench/questions.ts.',
        },
      ],
    },
  },
  {
    files: ['{src,webview}/**/*.{ts,tsx}'],
    ignores: STARTS_SEARCHES,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [NO_OWN_SEARCH] }] },
  },
  { files: ['src/jobs/node*.ts'], rules: layerRules('jobs', { node: true }) },
  { files: ['src/*.ts'], rules: portableOnly('\\./') },
  PAGE_FOLDERS.map(([folder, allowed]) => ({
    files: [`webview/${folder}/*.{ts,tsx}`],
    rules: pageRules(folder, allowed),
  })),
);
