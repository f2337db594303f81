import { Battle } from '@pkmn/client';
import { Generations } from '@pkmn/data';
import { Dex } from '@pkmn/dex';
import { renderReplay } from 'gen2vm';

const generations = new Generations(Dex);

export const protocolOf = (replay) => renderReplay(replay, { format: 'showdown' }).trimEnd().split('\n');

/** Showdown's own client, once it has watched the replay. */
export function viewerOf(replay) {
  const client = new Battle(generations);
  for (const line of protocolOf(replay)) client.add(line);
  return client;
}
