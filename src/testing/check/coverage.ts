import type { Site } from './probe.js';
import type { Subject } from './subject.js';
import type { NeverRan } from './types.js';

/** What has run, over all the registrations of a mod. */
export class Coverage {
  private readonly sites = new Set<string>();
  private readonly effects = new Set<string>();

  add({ probe, effectsRun }: Subject): void {
    for (const { label, ranAt } of probe.sites) if (ranAt > 0) this.sites.add(label);
    for (const name of effectsRun) this.effects.add(name);
  }

  neverRan({ id, probe, rules }: Subject): NeverRan {
    const idle = (kind: Site['kind']): string[] =>
      probe.sites.filter((site) => site.kind === kind && !this.sites.has(site.label)).map(({ label }) => label);
    const effects = rules.effects.filter(({ mod, name }) => mod === id && !this.effects.has(name));
    return { commands: idle('command'), effects: effects.map(({ name }) => `effect "${name}"`), hooks: idle('hook') };
  }
}
