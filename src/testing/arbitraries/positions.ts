import type { Arbitrary } from 'fast-check';
import type { Battle } from '../../battle/battle.js';
import type { Rules } from '../../mods/rules.js';
import type { Battler } from '../../state/battler.js';
import { MAX_STAGE, type SideIndex, type Stage, STAGES, type Weather } from '../../state/declarations.js';
import type { Pokemon } from '../../state/pokemon.js';
import { packSecret } from '../../state/secret.js';
import { writeNumber } from '../../state/variables.js';
import { arbitraryOf, type Draw, simplifyingEach, withoutEach } from './draw.js';
import { type ArbitraryOptions, type Pool, poolOf } from './pool.js';

/** `amount` is from 0 to 99. Each feature scales it to its own range, with 0 for the least. */
type Apply = (active: Battler, pokemon: Pokemon, amount: number) => void;

const scaled = (amount: number, low: number, high: number): number => low + Math.round((amount * (high - low)) / 99);

function status(shown: string): Apply {
  return (active, pokemon, amount) => {
    if (pokemon.hp === 0 || pokemon.status !== '') return;
    const { name, counter, worse, immuneTypes } = pokemon.side.layout.statuses.get(shown)!;
    if (immuneTypes.some((type) => pokemon.profile.species.types.includes(type))) return;
    pokemon.status = name;
    if (counter)
      writeNumber(pokemon, counter.variable, name === 'slp' ? packSecret(scaled(amount, 2, 7), 1, 7) : counter.start);
    if (pokemon !== active.pokemon) return;
    if (worse) writeNumber(active, worse.variable, Number(shown === worse.name));
    if (shown === worse?.name) worse.start?.(active);
    active.recalculateStats();
  };
}

const stage =
  (stat: Stage): Apply =>
  (active, _, amount) => {
    const value = scaled(amount, -MAX_STAGE, MAX_STAGE);
    if (value === active.stage(stat)) return;
    active.storeStage(stat, value);
    if (stat !== 'accuracy' && stat !== 'evasion') active.recalculateStats();
  };

const weather =
  (kind: Weather): Apply =>
  ({ side: { field } }, _, amount) => {
    field.weather = kind;
    field.weatherTurns = scaled(amount, 1, 5);
  };

const FLAGS = ['leechSeed', 'curse', 'focusEnergy', 'mist', 'foresight', 'lockOn', 'meanLook'] as const;
const SCREENS = ['reflect', 'lightScreen', 'safeguard'] as const;

function each<Name extends string>(names: readonly Name[], make: (name: NoInfer<Name>) => Apply): Record<Name, Apply> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Apply>;
}

/** Only what play can reach, and none of a mod's own fields: nobody but the mod knows which of its values can arise. */
const FEATURES = {
  hp(_, pokemon, amount) {
    if (pokemon.hp > 0) pokemon.hp = scaled(amount, 1, pokemon.profile.maxHp);
  },
  fainted(active, pokemon) {
    if (pokemon === active.pokemon) return;
    if (pokemon.ailment.counter) writeNumber(pokemon, pokemon.ailment.counter.variable, 0);
    pokemon.hp = 0;
    pokemon.status = '';
  },
  pp(active, pokemon, amount) {
    for (const [slot, { pp }] of pokemon.profile.moves.entries()) {
      const left = Math.min(pp, scaled(amount, 0, 2));
      pokemon.setPp(slot, left);
      if (pokemon === active.pokemon && !active.transform) active.setPp(slot, left);
    }
  },
  substitute: (active, _, amount) => void (active.substitute = scaled(amount, 1, active.fraction(4))),
  confusion(active, _, amount) {
    active.confusion = true;
    active.confusionTurns = packSecret(scaled(amount, 1, 5), 1, 5);
  },
  perishSong: (active, _, amount) => void (active.perishTurns = scaled(amount, 1, 3)),
  spikes: ({ side }) => void (side.spikes = true),
  ...each(['slp', 'psn', 'tox', 'brn', 'frz', 'par'] as const, status),
  ...each(STAGES, stage),
  ...each(['rain', 'sun', 'sand'] as const, weather),
  ...each(FLAGS, (flag) => (active) => void (active[flag] = true)),
  ...each(SCREENS, (screen) => (active, _, amount) => void (active.side[screen] = scaled(amount, 1, 5))),
} satisfies Record<string, Apply>;

