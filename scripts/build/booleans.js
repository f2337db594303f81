// V8 does not know that a property or a call's result is a boolean, and tests it for every falsy value at length.
// The type checker does know, so the build writes `turn.missed === true` for `turn.missed` in the code of a turn.

import { normalize } from 'node:path';
import ts from 'typescript';

const IN_A_TURN = /[/\\](effects[/\\]|src[/\\](state|events|vm|battle)[/\\]|src[/\\]story[/\\](flow|foe|weighing)\.ts)/;

function programOfTurn() {
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    process.cwd(),
  );
  const roots = fileNames.filter((name) => IN_A_TURN.test(name));
  return ts.createProgram(roots, { ...options, types: [] });
}

/** Whether nothing but its truth is asked of a value, there or by whoever gets it. */
function isTested(node) {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) return ['&&', '||'].includes(parent.operatorToken.getText());
  if (ts.isVariableDeclaration(parent)) return parent.initializer === node;
  if (ts.isArrowFunction(parent)) return parent.body === node;
  return [ts.isIfStatement, ts.isConditionalExpression, ts.isPrefixUnaryExpression, ts.isReturnStatement].some((is) =>
    is(parent),
  );
}

/** The text to put before and after a node. */
function wrappingOf(node, checker) {
  const isCall = ts.isCallExpression(node);
  if (!(isCall || ts.isPropertyAccessExpression(node) || ts.isIdentifier(node)) || !isTested(node)) return undefined;
  if ((checker.getTypeAtLocation(node).flags & ts.TypeFlags.Boolean) === 0) return undefined;
  // A function that is known only by its type may be a mod's, and return anything.
  if (isCall) return checker.getResolvedSignature(node).declaration.body ? ['(', ' === true)'] : ['(!!', ')'];
  const declaration = checker.getSymbolAtLocation(node).valueDeclaration;
  return ts.isIdentifier(node) && !ts.isBindingElement(declaration) ? undefined : ['(', ' === true)'];
}

function rewrite(node, checker) {
  const { text } = node.getSourceFile();
  let [out, at] = ['', node.pos];
  node.forEachChild((child) => {
    const [before, after] = wrappingOf(child, checker) ?? ['', ''];
    const trivia = child.getLeadingTriviaWidth();
    out += text.slice(at, child.pos + trivia) + before + rewrite(child, checker).slice(trivia) + after;
    at = child.end;
  });
  return out + text.slice(at, node.end);
}

let program;

export const strictBooleans = {
  name: 'strict-booleans',
  load(id) {
    program ??= programOfTurn();
    const file = program.getRootFileNames().some((name) => normalize(name) === id) && program.getSourceFile(id);
    return file ? rewrite(file, program.getTypeChecker()) : null;
  },
};
