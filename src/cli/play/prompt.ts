import { createInterface, type Interface } from 'node:readline';
import { oneLine } from '../../render/words.js';

const PROMPT = '> ';

/** Lines from a keyboard or a pipe. Those that arrive early wait their turn. */
export class Prompt {
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  readonly isTyped: boolean;
  private isOpen = true;
  private isInterrupted = false;
  private readonly interrupt = (): void => {
    this.isInterrupted = true;
    this.close();
  };

  constructor(private readonly output: NodeJS.WriteStream) {
    this.isTyped = Boolean(process.stdin.isTTY && output.isTTY);
    this.reader = createInterface({ input: process.stdin, output, terminal: this.isTyped, prompt: PROMPT });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.once('close', () => (this.isOpen = false));
    // On a terminal Ctrl-C is a key that readline reports. With a pipe it comes as a signal.
    this.reader.once('SIGINT', this.interrupt);
    process.once('SIGINT', this.interrupt);
  }

  /** The next line, trimmed, or undefined at the end of input and at Ctrl-C. */
  async ask(): Promise<string | undefined> {
    if (this.isTyped && this.isOpen) this.reader.prompt();
    else this.output.write(PROMPT);
    const next = await this.lines.next();
    const line = next.done || this.isInterrupted ? undefined : next.value.trim();
    // Piped input is echoed, so that the transcript reads as a typed one does.
    if (!this.isTyped || line === undefined) this.output.write(`${oneLine(line ?? '')}\n`);
    return line;
  }

  close(): void {
    process.off('SIGINT', this.interrupt);
    this.reader.close();
  }
}
