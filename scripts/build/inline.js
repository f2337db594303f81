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

/** Every function, with the name that it is called by: `name`, `.name` for a method and `=name` for a setter. */
function functionsOf(program) {
  return program.body
    .flatMap((node) => node.declarations ?? [node])
    .flatMap((node) => {
      const { id, init: value = node } = node;
      if (/Function/.test(value?.type)) return [{ name: id.name, owner: '', fn: value }];
      const members = /Class/.test(value?.type) ? value.body.body : [];
      return members
        .filter(({ kind }) => kind === 'method' || kind === 'set')
        .map(({ kind, key, value: fn }) => ({ name: `${kind === 'set' ? '=' : '.'}${key.name}`, owner: id.name, fn }));
    });
}

/** The functions that a list names. A name that two share must have its class before it, and then stands for both. */
function pick(functions, list) {
  const only = (wanted) => {
    // The bundler tells functions of one name apart as `name$1`.
    const matches = functions.filter(({ name, owner }) => wanted === name.split('$')[0] || wanted === owner + name);
    if (matches.length !== 1) throw new Error(`hot.js names ${wanted}, but the engine has ${matches.length} such.`);
    return [matches[0].name, matches[0].fn];
  };
  return new Map(list.map(only));
}

/** The parts of a node of which only the truth matters. */
function testsOf(node, isTest) {
  if (node.type === 'LogicalExpression') return isTest && node.operator !== '??' ? [node.left, node.right] : [];
  return [node.test, node.operator === '!' && node.argument];
}

// In a test, V8 turns `&&` and `||` into plain jumps, but makes a value of a comma or a `?:` and then tests that.

function sequence(steps, last, isTest) {
  return isTest && steps.length > 0 ? `((${steps.join(', ')}, true) && ${last})` : `(${[...steps, last].join(', ')})`;
}

function branch(test, yes, no, isTest) {
  if (isTest && yes === '(true)') return `((${test}) || ${no})`;
  return isTest && yes === '(false)' ? `(!(${test}) && ${no})` : `((${test}) ? ${yes} : ${no})`;
}

/** Rewrites one root. Every local of it, and of what is pasted into it, gets a name of its own. */
class Paster {
  #temporaries = new Set();
  #serial = 0;

  constructor(code, helpers) {
    this.code = code;
    this.helpers = helpers;
  }

  root(name, fn) {
    const scope = { ...this.#scopeOf(name, fn, []), self: 'this' };
    const body = this.#print(fn.body, scope).slice(1);
    const head = `(${fn.params.map((parameter) => this.#print(parameter, scope)).join(', ')}) {`;
    return `${head} ${this.#temporaries.size > 0 ? `var ${[...this.#temporaries].join(', ')};` : ''}${body}`;
  }

  #scopeOf(name, fn, callers) {
    const nodes = within(fn.body);
    const patterns = nodes.filter(({ type }) => type === 'VariableDeclarator').map(({ id }) => id);
    const declared = [...fn.params, ...patterns].flatMap(namesIn);
    if (new Set(declared).size < declared.length || nodes.some(({ type }) => /Function/.test(type)))
      throw new Error(`Cannot inline ${name}: it declares a name twice, or has a function inside.`);
    const assigned = nodes
      .filter(({ type }) => /^(Assignment|Update)Expression$/.test(type))
      .map(({ left, argument }) => (left ?? argument).name);
    const serial = ++this.#serial;
    return { stack: [...callers, name], assigned, names: new Map(declared.map((each) => [each, `${each}_${serial}`])) };
  }

  #temporary(name = `t_${++this.#serial}`) {
    this.#temporaries.add(name);
    return name;
  }

  /** The steps that give a pattern's names their values. */
  #assign(pattern, value, scope) {
    if (pattern.type === 'Identifier') return [`${this.#temporary(scope.names.get(pattern.name))} = ${value}`];
    const whole = this.#temporary();
    if (pattern.type === 'AssignmentPattern') {
      const given = `((${whole} = ${value}) === undefined ? ${this.#print(pattern.right, scope)} : ${whole})`;
      return this.#assign(pattern.left, given, scope);
    }
    const parts = pattern.properties.flatMap(({ key, value }) => this.#assign(value, `${whole}.${key.name}`, scope));
    return [`${whole} = ${value}`, ...parts];
  }

  #result(node, scope, isTest) {
    return node ? `(${this.#print(node, scope, isTest)})` : isTest ? 'false' : 'undefined';
  }

