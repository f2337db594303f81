// The wording that the text and the page share.

import { oneLine } from '../../render/words.js';
import type { TurnAnalysis } from './analyst.js';
import type { PositionSide } from './position.js';
import type { Heading } from './review.js';

export const percent = (rate: number): string => `${Math.round(100 * rate)}%`;

export const choiceText = (choice: string | null): string =>
  choice?.replace(/^move /, '').replace(/^switch /, 'Switch to ') ?? '–';

export const playerName = ({ players }: Heading, side: string): string =>
  `${oneLine(players[side === 'p1' ? 0 : 1]!)} (${side})`;

export const activeOf = ({ party, active }: PositionSide): string => party[active.slot]!.species;

/** The side's Pokémon, then the foe's. */
export function matchup({ side }: Heading, { position }: TurnAnalysis): string {
  const names = position.sides.map(activeOf);
  return (side === 'p1' ? names : names.reverse()).join(' v ');
}

export function resultText(heading: Heading): string {
  const { result } = heading;
  return result === null
    ? 'The log stops before the end'
    : result === 'tie'
      ? 'A tie'
      : `${playerName(heading, result)} won`;
}

export function storyOf({ side }: Heading, { played, foePlayed, events }: TurnAnalysis): string {
  const choices = (side === 'p1' ? [played, foePlayed] : [foePlayed, played]).flatMap((choice, at) =>
    choice === null ? [] : [`p${at + 1} ${choice.replace(/^move/, 'used').replace(/^switch/, 'switched to')}`],
  );
  return [...choices, ...events].join('; ');
}

export const TEAM_SOURCES = {
  team: 'as given',
  request: "from the log's requests",
  log: 'what the whole log shows of it, and a guess at the rest',
};
