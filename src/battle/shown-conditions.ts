import { type Layout, type Placed, PLACES } from '../state/layout.js';
import type { View } from '../state/view.js';
import type { Conditions } from './observation.js';

interface Shown {
  readonly name: string;
  readonly offset: number;
  /** Its value is shown, and not only that it has one. */
  readonly counted: boolean;
}

export type ShownFields = Readonly<Record<'field' | 'side' | 'pokemon' | 'ownActive' | 'foeActive', readonly Shown[]>>;

const { active, side } = PLACES;

const present = ({ name, offset }: Placed, shownAs = name): Shown => ({ name: shownAs, offset, counted: false });
const counted = ({ name, offset }: Placed, shownAs = name): Shown => ({ name: shownAs, offset, counted: true });

const ON_A_SIDE = [
  counted(side.lightScreen),
  counted(side.reflect),
  counted(side.safeguard),
  present(side.spikes),
  counted(side.futureTurns, 'futureSight'),
];

const ON_ANY_ACTIVE = [
  present(active.attract),
  present(active.bideTurns, 'bide'),
  present(active.charging),
  present(active.confusion),
  present(active.curse),
  present(active.defenseCurl),
  present(active.destinyBond),
  present(active.disableTurns, 'disable'),
  present(active.encoreTurns, 'encore'),
  present(active.focusEnergy),
  present(active.foresight),
  present(active.hiding),
  present(active.leechSeed),
  present(active.lockOn),
  present(active.meanLook),
  present(active.minimized),
  present(active.mist),
  present(active.nightmare),
  counted(active.perishTurns, 'perishSong'),
  present(active.recharge),
  counted(active.rolloutHits, 'rollout'),
  present(active.substitute),
  present(active.transform),
  present(active.wrapTurns, 'wrapped'),
];

/** Each ends without a word, by a secret count or by the mere choice of another move. */
const ON_OWN_ACTIVE = [
  counted(active.furyCutterHits, 'furyCutter'),
  counted(active.protectStreak),
  present(active.rage),
  present(active.rampageTurns, 'rampage'),
];

const byLayout = new WeakMap<Layout, ShownFields>();

/** A mod's conditions announce themselves, so they are shown. Its plain fields may be secrets, so they are not. */
function ofMods(fields: readonly Placed[]): Shown[] {
  return fields.filter(({ mod, type }) => mod !== undefined && type.kind === 'countdown').map((each) => present(each));
}

export function shownFields(layout: Layout): ShownFields {
  let shown = byLayout.get(layout);
  if (!shown) {
    const { fields } = layout;
    const foeActive = [...ON_ANY_ACTIVE, ...ofMods(fields.active)];
    shown = {
      field: ofMods(fields.field),
      side: [...ON_A_SIDE, ...ofMods(fields.side)],
      pokemon: ofMods(fields.pokemon),
      ownActive: [...foeActive, ...ON_OWN_ACTIVE],
      foeActive,
    };
    byLayout.set(layout, shown);
  }
  return shown;
}

export const NO_CONDITIONS: Conditions = Object.freeze({});

export function conditionsOf({ cells, base }: View, shown: readonly Shown[]): Conditions {
  let conditions: Record<string, number> | undefined;
  for (const { name, offset, counted } of shown) {
    const cell = cells[base + offset]!;
    if (cell !== 0) (conditions ??= {})[name] = counted ? cell : 1;
  }
  return conditions ?? NO_CONDITIONS;
}
