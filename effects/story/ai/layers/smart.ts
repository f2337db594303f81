import type { Gen2ModHost } from 'gen2vm';

/** Has a rule of its own for each of some eighty effects. Each stands beside its effect, in a `registerScoring`. */
export function smart(host: Gen2ModHost): void {
  host.registerAiLayer('smart');
}
