import type { TestRunner } from 'vitest';

interface Failure {
  message: string;
  stack?: string;
}

function addNote(failure: Failure, note: string): void {
  const { message, stack } = failure;
  failure.message = `${message}\n\n${note}\n`;
  if (stack && message) failure.stack = stack.replace(message, () => failure.message);
}

let runner: typeof TestRunner | undefined;

// Not awaited, which would bar `require` of this package. Under vitest it is loaded already, so it is here before any test.
if (globalThis.process?.env.VITEST) {
  import('vitest').then((vitest) => (runner = vitest.TestRunner)).catch(() => {});
}

const HEADING = 'The scenario so far:';
const latestStory = new WeakMap<object, () => string>();

export function addStory(failure: Failure, story: string): void {
  if (!failure.message.includes(HEADING)) addNote(failure, `${HEADING}\n${story}`);
}

/** Under vitest, has the running test tell this story if it fails. The last scenario that it touched is the one told. */
export function tellOnFailure(story: () => string): void {
  const test = runner?.getCurrentTest();
  if (!test) return;
  if (!latestStory.has(test)) {
    test.context.onTestFailed(() => {
      for (const failure of test.result?.errors ?? []) addStory(failure, latestStory.get(test)!());
      // A retry starts with no handlers.
      latestStory.delete(test);
    });
  }
  latestStory.set(test, story);
}
