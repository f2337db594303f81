import { contentOfMods } from '../arbitraries/mod-content.js';
import type { Site } from './probe.js';
import type { Subject } from './subject.js';
import type { NeverRan } from './types.js';

/** What has run, over all the registrations of a mod. */
export class Coverage {
  private readonly seen = new Set<string>();

  add({ probe, reached, rules }: Subject): void {
    for (const { label, ranAt } of probe.sites) if (ranAt > 0) this.seen.add(label);
    for (const name of reached.effects) this.seen.add(`effect "${name}"`);
    for (const name of reached.statuses) this.seen.add(`status "${name}"`);
    for (const name of reached.weathers) this.seen.add(`weather "${name}"`);
    for (const trait of probe.traits) {
      const hasTrait = (move: string): boolean => Boolean(rules.linked.program.layout.dex.move.get(move).traits[trait]);
      if ([...reached.moves].some(hasTrait)) this.seen.add(`trait "${trait}"`);
    }
  }

  neverRan({ id, probe, rules }: Subject): NeverRan {
    const unseen = (labels: readonly string[]): string[] => labels.filter((label) => !this.seen.has(label));
    const sites = (kind: Site['kind']): string[] =>
      unseen(probe.sites.filter((site) => site.kind === kind).map(({ label }) => label));
    const named = (kind: string, names: readonly string[]): string[] =>
      unseen(names.map((name) => `${kind} "${name}"`));
    const effects = rules.effects.filter(({ mod }) => mod === id).map(({ name }) => name);
    const { statuses, weathers } = contentOfMods(rules, [id]);
    return {
      commands: sites('command'),
      effects: [
        ...named('effect', effects),
        ...named('status', statuses),
        ...named('weather', weathers),
        ...named('trait', probe.traits),
      ],
      hooks: sites('hook'),
    };
  }
}
