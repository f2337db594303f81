/** Gives a value a name that the source can use. A mod's text never stands in source, only these names and numbers. */
export type Bind = (value: unknown) => string;

let isAllowed: boolean | undefined;
let serial = 0;

/** A page's content security policy may forbid it. The VM then interprets, with the same results. */
function canCompile(): boolean {
  try {
    return (isAllowed ??= new Function('return true')() as boolean);
  } catch {
    return (isAllowed = false);
  }
}

/** Compiling takes longer than a whole battle spends in most lists and chains. */
const RUNS_BEFORE_COMPILING = 50;

/** Always, never, or by default once a thing has been run often. */
export type Compiled = boolean | undefined;

/** Hands `install` the function to run for now, and later the compiled one. It returns the first. */
export function warmUp<Args extends unknown[], Result>(
  compiled: Compiled,
  interpreted: (...args: Args) => Result,
  compileIt: () => typeof interpreted,
  install: (run: typeof interpreted) => typeof interpreted,
): typeof interpreted {
  if (compiled !== undefined) return install(compiled ? compileIt() : interpreted);
  let runs = 0;
  return install((...args) => {
    if (++runs === RUNS_BEFORE_COMPILING) install(canCompile() ? compileIt() : interpreted);
    return interpreted(...args);
  });
}

/** Makes a function from the body that `write` returns. It lives only as long as the rules that hold it. */
export function compile<F>(name: string, parameters: string, write: (bind: Bind) => string): F {
  const bound = new Map<unknown, string>();
  const body = write((value) => {
    if (typeof value === 'number' || typeof value === 'boolean') return String(value);
    if (!bound.has(value)) bound.set(value, `$${bound.size}`);
    return bound.get(value)!;
  });
  // The serial keeps V8 from taking two functions with one source for the same, and pooling what it learns of them.
  const source = `'use strict'; return (function ${name}_${serial++}(${parameters}) {\n${body}\n});`;
  return new Function(...bound.values(), source)(...bound.keys()) as F;
}
