import { Gen2Error } from '../../data/errors.js';
import { suggest } from '../../data/names.js';
import type { Feed, ListedMod } from './feed.js';
import { feedAddress } from './feed-address.js';
import { StoredList } from './stored-list.js';

/** A feed that could not be read is empty, and has a `problem` in place of a name. */
export type FollowedFeed = Omit<Feed, 'name'> & { readonly name?: string; readonly problem?: string };

/** The feeds that a store follows. Each method takes any name that `feedAddress` does. */
export class FollowedFeeds {
  private readonly stored: StoredList;

  /** @internal */
  constructor(
    folder: string,
    private readonly seconds: number,
    private readonly warn: (message: string) => void,
  ) {
    this.stored = new StoredList(folder, 'feeds');
  }

  /** Makes no request. */
  addresses(): string[] {
    const addresses = this.stored.read();
    if (addresses) return [...addresses];
    throw new Gen2Error('file', `${this.stored.path} is damaged, or from a later release. Mend it or delete it.`);
  }

  /** Reads the feed first, so that a mistaken name is not kept. */
  async add(name: string): Promise<Feed> {
    const feed = await this.fetch(feedAddress(name));
    this.stored.write(new Set([...this.addresses(), feed.address]));
    return feed;
  }

  /** Returns the feed's address. Mods that came from it stay installed. */
  remove(name: string): string {
    const address = feedAddress(name);
    const addresses = new Set(this.addresses());
    if (!addresses.delete(address)) throw new Gen2Error('unknown_feed', `${address} is not a followed feed.`);
    this.stored.write(addresses);
    return address;
  }

  /** Reads every feed afresh. One that fails does not stop the others. */
  async list(): Promise<FollowedFeed[]> {
    return Promise.all(
      this.addresses().map((address) =>
        this.fetch(address).catch(({ message }: Error) => ({
          address,
          mods: [],
          dropped: [],
          problem: message,
        })),
      ),
    );
  }

  /** The one listing of a mod, in the followed feeds or else in the feed that is named. */
  async find(id: string, from?: string): Promise<ListedMod> {
    const feeds: FollowedFeed[] = from === undefined ? await this.list() : [await this.fetch(feedAddress(from))];
    for (const { problem } of feeds) if (problem) this.warn(problem);
    const listings = feeds.flatMap(({ address, mods }) => mods.map((mod) => ({ address, mod })));
    const found = listings.filter(({ mod }) => mod.id === id);
    if (found.length === 1) return found[0]!.mod;
    if (found.length > 1) {
      const addresses = found.map(({ address }) => address).join(' and ');
      throw new Gen2Error('ambiguous_mod', `"${id}" is listed by ${addresses}. Choose one with --from.`);
    }
    const advice =
      feeds.length === 0
        ? ' None is followed. Follow one with "gen2vm mods index add", or give a zip from "gen2vm mods pack".'
        : suggest(
            id,
            listings.map(({ mod }) => mod.id),
          );
    throw new Gen2Error('unknown_mod', `No feed lists a mod "${id}".${advice}`);
  }

  /** Imported late, so that selecting a mod does not pay for feeds. */
  private async fetch(address: string): Promise<Feed> {
    const { fetchFeed } = await import('./feed.js');
    return fetchFeed(address, this.seconds);
  }
}
