import { InvalidArgumentError } from 'commander';
import { suggest, toId } from '../../data/names.js';
import { type Battle, Gen2Error, type Rules, type Team } from '../../index.js';
import type { LoadedTeam } from '../../node/teams.js';
import { editBattle } from '../../testing/scenario/edit.js';
import type { ForcedRolls } from '../../odds/forced-rolls.js';

export interface SideOptions {
  readonly team: LoadedTeam;
  readonly pokemon: string | undefined;
  readonly choice: string | undefined;
  readonly hp: Hp | undefined;
}

export interface Hp {
  readonly amount: number;
  readonly isPercent: boolean;
}

export function parseHp(text: string): Hp {
  const [, digits, percent] = /^(\d+(?:\.\d+)?)\s*(%?)$/.exec(text) ?? [];
  const amount = Number(digits);
  if (amount > 0 && (percent ? amount <= 100 : Number.isInteger(amount))) return { amount, isPercent: percent === '%' };
  throw new InvalidArgumentError('Give a whole number of HP above 0, or a share up to 100%.');
}

export function parseGiven(text: string, earlier: ForcedRolls = {}): ForcedRolls {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!key || !value) throw new InvalidArgumentError('Give a roll and its value, such as critical=false.');
  const parsed = value === 'true' ? true : value === 'false' ? false : /^-?\d+$/.test(value) ? Number(value) : value;
  return { ...earlier, [key]: parsed };
}

function slotOf({ team, pokemon }: SideOptions): number {
  if (pokemon === undefined) return 0;
  const slot = team.members.findIndex(({ species, nickname = species }, index) =>
    [`${index + 1}`, toId(nickname), toId(species)].includes(toId(pokemon)),
  );
  if (slot >= 0) return slot;
  const names = team.members.map(({ species, nickname = species }) => nickname);
  const problem = `${team.name} has no Pokémon "${pokemon}". It has: ${names.join(', ')}.`;
  throw new Gen2Error('unknown_name', problem + suggest(pokemon, names));
}

/** The chosen Pokémon changes places with the lead, so that whatever happens as a Pokémon comes out happens to it. */
export function placeInBattle(side: SideOptions, slot: number): number {
  const chosen = slotOf(side);
  return slot === 0 ? chosen : slot === chosen ? 0 : slot;
}

function partyOf(side: SideOptions): Team {
  const { members } = side.team;
  return members.map((_, slot) => members[placeInBattle(side, slot)]!);
}

function hpOf({ amount, isPercent }: Hp, name: string, maxHp: number): number {
  if (isPercent) return Math.max(1, Math.floor((maxHp * amount) / 100));
  if (amount <= maxHp) return amount;
  throw new Gen2Error('invalid_position', `${name} cannot have ${amount} HP: its maximum is ${maxHp}.`);
}

export function setUp(rules: Rules, sides: readonly [SideOptions, SideOptions]): Battle {
  const battle = rules.createBattle({ teams: sides.map(partyOf), seed: 0 });
  return editBattle(battle, (draft) => {
    sides.forEach(({ hp }, index) => {
      const lead = draft.sides[index]!.party[0]!;
      if (hp) lead.hp = hpOf(hp, lead.name, lead.maxHp);
    });
  });
}
