import type { FollowedFeed } from '../../node/store/index.js';
import { EXIT_FINDING } from '../output.js';
import { commandGroup, perform, subcommand } from './subcommand.js';
import { count } from '../layout.js';
import { block } from './block.js';

const FEED = ['<feed>', "owner/repo, its GitHub page, a site's root, or the feed's own address"] as const;

function describeFeed({ address, name, mods, dropped, problem }: FollowedFeed): string {
  if (problem) return block(address, [problem]);
  return [
    block(
      `${address}: ${name}, ${count(mods.length, 'mod')}`,
      dropped.map(({ row, problem }) => `Row ${row} was dropped: ${problem}.`),
    ),
    ...mods.map((mod) => block(`${mod.id} ${mod.version}: ${mod.name}`, [mod.description], '  ')),
  ].join('\n');
}

const add = perform(
  subcommand('add', 'Follow a feed').argument(...FEED),
  (store, name) => store.feeds.add(name),
  (feed) => `Following ${describeFeed(feed)}`,
);

const remove = perform(
  subcommand('remove', 'Stop following a feed').argument(...FEED),
  (store, name) => ({ address: store.feeds.remove(name) }),
  ({ address }) => `No longer following ${address}.`,
);

const list = perform(
  subcommand('list', 'Show the followed feeds and the mods that they list'),
  async (store) => {
    const feeds = await store.feeds.list();
    if (feeds.some(({ problem }) => problem)) process.exitCode = EXIT_FINDING;
    return { feeds };
  },
  ({ feeds }) => feeds.map(describeFeed).join('\n\n') || 'No feed is followed. Add one with "gen2vm mods index add".',
);

export const indexCommand = commandGroup('index', 'Follow feeds of mods', [add, remove, list]);
