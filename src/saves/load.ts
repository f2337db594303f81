// Reads a battle back from the shape that `describeBattle` gives it.

import { isSameJson } from '../data/json.js';
import { type Dvs, MAX_MOVES, MOVE_SLOTS } from '../data/member.js';
import type { Row, Table } from '../data/table.js';
import type { Battler } from '../state/battler.js';
import { checkInteger, isWithin, refuseValue } from '../state/codec.js';
import { STAGES, STATS, type Weather } from '../state/declarations.js';
import type { Pokemon } from '../state/pokemon.js';
import { MAX_TURNS, packSecret, type Secret } from '../state/secret.js';
import type { Overwritten, Side } from '../state/side.js';
import { type Holder, propertiesOf, readNumber, type Variable, writeNumber } from '../state/variables.js';
import { stepsLeft } from '../vm/interpreter.js';
import type { Gen2Turn } from '../vm/turn.js';
import type { Battle } from '../battle/battle.js';
import { LAST_STAGE } from '../battle/between-turns.js';
import { Block, refusePosition as refuse } from './block.js';
import { ALWAYS_WRITTEN } from '../battle/migration.js';
import type { RuleSet } from '../battle/rule-set.js';
import { putBack } from '../battle/selection.js';
import { factsOf } from '../battle/snapshot.js';

const POKEMON_KEYS = ['member', 'hp', 'status', 'item', 'pp'];
const ACTIVE_KEYS = ['slot', 'species', 'types', 'ability', 'dvs', 'moves', 'pp', 'rawStats', 'stats', 'stages'];

function rowOf<T extends Row>(table: Table<T>, name: unknown): T | undefined {
  if (name === null || name === undefined) return undefined;
  return typeof name === 'string' ? table.get(name) : refuseValue(`A ${table.kind}`, name, 'a name');
}

function countdownOf(name: string, plain: unknown): number {
  if (typeof plain !== 'object' || plain === null) return checkInteger(name, plain, 0, MAX_TURNS);
  const { turns, least, most } = plain as Secret;
  return packSecret(
    checkInteger(name, turns, 1, MAX_TURNS),
    checkInteger(name, least, 1, turns),
    checkInteger(name, most, turns, MAX_TURNS),
  );
}

function loadVariable(holder: Holder, variable: Variable, plain: unknown): void {
  const { name, holds, mod } = variable;
  if (holds === 'secretTurns') {
    // Through zero, so that the count never passes for a step down of the one that was there.
    writeNumber(holder, variable, 0);
    writeNumber(holder, variable, countdownOf(name, plain));
  } else if (mod !== undefined) writeNumber(holder, variable, plain as number);
  else propertiesOf(holder)[name] = holds === 'move' ? rowOf(holder.dex.move, plain) : (plain ?? undefined);
}

/** Loads an owner's variables, and returns the block for its `others` to be read. */
function loadBlock(path: string, holder: Holder, all: readonly Variable[], plain: unknown, others: string[]): Block {
  const namesOf = (ofMods: boolean): string[] =>
    all.filter(({ mod }) => (mod !== undefined) === ofMods).map(({ name }) => name);
  const block = new Block(path, plain, [...namesOf(false), 'mods', ...others]);
  const mods = new Block(`${path}.mods`, block.values.mods, namesOf(true));
  for (const variable of all) {
    const { name, mod } = variable;
    const isLeftOut = mod === undefined && !ALWAYS_WRITTEN.has(name) && block.values[name] === undefined;
    if (isLeftOut) writeNumber(holder, variable, 0);
    else (mod === undefined ? block : mods).read(name, (value) => loadVariable(holder, variable, value));
  }
  return block;
}

function loadPp(block: Block, owner: Battler | Pokemon): void {
  block.readList('pp', 1, MAX_MOVES, (pp) => MOVE_SLOTS.forEach((at) => owner.setPp(at, at < pp.length ? pp[at]! : 0)));
}

function loadStatus(pokemon: Pokemon, shown: string): void {
  const { active, layout } = pokemon.side;
  const rule = layout.statuses.get(shown);
  const isWorse = pokemon === active.pokemon && rule?.worse?.name === shown;
  if (isWorse) writeNumber(active, rule.worse!.variable, 1);
  pokemon.status = isWorse ? rule.name : shown;
}

/** What is wrong with a status's counter, if anything. */
export function counterProblem(pokemon: Pokemon): string | undefined {
  for (const { name, counter } of pokemon.side.layout.statuses.values()) {
    if (counter && readNumber(pokemon, counter.variable) > 0 !== (pokemon.status === name))
      return `${counter.variable.name} must be above 0 just when its status is "${name}"`;
  }
  return undefined;
}

function loadPokemon(path: string, pokemon: Pokemon, plain: unknown): void {
  const facts = factsOf(pokemon);
  const { variables } = pokemon.side.layout;
  const block = loadBlock(path, pokemon, variables.pokemon, plain, [...Object.keys(facts), ...POKEMON_KEYS]);
  for (const [name, fact] of Object.entries(facts)) {
    if (!isSameJson(fact, block.values[name]))
      refuse(`${path}.${name} must be ${JSON.stringify(fact)}, as in its team.`);
  }
  if (isWithin(block.values.hp, facts.maxHp + 1, Infinity)) refuse(`${path}.hp must be at most ${facts.maxHp}.`);
  block.read('hp', (hp: number) => (pokemon.hp = hp));
  block.read('status', (status: string) => loadStatus(pokemon, status));
  block.read('item', (item) => (pokemon.item = rowOf(pokemon.dex.item, item)));
  loadPp(block, pokemon);
  const problem = counterProblem(pokemon);
  if (problem) refuse(`${path}.${problem}.`);
}

