import { authoringCommands } from '../mods/authoring.js';
import { indexCommand } from '../mods/feeds.js';
import { importCommand } from '../mods/import.js';
import { installedCommands } from '../mods/installed.js';
import { commandGroup } from '../mods/subcommand.js';

export const command = commandGroup('mods', 'Make, share and manage mods', [
  ...authoringCommands,
  importCommand,
  ...installedCommands,
  indexCommand,
]);
