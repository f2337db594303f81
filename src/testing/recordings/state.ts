import type { Battle } from '../../battle/battle.js';
import { MAX_MOVES } from '../../data/member.js';
import type { Battler } from '../../state/battler.js';
import { STAGES, STATS } from '../../state/declarations.js';
import type { Side } from '../../state/side.js';
import { shownStatus } from '../../vm/status.js';

type Reader<Of, Value = unknown> = (of: Of) => Value;

// prettier-ignore
const FLAGS = [
  'attract', 'charging', 'confusion', 'curse', 'defenseCurl', 'destinyBond', 'endure', 'focusEnergy', 'foresight',
  'leechSeed', 'lockOn', 'meanLook', 'mist', 'nightmare', 'protect', 'rage', 'recharge', 'substitute', 'transform',
] as const;

const VOLATILES = Object.entries<Reader<Battler, boolean | number>>({
  ...Object.fromEntries(FLAGS.map((flag) => [flag, (active: Battler) => active[flag]])),
  bide: (active) => active.bideTurns,
  disable: (active) => active.disableTurns,
  encore: (active) => active.encoreTurns,
  flying: (active) => active.hiding === 'flying',
  perishSong: (active) => active.perishTurns,
  rampage: (active) => active.rampageTurns,
  rollout: (active) => active.rolloutHits,
  underground: (active) => active.hiding === 'underground',
  wrapped: (active) => active.wrapTurns,
  xAccuracy: (active) => active.hasXAccuracy,
});

const CONDITIONS = ['lightScreen', 'reflect', 'safeguard', 'spikes'] as const;
const MOVE_SLOTS = Array.from({ length: MAX_MOVES }, (_, slot) => slot);

const filledSlots = (active: Battler): number[] => MOVE_SLOTS.filter((slot) => active.move(slot));

function volatilesOf({ active }: Side): string[] {
  return VOLATILES.filter(([, isSet]) => isSet(active))
    .map(([name]) => name)
    .sort();
}

function onBothSides(readers: Record<string, Reader<Side>>): [string, Reader<Battle>][] {
  return [0, 1].flatMap((index) =>
    Object.entries(readers).map(([key, read]): [string, Reader<Battle>] => [
      `p${index + 1}.${key}`,
      ({ field }) => read(field.side(index)),
    ]),
  );
}

const AT_EVERY_STEP = new Map(
  onBothSides({ active: ({ active }) => active.pokemon.slot + 1, hp: ({ party }) => party.map(({ hp }) => hp) }),
);

const AT_A_TURN = new Map<string, Reader<Battle>>([
  ['weather', ({ field }) => field.weather],
  ...AT_EVERY_STEP,
  ...onBothSides({
    status: ({ party }) => party.map(shownStatus),
    items: ({ party }) => party.map(({ item }) => item?.name ?? ''),
    species: ({ active }) => active.species.name,
    types: ({ active }) => [active.firstType.name, active.secondType.name],
    moves: ({ active }) => filledSlots(active).map((slot) => active.move(slot)!.name),
    pp: ({ active }) => filledSlots(active).map((slot) => active.pp(slot)),
    stats: ({ active }) => STATS.map((stat) => active.stat(stat)),
    stages: ({ active }) => STAGES.map((stage) => active.stage(stage)),
    volatiles: volatilesOf,
    substitute: ({ active }) => active.substitute,
    conditions: (side) => CONDITIONS.filter((condition) => side[condition]),
  }),
]);

/** How to read each key that a recording holds at this point. Away from the start of a turn: who is out, and HP. */
export function recordedKeys({ next }: Pick<Battle, 'next'>): ReadonlyMap<string, Reader<Battle>> {
  return next === 'turn' ? AT_A_TURN : AT_EVERY_STEP;
}