function loadActive(path: string, active: Battler, plain: unknown): void {
  const { dex, side } = active;
  const block = loadBlock(path, active, side.layout.variables.active, plain, ACTIVE_KEYS);
  if (isWithin(block.values.slot, side.partySize, Infinity)) refuse(`${path}.slot must be below ${side.partySize}.`);
  block.read('slot', (slot) => (active.pokemon = side.party[checkInteger('slot', slot, 0, side.partySize - 1)]!));
  active.form = active.profile;
  block.read('species', (name) => (active.species = rowOf(dex.species, name)!));
  block.readList('types', 2, 2, ([one, other]) => active.setTypes(rowOf(dex.type, one)!, rowOf(dex.type, other)));
  if ('ability' in block.values) block.read('ability', (name) => (active.ability = rowOf(dex.ability, name)));
  block.read('dvs', (dvs: Dvs) => (active.dvs = dvs));
  block.readList('moves', 1, MAX_MOVES, (moves) =>
    MOVE_SLOTS.forEach((at) => active.setMove(at, rowOf(dex.move, moves[at]))),
  );
  loadPp(block, active);
  block.readRecord('rawStats', STATS, (stat, value) => active.setRawStat(stat, value));
  block.readRecord('stats', STATS, (stat, value) => active.setStat(stat, value));
  block.readRecord('stages', STAGES, (stage, value) => active.storeStage(stage, value));
  if (active.form.key === active.profile.key) active.form = active.profile;
}

/** Takes what `overwrittenBy` gave, and checks it by putting it back in a copy. */
function loadSelection(side: Side, values: readonly Overwritten[]): void {
  const scratch = side.field.clone();
  for (const value of values) putBack(scratch, value);
  side.selection = { turn: side.field.turn, values: values.map(([name, holder, stored]) => [name, holder, stored]) };
}

function loadSide(path: string, side: Side, plain: unknown, rules: RuleSet): void {
  const block = loadBlock(path, side, side.layout.variables.side, plain, ['active', 'party', 'beforeSelect']);
  const party = block.list('party', side.partySize) as readonly ({ member?: unknown } | null)[];
  for (const pokemon of side.party) {
    const member = party[pokemon.slot]?.member;
    if (member !== undefined) pokemon.become(rules.checkMember(member));
  }
  loadActive(`${path}.active`, side.active, block.values.active);
  for (const pokemon of side.party) loadPokemon(`${path}.party[${pokemon.slot}]`, pokemon, party[pokemon.slot]);
  if ('beforeSelect' in block.values) block.read('beforeSelect', (values) => loadSelection(side, values));
}

/** Refuses a position whose values are each in range but which no battle could go on from. */
function checkCoherence(turn: Gen2Turn): void {
  const { field } = turn;
  if ((field.result === undefined) !== (field.endReason === undefined))
    refuse('result and endReason must be set together.');
  if (field.result) return;
  if (field.turn > field.turnLimit) refuse('turn must not pass turnLimit.');
  for (const { index, standing, legal } of field.sides) {
    if (standing === 0 && field.pause === 'replacement')
      refuse(`sides[${index}] has no Pokémon left, yet the battle goes on.`);
    if (legal === 0) refuse(`sides[${index}] is asked to switch but has nobody to send out.`);
  }
  if (field.pause === 'shift' || field.pause === 'cornered') {
    if (!turn.story) refuse(`A link battle never pauses for "${field.pause}".`);
    if (field.resumeAt > LAST_STAGE) refuse(`resumeAt must be at most ${LAST_STAGE}.`);
  } else if (field.pause === 'replacement') {
    if (turn.p1.hp > 0 && turn.p2.hp > 0) refuse('A replacement is wanted, but nobody has fainted.');
    if (field.resumeAt > LAST_STAGE) refuse(`resumeAt must be at most ${LAST_STAGE}.`);
  } else if (field.pause) {
    const { selectedMove, foe } = field.side(field.pausedSide).active;
    const foeLacksMove = field.firstSide === field.pausedSide && !foe.selectedMove;
    if (!selectedMove || foeLacksMove || field.resumeAt > stepsLeft(turn, selectedMove.entry)) {
      refuse('The turn is paused in a move that does not fit selectedMove and resumeAt.');
    }
  }
}

/** Overwrites the battle with a described one of the same teams. It may throw part-way, so load into a copy. */
export function loadBattle(battle: Battle, described: unknown, secrets: boolean): void {
  const { vm: turn, field, rules } = battle;
  const others = ['weather', 'sides', ...(secrets ? ['generator'] : [])];
  const block = loadBlock('battle', field, field.layout.variables.field, described, others);
  block.read('weather', (weather: Weather) => (field.weather = weather));
  if (secrets) {
    const word = (value: unknown): number => checkInteger('generator', value, -(2 ** 31), 2 ** 31 - 1);
    block.readList('generator', 4, 4, ([a, b, c, d]) => field.dice.setWords(word(a), word(b), word(c), word(d)));
  }
  block.list('sides', 2).forEach((side, index) => loadSide(`sides[${index}]`, field.side(index), side, rules));
  field.changed();
  for (const { index, active } of field.sides) {
    if (!field.result && MOVE_SLOTS.some((slot) => active.pp(slot) > 0 && !active.move(slot)))
      refuse(`sides[${index}].active.pp lists a slot that has no move.`);
  }
  battle.offerChoices();
  checkCoherence(turn);
}
