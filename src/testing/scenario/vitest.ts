interface Failure {
  message: string;
  stack?: string;
}

interface RunningTest {
  readonly result?: { readonly errors?: readonly Failure[] };
  readonly context?: { onTestFailed?(handler: () => void): void };
}

function addNote(failure: Failure, note: string): void {
  const { message, stack } = failure;
  failure.message = `${message}\n\n${note}\n`;
  if (stack && message) failure.stack = stack.replace(message, () => failure.message);
}

/** Vitest keeps the running test on a global. Importing it instead would throw outside a test run. */
function runningTest(): RunningTest | undefined {
  return (globalThis as { __vitest_worker__?: { current?: RunningTest } }).__vitest_worker__?.current;
}

const HEADING = 'The scenario so far:';
const latestStory = new WeakMap<RunningTest, () => string>();

export function addStory(failure: Failure, story: string): void {
  if (!failure.message.includes(HEADING)) addNote(failure, `${HEADING}\n${story}`);
}

/** Under vitest, has the running test tell this story if it fails. The last scenario that it touched is the one told. */
export function tellOnFailure(story: () => string): void {
  const test = runningTest();
  if (!test?.context?.onTestFailed) return;
  if (!latestStory.has(test)) {
    test.context.onTestFailed(() => {
      for (const failure of test.result?.errors ?? []) addStory(failure, latestStory.get(test)!());
      // A retry starts with no handlers.
      latestStory.delete(test);
    });
  }
  latestStory.set(test, story);
}
