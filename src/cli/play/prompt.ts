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
    this.reader.once('SIGINT', this.interrupt);
    this.catchCtrlC(false);
  }

  /** The next line, trimmed, or undefined at the end of input and at Ctrl-C. */
  async ask(): Promise<string | undefined> {
    this.catchCtrlC(true);
    if (this.isTyped && this.isOpen) this.reader.prompt();
    else this.output.write(PROMPT);
    const next = await this.lines.next();
    this.catchCtrlC(false);
    const line = next.done || this.isInterrupted ? undefined : next.value.trim();
    // Piped input is echoed, so that the transcript reads as a typed one does.
    if (!this.isTyped || line === undefined) this.output.write(`${oneLine(line ?? '')}\n`);
    return line;
  }

  close(): void {
    this.reader.close();
  }

  /**
   * On a terminal Ctrl-C is a key that readline reports, and with a pipe it is a signal. Either needs the event loop, so
   * it is caught only during a question: at other times it must end a bot or a mod that never returns.
   */
  private catchCtrlC(isCaught: boolean): void {
    if (this.isTyped && this.isOpen) process.stdin.setRawMode(isCaught);
    process[isCaught ? 'on' : 'off']('SIGINT', this.interrupt);
  }
}