const MOD_FEATURES = { status, weather };

type GameFeature = keyof typeof FEATURES;

export interface PositionFeature {
  /** `status` and `weather` stand for a mod's. */
  readonly name: GameFeature | keyof typeof MOD_FEATURES;
  /** The name of that status or weather. */
  readonly which?: string;
  readonly side: SideIndex;
  /** The party member, for a feature that stays with one. It is passed over if the party has no such slot. */
  readonly slot: number;
  /** From 0 to 99: 0 gives the least, such as 1 HP, and 99 the most. */
  readonly amount: number;
}

/** It fits any two teams. */
export type Position = readonly PositionFeature[];

const NAMES = Object.keys(FEATURES) as GameFeature[];
const TRICKY: readonly GameFeature[] = ['hp', 'hp', 'hp', 'hp', 'substitute', 'substitute', 'fainted', 'pp'];
const COUNTS = [0, 1, 1, 2, 2, 3, 4, 6];
const MOD_COUNTS = [0, 0, 0, 1, 1, 2];

export function drawFeature(draw: Draw, name: PositionFeature['name']): PositionFeature {
  return {
    name,
    side: draw.oneOf([0, 1] as const),
    slot: name === 'fainted' || draw.percent(20) ? 1 : 0,
    amount: draw.oneOf([0, 0, 99, draw.between(0, 99), draw.between(0, 99)]),
  };
}

/** One of the mods' statuses and weathers, or a feature of the game's that their hooks wait for. */
function drawForMods(draw: Draw, { statuses, weathers, favourites, awaited }: Pool): Position {
  const ofMods = (name: keyof typeof MOD_FEATURES, which: string): Pick<PositionFeature, 'name' | 'which'> => ({
    name,
    which,
  });
  const kinds = [
    ...[...statuses, ...favourites.statuses].map((which) => ofMods('status', which)),
    ...[...weathers, ...favourites.weathers].map((which) => ofMods('weather', which)),
    ...NAMES.filter((name) => awaited.includes(name)).map((name) => ({ name })),
  ];
  if (kinds.length === 0) return [];
  return draw.list(draw.oneOf(MOD_COUNTS), () => {
    const kind = draw.oneOf(kinds);
    return { ...drawFeature(draw, kind.name), ...kind };
  });
}

export function drawPosition(draw: Draw, pool?: Pool): Position {
  const general = draw.list(draw.oneOf(COUNTS), () => drawFeature(draw, draw.favouring(TRICKY, 45, NAMES)));
  return pool ? [...drawForMods(draw, pool), ...general] : general;
}

export function* simplerPositions(position: Position): Iterable<Position> {
  if (position.length > 1) yield [];
  yield* withoutEach(position);
  yield* simplifyingEach(position, (feature) => (feature.amount > 0 ? [{ ...feature, amount: 0 }] : []));
}

/** Sets up a position, in place, in a battle that is waiting for a turn. It takes a fraction of `editBattle`'s time. */
export function applyPosition(battle: Battle, position: Position): void {
  if (position.length === 0 || battle.next !== 'turn') return;
  for (const { name, which, side, slot, amount } of position) {
    const { active, party } = battle.field.side(side);
    const apply = name === 'status' || name === 'weather' ? MOD_FEATURES[name](which!) : FEATURES[name];
    if (party[slot]) apply(active, party[slot], amount);
  }
  // For the badges' sake.
  if (battle.vm.story) battle.vm.recalculateStats(battle.field.p1.active);
  battle.offerChoices();
  battle.forgetOpening();
}

/** HP, PP, status, stages, conditions and weather, leaning toward 1 HP and substitutes. For `applyPosition`. */
export function arbitraryPosition(rules?: Rules, options?: ArbitraryOptions): Arbitrary<Position> {
  const pool = rules && poolOf(rules, options);
  return arbitraryOf((draw) => drawPosition(draw, pool), simplerPositions);
}
