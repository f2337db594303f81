#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { Gen2Error } from '../data/errors.js';
import { ENGINE_VERSION } from '../node/package.js';
import { EXIT_BAD_INPUT, tell } from './output.js';

const COMMANDS = [
  'battle',
  'play',
  'replay',
  'team',
  'simulate',
  'odds',
  'explain',
  'check',
  'mods',
  'verify',
  'serve',
  'worker',
];

async function loadCommand(name: string): Promise<Command> {
  return ((await import(`./commands/${name}.js`)) as { command: Command }).command;
}

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('gen2vm')
  .description('A Pokémon Generation 2 battle engine')
  .version(ENGINE_VERSION)
  .exitOverride();

// Start-up is most of a short run, so only the command that was asked for is loaded.
const asked = COMMANDS.filter((name) => name === process.argv[2]);
for (const command of await Promise.all((asked.length > 0 ? asked : COMMANDS).map(loadCommand)))
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Gen2Error) tell(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
}
