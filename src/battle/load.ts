import { Gen2Error, messageOf } from '../data/errors.js';
import { isRecord } from '../data/json.js';
import { suggest } from '../data/names.js';
import { checkInteger, isWithin, refuseValue } from '../state/codec.js';
import { cellCount } from '../state/field-types.js';
import type { Placed } from '../state/layout.js';
import type { Pokemon } from '../state/pokemon.js';
import { MAX_TURNS, packSecret, type Secret } from '../state/secret.js';
import type { Side } from '../state/side.js';
import type { View } from '../state/view.js';
import { stepsLeft } from '../vm/interpreter.js';
import type { Gen2Turn } from '../vm/turn.js';
import { LAST_STAGE } from './between-turns.js';
import { offerChoices } from './legal.js';
import { factsOf, isKept } from './snapshot.js';

type Block = Readonly<Record<string, unknown>>;

function refuse(problem: string): never {
  throw new Gen2Error('invalid_position', problem);
}

function blockAt(path: string, value: unknown, known: readonly string[]): Block {
  if (!isRecord(value)) refuse(`${path} must be an object.`);
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray !== undefined) refuse(`${path} has no field "${stray.slice(0, 60)}".${suggest(stray, known)}`);
  return value;
}

function listAt(path: string, value: unknown, least: number, most: number): readonly unknown[] {
  if (Array.isArray(value) && value.length >= least && value.length <= most) return value;
  return refuse(`${path} must be a list of ${least === most ? most : `${least} to ${most}`}.`);
}

/** Goes only as deep as the fact does, however deeply the value is nested. */
function isFact(value: unknown, fact: unknown): boolean {
  if (!Array.isArray(fact) || !Array.isArray(value)) return value === fact;
  return value.length === fact.length && fact.every((entry, at) => value[at] === entry);
}

function fromPlain(view: View, { name, type }: Placed, plain: unknown): unknown {
  if (plain === null || plain === undefined) return undefined;
  if (type.kind === 'row')
    return typeof plain === 'string' ? view.dex[type.table].get(plain) : refuseValue(name, plain, 'a name');
  if (type.kind !== 'countdown') return plain;
  if (typeof plain !== 'object') return checkInteger(name, plain, 0, MAX_TURNS);
  const { turns, least, most } = plain as Secret;
  return packSecret(
    checkInteger(name, turns, 1, MAX_TURNS),
    checkInteger(name, least, 1, turns),
    checkInteger(name, most, turns, MAX_TURNS),
  );
}

function entriesOf(path: string, { name, type }: Placed, plain: unknown): readonly unknown[] {
  const { entries } = type;
  if (entries === undefined) return [plain];
  if (typeof entries === 'number') return listAt(path, plain, name === 'moves' ? 1 : entries, entries);
  const record = blockAt(path, plain, entries);
  return entries.map((key) => record[key]);
}

function loadField(path: string, view: View, field: Placed, plain: unknown): void {
  if (plain === undefined) refuse(`${path} is missing.`);
  const entries = entriesOf(path, field, plain);
  // A countdown's write looks at what was there.
  if (field.type.kind === 'countdown') view.block[field.offset] = 0;
  try {
    for (let at = 0; at < cellCount(field.type); at++) view.write(field, fromPlain(view, field, entries[at]), at);
  } catch (error) {
    refuse(`${path}: ${messageOf(error).replace(/[.?]?$/, (stop) => stop || '.')}`);
  }
}

/** Reads a battle back from the shape that `describeBattle` gives it. */
class Loader {
  constructor(
    private readonly turn: Gen2Turn,
    private readonly secrets: boolean,
  ) {}

  battle(plain: unknown): void {
    const { field } = this.turn;
    const block = this.block('battle', field, field.layout.fields.field, plain, ['sides']);
    listAt('sides', block.sides, 2, 2).forEach((side, index) => this.side(`sides[${index}]`, field.side(index), side));
  }

  private side(path: string, side: Side, plain: unknown): void {
    const { fields } = this.turn.field.layout;
    const block = this.block(path, side, fields.side, plain, ['active', 'party']);
    const { party } = side;
    // A form is stored against its Pokémon's own, so the slot comes first.
    const slot = (block.active as Block | null)?.slot;
    if (isWithin(slot, 0, party.length - 1)) side.active.turnToRow(slot);
    const active = this.block(`${path}.active`, side.active, fields.active, block.active, []);
    if ((active.slot as number) >= party.length) refuse(`${path}.active.slot must be below ${party.length}.`);
    listAt(`${path}.party`, block.party, party.length, party.length).forEach((member, slot) =>
      this.pokemon(`${path}.party[${slot}]`, party[slot]!, member, slot === active.slot),
    );
  }

  private pokemon(path: string, pokemon: Pokemon, plain: unknown, isActive: boolean): void {
    const facts = factsOf(pokemon);
    const isToxic = isActive && (plain as Block | null)?.status === 'tox';
    if (isToxic) pokemon.side.active.toxic = true;
    const stored = isToxic ? { ...(plain as Block), status: 'psn' } : plain;
    const block = this.block(path, pokemon, this.turn.field.layout.fields.pokemon, stored, Object.keys(facts));
    for (const [name, fact] of Object.entries(facts)) {
      if (!isFact(block[name], fact)) refuse(`${path}.${name} must be ${JSON.stringify(fact)}, as in its team.`);
    }
    if (pokemon.hp > facts.maxHp) refuse(`${path}.hp must be at most ${facts.maxHp}.`);
    if ((pokemon.status === 'slp') !== pokemon.sleepTurns > 0)
      refuse(`${path}.sleepTurns must be above 0 just when it is asleep.`);
  }

  private block(path: string, view: View, fields: readonly Placed[], plain: unknown, others: readonly string[]): Block {
    const kept = fields.filter((field) => isKept(field, this.secrets));
    const namesOf = (ofMods: boolean): string[] =>
      kept.filter(({ mod }) => (mod !== undefined) === ofMods).map(({ name }) => name);
    const block = blockAt(path, plain, [...namesOf(false), 'mods', ...others]);
    const mods = blockAt(`${path}.mods`, block.mods, namesOf(true));
    for (const field of kept) {
      if (field.mod === undefined) loadField(`${path}.${field.name}`, view, field, block[field.name]);
      else loadField(`${path}.mods.${field.name}`, view, field, mods[field.name]);
    }
    return block;
  }
}

/** Refuses a position whose fields are each in range but which no battle could go on from. */
function checkCoherence(turn: Gen2Turn): void {
  const { field } = turn;
  if ((field.result === undefined) !== (field.endReason === undefined))
    refuse('result and endReason must be set together.');
  if (field.result) return;
  if (field.turn > field.turnLimit) refuse('turn must not pass turnLimit.');
  for (const { index, active, standing, legal } of field.sides) {
    if (standing === 0 && field.pause === 'replacement')
      refuse(`sides[${index}] has no Pokémon left, yet the battle goes on.`);
    if (legal === 0) refuse(`sides[${index}] is asked to switch but has nobody to send out.`);
    for (let slot = 0; slot < 4; slot++) {
      if (active.pp(slot) > 0 && !active.move(slot)) refuse(`sides[${index}].active.pp lists a slot that has no move.`);
    }
  }
  if (field.pause === 'replacement') {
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
export function loadBattle(turn: Gen2Turn, described: unknown, secrets: boolean): void {
  new Loader(turn, secrets).battle(described);
  turn.field.refresh();
  offerChoices(turn);
  checkCoherence(turn);
}
