// Reads a Showdown log into what it has shown at the start of each turn.

import { Battle as Client } from '@pkmn/client';
import { Protocol } from '@pkmn/protocol';
import { Gen2Error } from '../../data/errors.js';
import { MAX_PARTY } from '../../data/member.js';
import type { Content } from '../../data/rows.js';
import { quote } from '../../data/text.js';
import type { Result, SideIndex, Weather } from '../../state/declarations.js';
import { Counts, type Line } from './counts.js';
import { effectOf, generationsOf, speciesNamed } from './generations.js';
import { type SeenPokemon, seenPokemon, type Sight, sightOf } from './sight.js';
import { refuseLog } from './source.js';

/** Showdown ends a game at 1,000. */
const MAX_TURNS = 2000;
const MAX_LINE_LENGTH = 20_000;
const SIDE_OF: Readonly<Record<string, SideIndex>> = { p1: 0, p2: 1 };
const WEATHERS: Readonly<Record<string, Weather>> = { Rain: 'rain', Sun: 'sun', Sand: 'sand' };

const EVENTS = new Map([
  ['faint', 'fainted'],
  ['-crit', 'took a critical hit'],
  ['-miss', 'missed'],
  ['slp', 'fell asleep'],
  ['frz', 'was frozen'],
  ['par', 'was paralyzed'],
]);

export interface Moment {
  readonly turn: number;
  readonly weather: Weather;
  readonly weatherTurns: number;
  readonly sides: readonly [Sight, Sight];
  /** What each side went on to choose, where the log shows it: `move Rest`, `switch Zapdos`. */
  readonly played: [string | null, string | null];
  /** The turn's critical hits, misses, faints and worst statuses. */
  readonly events: string[];
}

export interface Player {
  readonly name: string;
  readonly partySize: number;
  /** All that the whole log shows of it, with the item that each Pokémon began with. */
  readonly party: readonly SeenPokemon[];
  /** The first request that Showdown sent it, in a log that this player saved. */
  readonly request: string | undefined;
}

export interface Game {
  readonly players: readonly [Player, Player];
  readonly hasSleepClause: boolean;
  readonly moments: readonly Moment[];
  /** Null if the log stops before the game does. */
  readonly result: Result | null;
}

/** Refuses a log of anything but a Gen 2 single battle, and gives the lines that can be trusted to be whole. */
function checkedLines(lines: readonly string[]): readonly string[] {
  const valueOf = (key: string): string | undefined => lines.find((line) => line.startsWith(`|${key}|`))?.split('|')[2];
  const [generation, gameType = 'singles'] = [valueOf('gen'), valueOf('gametype')];
  if (!lines.some((line) => /^\|(player|gen|turn|switch|move|t:|j|init)\|/.test(line)))
    refuseLog("This is not a Showdown log. Give a battle's text, a replay's JSON, or its downloaded page.");
  if (generation && generation !== '2')
    refuseLog(`This is a Gen ${generation.slice(0, 10)} battle, and gen2vm plays only Gen 2.`);
  if (gameType !== 'singles') refuseLog(`This is a battle of ${quote(gameType)}, and Gen 2 has only singles.`);
  const lastTurn = lines.findLastIndex((line) => /^\|turn\|\d+$/.test(line));
  if (lastTurn < 0) refuseLog('The log is cut off before its first turn.');
  if (!generation) refuseLog('The log is cut off at its start: it does not say which generation it is.');
  const end = lines.findIndex((line) => /^\|(win\||tie(\||$))/.test(line));
  if (end >= 0) return lines.slice(0, end + 1);
  // The last line may have lost its end, and "|turn|12" would then read as turn 1.
  const isWhole = !lines.slice(0, lastTurn).includes(lines[lastTurn]!);
  return lines.slice(0, isWhole ? lastTurn + 1 : lastTurn).concat(lines.slice(lastTurn).filter(isWholeRequest));
}

const isWholeRequest = (line: string): boolean => line.startsWith('|request|') && line.endsWith('}');

class Reader {
  readonly moments: Moment[] = [];
  result: Result | null = null;
  private readonly client: Client;
  private readonly counts: Counts;
  private readonly requests: (string | undefined)[] = [];
  private readonly names = ['p1', 'p2'];
  /** The sides that have had their action this turn, after which a switch is no choice of theirs. */
  private readonly acted = new Set<SideIndex>();

  constructor(private readonly content: Content) {
    this.client = new Client(generationsOf(content));
    this.counts = new Counts(this.client);
  }

  get hasSleepClause(): boolean {
    return Object.keys(this.client.rules).some((rule) => rule.startsWith('Sleep Clause'));
  }

