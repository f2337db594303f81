// V8 inlines only about 900 bytes into one function, and the rules are written as many small ones. So the build pastes
// the helpers that `hot.js` names into the few functions where a turn is spent. What it cannot paste safely, it refuses.

import { parseAst } from 'rolldown/parseAst';
import { HELPERS, ROOTS } from './hot.js';

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start);
const within = (node) => [node, ...childrenOf(node).flatMap(within)];
const statementsOf = (node) => (!node ? [] : node.type === 'BlockStatement' ? node.body : [node]);
const mayReturn = (node) => within(node).some(({ type }) => type === 'ReturnStatement');

function namesIn(pattern) {
  if (pattern.type === 'ObjectPattern') return pattern.properties.flatMap(({ value }) => namesIn(value));
  return [(pattern.left ?? pattern).name];
}

/** By name. A method is `.name` and a setter `=name`, so among the engine's classes those names must be unique. */
function functionsOf(program) {
  const found = program.body
    .flatMap((node) => node.declarations ?? [node])
    .flatMap(({ id, init, ...node }) => {
      const value = init ?? node;
      if (/Function/.test(value.type)) return [[id.name, value]];
      const members = /Class/.test(value.type) ? value.body.body : [];
      return members
        .filter(({ kind }) => kind === 'method' || kind === 'set')
        .map(({ kind, key, value }) => [`${kind === 'set' ? '=' : '.'}${key.name}`, value]);
    });
  const only = (name) => {
    const matches = found.filter(([each]) => each === name);
    if (matches.length !== 1)
      throw new Error(`hot.js names ${name}, but the engine has ${matches.length} of that name.`);
    return [name, matches[0][1]];
  };
  return { roots: new Map(ROOTS.map(only)), helpers: new Map(HELPERS.map(only)) };
}

/** Rewrites one root. Every local of it, and of what is pasted into it, gets a name of its own. */
class Paster {
  #temporaries = [];
  #serial = 0;

  constructor(code, helpers) {
    this.code = code;
    this.helpers = helpers;
  }

  root(name, fn) {
    const scope = { ...this.#scopeOf(name, fn, []), self: 'this' };
    const body = this.#print(fn.body, scope).slice(1);
    const head = `(${fn.params.map((parameter) => this.#print(parameter, scope)).join(', ')}) {`;
    return `${head} ${this.#temporaries.length > 0 ? `var ${this.#temporaries.join(', ')};` : ''}${body}`;
  }

  #scopeOf(name, fn, callers) {
    const nodes = within(fn.body);
    const declared = [
      ...fn.params,
      ...nodes.filter(({ type }) => type === 'VariableDeclarator').map(({ id }) => id),
    ].flatMap(namesIn);
    if (new Set(declared).size < declared.length || nodes.some(({ type }) => /Function/.test(type)))
      throw new Error(`Cannot inline ${name}: it declares a name twice, or has a function inside.`);
    const assigned = nodes
      .filter(({ type }) => /^(Assignment|Update)Expression$/.test(type))
      .map(({ left, argument }) => (left ?? argument).name);
    const serial = ++this.#serial;
    return { stack: [...callers, name], assigned, names: new Map(declared.map((each) => [each, `${each}_${serial}`])) };
  }

  #temporary(name = `t_${++this.#serial}`) {
    if (!this.#temporaries.includes(name)) this.#temporaries.push(name);
    return name;
  }

  /** The steps that give a pattern's names their values. */
  #assign(pattern, value, scope) {
    if (pattern.type === 'Identifier') return [`${this.#temporary(scope.names.get(pattern.name))} = ${value}`];
    const whole = this.#temporary();
    if (pattern.type === 'AssignmentPattern')
      return this.#assign(
        pattern.left,
        `((${whole} = ${value}) === undefined ? ${this.#print(pattern.right, scope)} : ${whole})`,
        scope,
      );
    return [
      `${whole} = ${value}`,
      ...pattern.properties.flatMap(({ key, value }) => this.#assign(value, `${whole}.${key.name}`, scope)),
    ];
  }

