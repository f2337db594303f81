export type { InstalledMod } from './catalogue.js';
export type { Feed, ListedMod } from './feed.js';
export { feedAddress } from './feed-address.js';
export type { FollowedFeed, FollowedFeeds } from './followed-feeds.js';
export { type PackedMod, packMod } from './pack.js';
export type { ModSelection } from './select.js';
export { type Installation, type InstallOptions, ModStore, type Removal, type StoreOptions } from './store.js';