  /** Statements as one expression, whose value is what they return. */
  #flatten([first, ...rest], scope, isTest) {
    const then = (...steps) => sequence(steps, this.#flatten(rest, scope, isTest), isTest);
    if (!first || first.type === 'ReturnStatement') return this.#result(first?.argument, scope, isTest);
    if (first.type === 'ExpressionStatement') return then(this.#result(first.expression, scope));
    if (first.type === 'VariableDeclaration')
      return then(...first.declarations.flatMap(({ id, init }) => this.#assign(id, this.#result(init, scope), scope)));
    if (first.type !== 'IfStatement') throw new Error(`Cannot inline ${scope.stack.at(-1)}: it has a ${first.type}.`);
    const tail = mayReturn(first) ? rest : [];
    const givesTruth = isTest && mayReturn(first);
    const [yes, no] = [first.consequent, first.alternate].map((part) =>
      this.#flatten([...statementsOf(part), ...tail], scope, givesTruth),
    );
    const choice = branch(this.#print(first.test, scope, true), yes, no, givesTruth);
    return mayReturn(first) ? choice : then(choice);
  }

  /** A helper's body in place of a call. A value that cannot change meanwhile stands in for its parameter. */
  #paste(name, self, values, outer, isTest) {
    const fn = this.helpers.get(name);
    const scope = this.#scopeOf(name, fn, outer.stack);
    const isFixed = (node) =>
      !node || (/^(Literal|ThisExpression|Identifier)$/.test(node.type) && !outer.assigned.includes(node.name ?? ''));
    scope.self = isFixed(self) ? this.#result(self, outer) : this.#temporary();
    const steps = isFixed(self) ? [] : [`${scope.self} = ${this.#result(self, outer)}`];
    fn.params.forEach((parameter, at) => {
      const isAlias =
        parameter.type === 'Identifier' && !scope.assigned.includes(parameter.name) && isFixed(values[at]);
      if (isAlias) scope.names.set(parameter.name, this.#result(values[at], outer));
      else steps.push(...this.#assign(parameter, this.#result(values[at], outer), scope));
    });
    const body = fn.expression ? this.#result(fn.body, scope, isTest) : this.#flatten(fn.body.body, scope, isTest);
    return sequence(steps, body, isTest);
  }

  #print(node, scope, isTest = false) {
    const { type, callee, left } = node;
    const isHelper = (name) => this.helpers.has(name) && !scope.stack.includes(name);
    const isPasted = (call) => isHelper(call.callee?.name) || isHelper(`.${call.callee?.property?.name}`);
    // `booleans.js` has written this, and a pasted body needs it no more.
    if (node.operator === '===' && node.right.value === true && isPasted(left)) return this.#print(left, scope, isTest);
    if (!isTest && /^(&&|\|\|)$/.test(node.operator) && isPasted(left.left ?? {}) && left.right.value === true) {
      const [test, right] = [this.#print(left, scope, true), this.#result(node.right, scope)];
      return node.operator === '&&' ? `(${test} ? ${right} : false)` : `(${test} ? true : ${right})`;
    }
    if (type === 'Identifier') return scope.names.get(node.name) ?? node.name;
    if (type === 'ThisExpression') return scope.self;
    if (type === 'Property' && !node.computed) return `${node.key.name}: ${this.#print(node.value, scope)}`;
    if (type === 'CallExpression' && !scope.names.has(callee.name) && isHelper(callee.name))
      return this.#paste(callee.name, undefined, node.arguments, scope, isTest);
    if (type === 'CallExpression' && !callee.optional && isHelper(`.${callee.property?.name}`))
      return this.#paste(`.${callee.property.name}`, callee.object, node.arguments, scope, isTest);
    if (type === 'AssignmentExpression' && node.operator === '=' && isHelper(`=${left.property?.name}`)) {
      const value = { type: 'Identifier', name: this.#temporary() };
      const setter = this.#paste(`=${left.property.name}`, left.object, [value], scope);
      return `(${value.name} = ${this.#print(node.right, scope)}, ${setter}, ${value.name})`;
    }
    let [out, at] = ['', node.start];
    for (const child of type === 'MemberExpression' && !node.computed ? [node.object] : childrenOf(node)) {
      out += this.code.slice(at, child.start) + this.#print(child, scope, testsOf(node, isTest).includes(child));
      at = child.end;
    }
    return out + this.code.slice(at, node.end);
  }
}

export const inlineHelpers = {
  name: 'inline-helpers',
  renderChunk(code, chunk) {
    if (chunk.name !== 'engine') return null;
    const functions = functionsOf(parseAst(code));
    const helpers = pick(functions, HELPERS);
    let text = code;
    for (const [name, fn] of [...pick(functions, ROOTS)].sort(([, a], [, b]) => b.start - a.start))
      text = text.slice(0, code.indexOf('(', fn.start)) + new Paster(code, helpers).root(name, fn) + text.slice(fn.end);
    return text;
  },
};
