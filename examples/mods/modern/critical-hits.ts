import type { Gen2ModHost } from 'gen2vm';

export function criticalHits(host: Gen2ModHost): void {
  host.on('criticalMultiplier', () => 150);
}
