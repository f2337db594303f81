type Holder = Record<string, unknown>;

/** Runs `work` with `heard` told of each read of a clock or a generator. Any other source shows when a replay differs. */
export function listeningForRandomness<T>(heard: (source: string) => void, work: () => T): T {
  const undo: (() => void)[] = [];
  const tap = (holder: object, key: string, handler: ProxyHandler<() => unknown>): void => {
    const own = Object.getOwnPropertyDescriptor(holder, key);
    const value = new Proxy((holder as Holder)[key] as () => unknown, handler);
    Object.defineProperty(holder, key, { value, configurable: true, writable: true });
    undo.push(() => (own ? Object.defineProperty(holder, key, own) : Reflect.deleteProperty(holder, key)));
  };
  const calls = (source: string): ProxyHandler<() => unknown> => ({
    apply(target, self, args) {
      heard(source);
      return Reflect.apply(target, self, args);
    },
  });
  tap(Math, 'random', calls('Math.random()'));
  tap(Date, 'now', calls('Date.now()'));
  tap(performance, 'now', calls('performance.now()'));
  tap(crypto, 'getRandomValues', calls('crypto.getRandomValues()'));
  tap(globalThis, 'Date', {
    ...calls('Date()'),
    construct(target, args, newTarget) {
      if (args.length === 0) heard('new Date()');
      return Reflect.construct(target, args, newTarget) as object;
    },
  });
  try {
    return work();
  } finally {
    for (const restore of undo.toReversed()) restore();
  }
}
