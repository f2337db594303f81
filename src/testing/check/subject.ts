import { refuseOption } from '../../data/errors.js';
import type { Team } from '../../data/member.js';
import { createRules } from '../../index.js';
import { GAME_ID } from '../../mods/claims.js';
import type { Mod } from '../../mods/host.js';
import type { Rules } from '../../mods/rules.js';
import type { Field } from '../../state/field.js';
import { contentOfMods } from '../arbitraries/pool.js';
import { Probe, type Site } from './probe.js';
import type { SubjectOptions } from './types.js';

/** The rules under check, newly registered, with a probe on the mod. With no mod, it is the game that is checked. */
export class Subject {
  readonly id: string;
  readonly probe = new Probe();
  readonly rules: Rules;
  /** The hooks that run in any battle, but must change none that has nothing of the mods' in it. */
  readonly confined: readonly Site[];
  readonly modMoves: ReadonlySet<string>;
  readonly effectsRun = new Set<string>();
  private readonly modSpecies: ReadonlySet<string>;
  private readonly modItems: ReadonlySet<string | undefined>;
  private readonly modTypes: ReadonlySet<string>;

  constructor(
    readonly mod: Mod | undefined,
    readonly options: SubjectOptions,
  ) {
    const { mods = [], everyBattle = [] } = options;
    this.id = mod?.id ?? GAME_ID;
    const rules = (this.rules = createRules({ mods: mod ? [...mods, this.probe.watch(mod)] : mods }));
    const { moves, species, items } = contentOfMods(rules);
    this.modMoves = new Set(moves);
    this.modSpecies = new Set(species);
    this.modItems = new Set(items);
    this.modTypes = new Set(rules.changes.filter(({ kind }) => kind === 'type').map(({ name }) => name));

    const unbound = this.probe.sites.filter(({ unboundAt }) => unboundAt !== undefined);
    const stray = everyBattle.find((point) => !unbound.some(({ unboundAt }) => unboundAt === point));
    if (stray !== undefined)
      refuseOption(`everyBattle lists "${stray}", but "${this.id}" has no such hook for all battles.`);
    // A mod with no content of its own has nothing but the game for its hooks to be about.
    const hasContent = Object.values(contentOfMods(rules, [this.id])).some((names) => names.length > 0);
    this.confined = hasContent ? unbound.filter(({ unboundAt }) => !everyBattle.includes(unboundAt!)) : [];
  }

  /** The same rules again, with whatever the mod's `register` keeps in variables started over. */
  renewed(): Subject {
    return new Subject(this.mod, this.options);
  }

  hasModContent(team: Team): boolean {
    return team.some(
      ({ species, item, moves }) =>
        this.modSpecies.has(species) || this.modItems.has(item) || moves.some((move) => this.modMoves.has(move)),
    );
  }

  hasModType({ sides }: Field): boolean {
    return sides.some(({ active }) => this.modTypes.has(active.firstType.name));
  }
}
