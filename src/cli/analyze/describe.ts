import type { Conditions } from '../../battle/observation.js';
import { alignColumns } from '../layout.js';
import type { TurnAnalysis } from './analyst.js';
import type { PositionPokemon, PositionSide } from './position.js';
import type { Heading, Review } from './review.js';
import { choiceText, matchup, percent, playerName, resultText, storyOf, TEAM_SOURCES } from './words.js';

const conditionWords = (conditions: Conditions): string[] =>
  Object.entries(conditions).map(([name, count]) =>
    count > 1 || /Turns|^turns/.test(name) ? `${name} ${count}` : name,
  );

function describeSide(name: string, { party, partySize, active, conditions }: PositionSide): string[] {
  const stages = Object.entries(active.stages).flatMap(([stat, by]) =>
    by ? [`${stat} ${by > 0 ? '+' : ''}${by}`] : [],
  );
  const row = (pokemon: PositionPokemon, slot: number): string[] => {
    const { species, hpPercent, status, moves, item } = pokemon;
    const isActive = slot === active.slot;
    const state = [
      status,
      ...conditionWords(pokemon.conditions),
      ...(isActive ? [...stages, ...conditionWords(active.conditions)] : []),
    ];
    const set = [moves.join(', '), item && `@ ${item}`].filter(Boolean).join(' ');
    const health = hpPercent === 0 ? 'fainted' : `${hpPercent}%`.padStart(4);
    return [`${isActive ? '>' : ' '} ${species}`, health, set, state.filter(Boolean).join(', ')];
  };
  const unseen = partySize - party.length;
  return [
    [name, ...conditionWords(conditions)].join(', '),
    ...alignColumns(party.map(row), 4, '  '),
    ...(unseen > 0 ? [`  and ${unseen} not seen`] : []),
    '',
  ];
}

const teamNote = (heading: Heading): string => `${heading.side}'s team: ${TEAM_SOURCES[heading.teamFrom]}.`;

export function describeTurn(analysis: Heading & TurnAnalysis): string {
  const { turn, side, winRate, choices, played, position } = analysis;
  const rows = choices.map(({ choice, winRate }) => [choiceText(choice), percent(winRate)]);
  const [header, ...lines] = alignColumns([['Choice', 'Wins'], ...rows], 1, '  ');
  return [
    `Turn ${turn}${position.weather && `, ${position.weather} for ${position.weatherTurns} more`}\n`,
    ...position.sides.flatMap((each, at) => describeSide(playerName(analysis, `p${at + 1}`), each)),
    `${playerName(analysis, side)} wins about ${percent(winRate)} from here.\n`,
    header,
    ...lines.map((line, at) => (choices[at]!.choice === played ? `${line}  played` : line)),
    `\n${teamNote(analysis)}`,
  ].join('\n');
}

export function describeReview(review: Review): string {
  const { side, turns, swings } = review;
  const rows = turns.map((each) => {
    const [best] = each.choices;
    return [
      `${each.turn}`.padStart(4),
      percent(each.winRate).padStart(4),
      matchup(review, each),
      choiceText(each.played),
      best!.choice === each.played ? 'the same' : choiceText(best!.choice),
    ];
  });
  const swingLines = swings.map(
    ({ turn, before, after }) =>
      `  Turn ${turn}, ${percent(before)} to ${percent(after)}: ${storyOf(review, turns[turn - 1]!)}`,
  );
  return [
    `The chance that ${playerName(review, side)} wins, as each turn begins\n`,
    ...alignColumns([['Turn', 'Wins', 'Pokémon', 'Played', "Search's choice"], ...rows], 5, '  '),
    ...(swings.length > 0 ? ['\nSwings', ...swingLines] : []),
    `\n${resultText(review)}. ${teamNote(review)}`,
  ].join('\n');
}
