import type { Battle } from '../../battle/battle.js';
import { refuseOption } from '../../data/errors.js';
import { type Member, NO_ABILITY } from '../../data/member.js';
import type { BattleEvent } from '../../events/types.js';
import { createRules } from '../../index.js';
import { GAME_ID } from '../../mods/claims.js';
import type { Mod } from '../../mods/host.js';
import type { Rules } from '../../mods/rules.js';
import type { Field } from '../../state/field.js';
import { contentOfMods, type Names } from '../arbitraries/mod-content.js';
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
  /** The other version of the mod, where the check is a comparison. */
  readonly against: Subject | undefined;
  /** What play has used or started. What a drawn position sets does not count. */
  readonly reached = {
    effects: new Set<string>(),
    moves: new Set<string>(),
    statuses: new Set<string>(),
    weathers: new Set<string>(),
  };
  /** Copies that sound trials have finished with. Every step is copied, and filling one is far quicker than making one. */
  private readonly spares = { link: [] as Battle[], story: [] as Battle[] };
  private readonly ofMods: Names;
  /** How many of the mod's effects some move has. */
  private readonly usedEffects: number;
  private readonly modTypes: ReadonlySet<string>;

  constructor(
    readonly mod: Mod | undefined,
    readonly options: SubjectOptions,
  ) {
    const { mods = [], everyBattle = [], against } = options;
    this.id = mod?.id ?? GAME_ID;
    // These rules live for too few battles to repay compiling.
    const all = mod ? [...mods, this.probe.watch(mod)] : mods;
    const rules = (this.rules = createRules({ mods: all, compiled: false }));
    this.against = against && new Subject(against, { mods });
    this.ofMods = contentOfMods(rules);
    const bytes = new Set(rules.content.move.all.map(({ effect }) => effect));
    this.usedEffects = rules.effects.filter(({ mod, byte }) => mod === this.id && bytes.has(byte)).length;
    this.modMoves = new Set(this.ofMods.moves);
    this.modTypes = new Set(rules.changes.filter(({ kind }) => kind === 'type').map(({ name }) => name));

    const unbound = this.probe.sites.filter(({ unboundAt }) => unboundAt !== undefined);
    const stray = everyBattle.find((point) => !unbound.some(({ unboundAt }) => unboundAt === point));
    if (stray !== undefined)
      refuseOption(`everyBattle lists "${stray}", but "${this.id}" has no such hook for all battles.`);
    // A mod with no content of its own has nothing but the game for its hooks to be about.
    const { species, moves, items, abilities } = contentOfMods(rules, [this.id]);
    const hasContent = [species, moves, items, abilities].some((names) => names.length > 0);
    this.confined = hasContent ? unbound.filter(({ unboundAt }) => !everyBattle.includes(unboundAt!)) : [];
  }

  /** The same rules again, with whatever the mod's `register` keeps in variables started over. */
  renewed(): Subject {
    return new Subject(this.mod, this.options);
  }

  /** Seeing each command is slow, and tells only which effects have run and whether a battle is still plain. */
  get needsWatching(): boolean {
    return this.confined.length > 0 || this.reached.effects.size < this.usedEffects;
  }

  /** The spare copies that `battle` can be copied into, which are those of its own kind. */
  sparesLike(battle: Battle): Battle[] {
    return battle.setup ? this.spares.story : this.spares.link;
  }

  noteEvents(events: readonly BattleEvent[]): void {
    const { moves, statuses, weathers } = this.reached;
    for (const event of events) {
      if (event.type === 'move') moves.add(event.move);
      else if (event.type === 'status') statuses.add(event.status);
      else if (event.type === 'weather' && !event.continues) weathers.add(event.weather);
    }
  }

  /** Whether a battle starts with nothing of any mod's in it. */
  isPlain(battle: Battle, opening: readonly BattleEvent[]): boolean {
    // Taken apart in the signature, the internal `field` would be named in the published types, which lack it.
    const { teams, field } = battle;
    const { statuses, weathers } = this.ofMods;
    return (
      teams.every((team) => team.every((member) => this.isPlainMember(member))) &&
      field.sides.every(({ party }) => party.every(({ status }) => !statuses.includes(status))) &&
      !weathers.includes(field.weather) &&
      this.staysPlain(field, opening)
    );
  }

  /** Whether a step has brought in none of the mods' types, abilities, statuses and weathers. */
  staysPlain({ sides }: Field, events: readonly BattleEvent[]): boolean {
    const { statuses, weathers } = this.ofMods;
    const bringsIn = (event: BattleEvent): boolean =>
      event.type === 'status'
        ? statuses.includes(event.status)
        : event.type === 'weather' && weathers.includes(event.weather);
    return (
      !sides.some(({ active }) => active.ability || this.modTypes.has(active.firstType.name)) && !events.some(bringsIn)
    );
  }

  private isPlainMember({ species, item = '', ability = NO_ABILITY, moves, properties = {} }: Member): boolean {
    const { ofMods, modMoves, rules } = this;
    return (
      ability === NO_ABILITY &&
      !moves.some((move) => modMoves.has(move)) &&
      !ofMods.species.includes(species) &&
      !ofMods.items.includes(item) &&
      Object.entries(properties).every(([name, value]) => value === rules.content.property.get(name).default)
    );
  }
}
