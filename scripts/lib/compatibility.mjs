// Finds what a bundle uses that an old browser lacks, by MDN's browser compatibility data.
import { createRequire } from 'node:module';
import ts from 'typescript';
import { OLDEST_BROWSERS } from './published.mjs';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Where these are missing, the page only looks a little plainer. */
const POLISH = [
  'scrollbar-color',
  'forced-color-adjust',
  'accent-color',
  'cursor',
  'resize',
  '-webkit-tap-highlight-color',
  '-webkit-scrollbar',
  '-webkit-scrollbar-thumb',
];
const BROWSERS = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari, webview_android: OLDEST_BROWSERS.chrome };
const GLOBALS = { ...javascript.builtins, ...api };

/** The browsers that lack a feature. `prefixes` are those that it is also written with. */
function lacking(feature, prefixes = []) {
  const isThere = (oldest) => (support) =>
    !support.flags &&
    !support.alternative_name &&
    // One that fails only where there is nothing to scroll still does its job.
    !(support.partial_implementation && /(any|no) effect(?! on scroll containers)/.test(support.notes)) &&
    (!support.prefix || prefixes.includes(support.prefix)) &&
    parseFloat(String(support.version_added).replace('≤', '')) <= oldest &&
    !(parseFloat(support.version_removed) <= oldest);
  return Object.entries(BROWSERS).flatMap(([name, oldest]) => {
    const supports = feature?.__compat?.support[name];
    return !supports || [supports].flat().some(isThere(oldest)) ? [] : [name];
  });
}

function faultOf(name, feature, prefixes) {
  const browsers = lacking(feature, prefixes);
  return browsers.length > 0 ? [`${name}: ${browsers.join(', ')}`] : [];
}

export function styleFaults(style) {
  const text = style.replace(/url\("[^"]*"\)|url\([^)]*\)/g, '');
  const named = (pattern) => new Set(Array.from(text.matchAll(pattern), ([, name]) => name));
  const properties = named(/[{;]\s*([a-z-]+):(?=[^{}]*[;}])/g);
  const functionOf = (name) =>
    [css.types, ...Object.values(css.types)].map((group) => group[name]).find((feature) => feature?.__compat);
  const usesPrefix = (name) => (properties.has(`-webkit-${name}`) ? ['-webkit-'] : []);
  return [
    ...[...properties].flatMap((name) =>
      POLISH.includes(name) ? [] : faultOf(name, css.properties[name], usesPrefix(name)),
    ),
    ...Array.from(text.matchAll(/[{;]\s*([a-z-]+):([a-z -]+)(?=[;}])/g)).flatMap(([, name, values]) =>
      POLISH.includes(name)
        ? []
        : values
            .split(' ')
            .flatMap((value) => faultOf(`${name}: ${value}`, css.properties[name]?.[value], usesPrefix(name))),
    ),
    ...[...named(/[:,( ]([a-z-]+)\(/g)].flatMap((name) => faultOf(`${name}()`, functionOf(name))),
    ...[...named(/::?([a-z-]+)(?=[^{};]*\{)/g)].flatMap((name) =>
      POLISH.includes(name) ? [] : faultOf(`:${name}`, css.selectors[name]),
    ),
    ...[...named(/@([a-z-]+)/g)].flatMap((name) => faultOf(`@${name}`, css['at-rules'][name])),
    ...(/\d[dsl]v[wh]\b|\dcq[whib]\b/.test(text) ? ['a unit of length: chrome'] : []),
  ];
}

/** For code with no types, such as a package's: a regular expression, or a method that only new built-ins have. */
export function scriptFaults(script) {
  const owners = [...Object.values(javascript.builtins), ...Object.values(api)];
  const called = new Set(Array.from(script.matchAll(/\.([a-z]+[A-Z]\w*)\(/g), ([, name]) => name));
  const isNew = (name) =>
    Object.values(javascript.builtins).some(
      (owner) => owner !== javascript.builtins.Iterator && Object.hasOwn(owner, name),
    ) && owners.every((owner) => !Object.hasOwn(owner, name) || lacking(owner[name]).length > 0);
  return [
    ...(/\(\?<[=!]/.test(script) ? faultOf('lookbehind', javascript.regular_expressions.lookbehind_assertion) : []),
    ...[...called].filter(isNew).map((name) => `${name}()`),
  ];
}

/** For our own files, whose types tell `context.reset()` from `store.reset()`. What the script lacks was left out. */
export function sourceFaults(files, script) {
  const { options } = ts.getParsedCommandLineOfConfigFile('webview/tsconfig.json', {}, ts.sys);
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const faults = new Set();

  function featureAt(node) {
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const builtIn = declarations.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    if (!builtIn) return undefined;
    if (node.parent.name !== node || !ts.isPropertyAccessExpression(node.parent))
      return GLOBALS[node.text] ?? api.Window[node.text];
    // The data lists a member under the interface that has it, which the types may call a mixin or a constructor.
    const receiver = checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression)).symbol?.name;
    const owners = [builtIn.parent.name?.text, receiver, node.parent.expression.getText(), 'Element'].map((name) =>
      name
        ?.replace(/^Readonly|Constructor$/, '')
        .replace(/.*Iterator.*/, 'Iterator')
        .replace(/^(Uint|Int|Float).*Array$/, 'TypedArray'),
    );
    return owners.map((name) => GLOBALS[name]?.[node.text] ?? GLOBALS[name]?.[`${node.text}_static`]).find(Boolean);
  }

  function visit(node) {
    if (ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node) && script.includes(node.text))
      for (const fault of faultOf(node.text, featureAt(node))) faults.add(`${node.getSourceFile().fileName}: ${fault}`);
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return [...faults];
}