  read(text: string): void {
    if (text.length > MAX_LINE_LENGTH) return;
    const parsed = Protocol.parseBattleLine(text);
    const line: Line = { args: parsed.args.map((arg) => String(arg ?? '')), kwArgs: parsed.kwArgs as Line['kwArgs'] };
    const [type, first = '', second] = line.args;
    // The client would reorder the party by a request, and tell one side the other's secrets.
    if (type === 'request')
      return void (this.requests[SIDE_OF[/"id":"(p[12])"/.exec(first)?.[1] ?? ''] ?? 2] ??= first);
    // A team preview would list Pokémon with no HP.
    if (type === 'poke') return;
    // A player who leaves or rejoins gets a line with no name.
    if (type === 'player' && second && this.moments.length === 0) this.names[SIDE_OF[first] ?? 2] = second;
    if (type === 'win' || type === 'tie') this.result = type === 'tie' ? type : this.sideNamed(first);
    this.noteAction(line);
    this.counts.read(line);
    this.client.add(parsed.args, parsed.kwArgs);
    if (type === 'turn') this.beginTurn();
  }

  player(side: SideIndex): Player {
    const { team, totalPokemon } = this.client.sides[side];
    const party = team.map((pokemon) => {
      const item = this.counts.of(pokemon).firstItem ?? (pokemon.item || pokemon.lastItem);
      return {
        ...seenPokemon(this.content, this.counts, pokemon),
        item: item ? this.content.item.get(item).name : null,
      };
    });
    if (!(team.length <= totalPokemon && totalPokemon <= MAX_PARTY))
      refuseLog(`p${side + 1} sends out ${team.length} Pokémon, from a team of ${totalPokemon}.`);
    return { name: this.names[side]!, partySize: totalPokemon, party, request: this.requests[side] };
  }

  private sideNamed(name: string): Result | null {
    const side = [0, 1].find((each) => name === this.names[each] || name === this.client.sides[each]!.name);
    return side === undefined ? null : side === 0 ? 'p1' : 'p2';
  }

  private noteAction({ args: [type, who = '', detail = ''], kwArgs }: Line): void {
    const [moment, side] = [this.moments.at(-1), SIDE_OF[who.slice(0, 2)]];
    if (!moment || side === undefined) return;
    const species = (): string =>
      speciesNamed(this.content, this.client.getPokemon(who as never)!.baseSpeciesForme).name;
    if (type === 'switch' && !this.acted.has(side))
      moment.played[side] = `switch ${speciesNamed(this.content, detail.split(',')[0]!).name}`;
    if (type === 'move' && ['', 'pursuit', 'lockedmove'].includes(effectOf(kwArgs.from).id))
      moment.played[side] ??= `move ${this.content.move.get(detail).name}`;
    if (['switch', 'drag', 'move', 'cant', 'faint'].includes(type!)) this.acted.add(side);
    const isRest = effectOf(kwArgs.from).id === 'rest';
    const event = EVENTS.get(type === '-status' && !isRest ? detail : type!);
    if (event) moment.events.push(`p${side + 1}'s ${species()} ${event}`);
  }

  private beginTurn(): void {
    const { turn, field, p1, p2 } = this.client;
    const expected = this.moments.length + 1;
    if (turn !== expected)
      refuseLog(`Turn ${turn} comes where turn ${expected} should, so part of the log is cut off.`);
    if (turn > MAX_TURNS) refuseLog(`The game is over the limit of ${MAX_TURNS} turns.`);
    const [first, second] = [p1, p2].map((side) => {
      const [active] = side.active;
      if (!active) refuseLog(`p${side.n + 1} has no Pokémon out on turn ${turn}, so part of the log is cut off.`);
      if (side.team.length > MAX_PARTY) refuseLog(`p${side.n + 1} sends out more than ${MAX_PARTY} Pokémon.`);
      return sightOf(this.content, this.counts, side, active);
    });
    const weather = WEATHERS[field.weather ?? ''] ?? '';
    const weatherTurns = weather === '' ? 0 : Math.max(1, field.weatherState.maxDuration);
    this.moments.push({ turn, weather, weatherTurns, sides: [first!, second!], played: [null, null], events: [] });
    this.acted.clear();
  }
}

export function readGame(content: Content, allLines: readonly string[]): Game {
  const lines = checkedLines(allLines);
  const reader = new Reader(content);
  for (const [at, line] of lines.entries()) {
    // The simulator's own log has a line for the player and then one for everybody, and the first says more.
    if (!line.startsWith('|') || lines[at - 2]?.startsWith('|split|')) continue;
    try {
      reader.read(line);
    } catch (error) {
      const reason = error instanceof Gen2Error ? error.message : 'It does not follow from the lines before it.';
      refuseLog(`Line ${at + 1} of the log, ${quote(line)}: ${reason}`, error);
    }
  }
  const { moments, result, hasSleepClause } = reader;
  return { players: [reader.player(0), reader.player(1)], hasSleepClause, moments, result };
}
