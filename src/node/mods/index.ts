export { loadModFolder, loadWorkingMods, type SkippedMod, type WorkingMods } from './folder.js';
export { type LoadedMod, loadMod } from './load.js';
export { parseManifest, readManifest, runsCode } from './manifest.js';
export { loadRules } from './rules.js';
export { scaffoldMod } from './scaffold.js';
export { SHIPPED_MODS } from './shipped.js';
export type { Manifest } from '../../mods/host.js';