  /** Statements as one expression, whose value is what they return. */
  #flatten([first, ...rest], scope) {
    const then = (...steps) => `(${[...steps, this.#flatten(rest, scope)].join(', ')})`;
    const print = (node) => (node ? `(${this.#print(node, scope)})` : 'undefined');
    if (!first || first.type === 'ReturnStatement') return print(first?.argument);
    if (first.type === 'ExpressionStatement') return then(print(first.expression));
    if (first.type === 'VariableDeclaration')
      return then(...first.declarations.flatMap(({ id, init }) => this.#assign(id, print(init), scope)));
    if (first.type !== 'IfStatement') throw new Error(`Cannot inline ${scope.stack.at(-1)}: it has a ${first.type}.`);
    const tail = mayReturn(first) ? rest : [];
    const [yes, no] = [first.consequent, first.alternate].map((branch) =>
      this.#flatten([...statementsOf(branch), ...tail], scope),
    );
    const choice = `(${print(first.test)} ? ${yes} : ${no})`;
    return mayReturn(first) ? choice : then(choice);
  }

  /** A helper's body in place of a call. A value that cannot change meanwhile stands in for its parameter. */
  #paste(name, self, values, outer) {
    const fn = this.helpers.get(name);
    const scope = this.#scopeOf(name, fn, outer.stack);
    const isFixed = (node) =>
      !node ||
      /^(Literal|ThisExpression)$/.test(node.type) ||
      (node.type === 'Identifier' && !outer.assigned.includes(node.name));
    const print = (node) => (node ? `(${this.#print(node, outer)})` : 'undefined');
    scope.self = isFixed(self) ? print(self) : this.#temporary();
    const steps = isFixed(self) ? [] : [`${scope.self} = ${print(self)}`];
    fn.params.forEach((parameter, at) => {
      const isAlias =
        parameter.type === 'Identifier' && !scope.assigned.includes(parameter.name) && isFixed(values[at]);
      if (isAlias) scope.names.set(parameter.name, print(values[at]));
      else steps.push(...this.#assign(parameter, print(values[at]), scope));
    });
    return `(${[...steps, fn.expression ? this.#print(fn.body, scope) : this.#flatten(fn.body.body, scope)].join(', ')})`;
  }

  #print(node, scope) {
    const { code } = this;
    const { type, callee, left } = node;
    const isHelper = (name) => this.helpers.has(name) && !scope.stack.includes(name);
    if (type === 'Identifier') return scope.names.get(node.name) ?? node.name;
    if (type === 'ThisExpression') return scope.self;
    if (type === 'Property' && !node.computed) return `${node.key.name}: ${this.#print(node.value, scope)}`;
    if (type === 'CallExpression' && !scope.names.has(callee.name) && isHelper(callee.name))
      return this.#paste(callee.name, undefined, node.arguments, scope);
    if (type === 'CallExpression' && !callee.optional && isHelper(`.${callee.property?.name}`))
      return this.#paste(`.${callee.property.name}`, callee.object, node.arguments, scope);
    if (type === 'AssignmentExpression' && node.operator === '=' && isHelper(`=${left.property?.name}`)) {
      const value = { type: 'Identifier', name: this.#temporary() };
      const setter = this.#paste(`=${left.property.name}`, left.object, [value], scope);
      return `(${value.name} = ${this.#print(node.right, scope)}, ${setter}, ${value.name})`;
    }
    let [out, at] = ['', node.start];
    for (const child of type === 'MemberExpression' && !node.computed ? [node.object] : childrenOf(node))
      [out, at] = [out + code.slice(at, child.start) + this.#print(child, scope), child.end];
    return out + code.slice(at, node.end);
  }
}

export const inlineHelpers = {
  name: 'inline-helpers',
  renderChunk(code, chunk) {
    if (chunk.name !== 'engine') return null;
    const { roots, helpers } = functionsOf(parseAst(code));
    return [...roots]
      .sort(([, a], [, b]) => b.start - a.start)
      .reduce(
        (text, [name, fn]) =>
          text.slice(0, code.indexOf('(', fn.start)) + new Paster(code, helpers).root(name, fn) + text.slice(fn.end),
        code,
      );
  },
};
