export { loadBot } from './bots.js';
export * from './check/index.js';
export * from './import/index.js';
export * from './mods/index.js';
export { loadPool } from './pools.js';
export { loadReplay, saveReplay } from './replays.js';
export * from './sim/index.js';
export * from './store/index.js';
export { type LoadedPlayer, type LoadedTeam, loadPlayer, loadTeam, loadTeams, type PlayerOptions } from './teams.js';
