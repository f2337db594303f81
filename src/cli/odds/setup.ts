import { InvalidArgumentError } from 'commander';
import { suggest, toId } from '../../data/names.js';
import { type Battle, Gen2Error, type Rules } from '../../index.js';
import type { LoadedTeam } from '../../node/teams.js';
import { editBattle } from '../../testing/scenario/edit.js';
import type { ForcedRolls } from '../../odds/forced-rolls.js';
import { applyPosition, type Position } from './position.js';
import type { Story } from './story.js';

export interface SideOptions extends Position {
  readonly team: LoadedTeam;
  readonly pokemon: string | undefined;
  readonly choice: string | undefined;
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

function inOrder<Member>(side: SideOptions, members: readonly Member[]): Member[] {
  return members.map((_, slot) => members[placeInBattle(side, slot)]!);
}

function start(rules: Rules, sides: readonly [SideOptions, SideOptions], story: Story | undefined): Battle {
  if (!story) return rules.createBattle({ teams: sides.map((side) => inOrder(side, side.team.members)), seed: 0 });
  const { party, trainer, ...rest } = story.setup;
  const foes = inOrder(sides[1], sides[1].team.members);
  return rules.createStoryBattle({
    ...rest,
    party: inOrder(sides[0], party),
    ...(trainer && { trainer: { ...trainer, party: foes } }),
    seed: 0,
  });
}

export function setUp(rules: Rules, sides: readonly [SideOptions, SideOptions], story?: Story): Battle {
  return editBattle(start(rules, sides, story), (draft) =>
    sides.forEach((side, index) => applyPosition(draft.sides[index]!, side)),
  );
}

/** The game's side cannot be told what to do, so it is left with one move to use. Its switches and items stay its own. */
export function withOnlyMove(battle: Battle, name: string): Battle {
  const { moves } = battle.snapshot().sides[1].active;
  const slot = moves.indexOf(battle.field.dex.move.find(name)?.name ?? '');
  if (slot < 0) {
    const problem = `${battle.field.p2.active.name} cannot choose "${name}". It can choose: ${moves.join(', ')}.`;
    throw new Gen2Error('illegal_choice', problem + suggest(name, moves));
  }
  return editBattle(battle, ({ sides: [, { active }] }) => {
    active.pp = active.pp.map((pp, other) => (other === slot ? pp : 0));
  });
}
