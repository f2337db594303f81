#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { finishWritesWhenInterrupted } from '../node/interrupts.js';
import { ENGINE_VERSION } from '../node/package.js';
import { exit, exitOnFaults, fail } from './exit.js';
import { EXIT_BAD_INPUT, reserveStdout } from './output.js';

const COMMANDS = [
  'fight',
  'battle',
  'play',
  'replay',
  'team',
  'simulate',
  'odds',
  'analyze',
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

exitOnFaults();
finishWritesWhenInterrupted();

const program = new Command('gen2vm')
  .description('A Pokémon Generation 2 battle engine')
  .version(ENGINE_VERSION)
  .hook('preAction', reserveStdout)
  .exitOverride();

// Start-up is most of a short run, so only the command that was asked for is loaded.
const asked = COMMANDS.filter((name) => name === process.argv[2]);
for (const command of await Promise.all((asked.length > 0 ? asked : COMMANDS).map(loadCommand)))
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else fail(error);
}
await exit();
