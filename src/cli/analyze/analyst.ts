import { type Choice, FIRST_SWITCH, FORCED, isSwitch } from '../../battle/choice.js';
import type { Observation } from '../../battle/observation.js';
import type { Team } from '../../data/member.js';
import type { Rules } from '../../mods/rules.js';
import { loadRules } from '../../node/mods/rules.js';
import type { Decision } from '../../sim/bots/bot.js';
import type { Pool } from '../../sim/worlds/guesser.js';
import { Worlds } from '../../sim/worlds/worlds.js';
import type { SideIndex } from '../../state/declarations.js';
import { Prng, type Seed } from '../../state/generator.js';
import { type Roster, rosterOf } from '../../state/roster.js';
import type { Game, Moment } from './game.js';
import { observationAt } from './observation.js';
import { type OwnTeam, ownTeamOf } from './own-team.js';
import { type Position, positionAt } from './position.js';
import { rank } from './rank.js';

export interface AnalystOptions {
  readonly side: SideIndex;
  readonly team?: Team;
  readonly pool: Pool;
  readonly seed: Seed;
  readonly playouts: number;
}

export interface RankedChoice {
  /** As Showdown takes it: `move Rest`, `switch Zapdos`. */
  readonly choice: string;
  readonly winRate: number;
  readonly playouts: number;
}

export interface TurnAnalysis {
  readonly turn: number;
  readonly winRate: number;
  /** The best first. */
  readonly choices: readonly RankedChoice[];
  readonly played: string | null;
  readonly foePlayed: string | null;
  readonly events: readonly string[];
  readonly position: Position;
}

let withClauses: Promise<Rules> | undefined;

/** Searches the turns of one game for one side. */
export class Analyst {
  private readonly roster: Roster;
  private readonly pool: Pool;

  /** `rules` has no mods. A game with Sleep Clause is searched under gen2ou. */
  static async of(rules: Rules, game: Game, options: AnalystOptions): Promise<Analyst> {
    const played = game.hasSleepClause ? await (withClauses ??= loadRules(['gen2ou'])) : rules;
    return new Analyst(played, game, ownTeamOf(rules, game, options.side, options), options);
  }

  private constructor(
    private readonly rules: Rules,
    readonly game: Game,
    readonly own: OwnTeam,
    readonly options: AnalystOptions,
  ) {
    this.roster = rosterOf(own.members, rules.ruleSet.program.layout);
    // Against learnset guesses alone, every real team would seem to start far ahead.
    this.pool = options.pool.length > 0 ? options.pool : own.members.map((member) => [member]);
  }

  worldsAt(moment: Moment): Worlds {
    return new Worlds(this.rules.ruleSet, this.observationAt(moment), this.roster, this.pool);
  }

  positionAt(moment: Moment): Position {
    return positionAt(this.game, moment, this.observationAt(moment), this.own);
  }

  analyze(moment: Moment): TurnAnalysis {
    const { side, seed, playouts } = this.options;
    const { turn, played, events } = moment;
    const [observation, worlds] = [this.observationAt(moment), this.worldsAt(moment)];
    // Every turn starts from the same guesses, so that the estimate moves less by chance.
    const prng = new Prng().seed(seed, ' analysis');
    const legal = worlds.drawWith(prng, undefined).choices(side);
    const known = legal.filter((choice) => this.isKnown(choice, observation));
    const decision: Decision = {
      side,
      choices: known.length > 0 ? known : legal,
      fork: (into) => worlds.drawWith(prng, into),
      random: () => prng.nextFraction(),
    };
    const choices = rank(decision, playouts);
    return {
      turn,
      winRate: choices[0]!.winRate,
      choices: choices.map((value) => ({ ...value, choice: nameOf(value.choice, observation) })),
      played: played[side],
      foePlayed: played[1 - side] ?? null,
      events,
      position: this.positionAt(moment),
    };
  }

  private observationAt(moment: Moment): Observation {
    return observationAt(this.game, moment, this.options.side, this.roster, this.own.slots);
  }

  /** A move or a Pokémon that is only a guess at the side's own team is no advice. */
  private isKnown(choice: Choice, { own: { active, party } }: Observation): boolean {
    if (this.own.source !== 'log' || choice === FORCED) return true;
    const shown = this.game.players[this.options.side].party;
    if (isSwitch(choice)) return choice - FIRST_SWITCH < shown.length;
    const move = active.moves[choice]!;
    return (
      shown[active.slot]!.moves.includes(move) ||
      move !== party[active.slot]!.moves[choice] ||
      !!active.conditions.transform
    );
  }
}

function nameOf(choice: Choice, { own: { active, party }, memory }: Observation): string {
  if (isSwitch(choice)) return `switch ${party[choice - FIRST_SWITCH]!.species}`;
  if (choice !== FORCED) return `move ${active.moves[choice]}`;
  const { recharge, charging, rollout, encore } = active.conditions;
  const goesOn = charging || rollout || encore || memory.own.active.rampageTurns || memory.own.active.bideTurns;
  return `move ${recharge ? 'Recharge' : (goesOn && active.lastMove) || 'Struggle'}`;
}
