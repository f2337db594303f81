export { loadBot } from './bots.js';
export * from './check/index.js';
export * from './mods/index.js';
export { loadReplay, saveReplay } from './replays.js';
export * from './sim/index.js';
export * from './store/index.js';
export { type LoadedTeam, loadTeam, loadTeams } from './teams.js';
