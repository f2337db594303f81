import type { Command } from 'commander';
import type { ModStore } from '../../node/store/store.js';
import { openStore, type StoreOption, withStoreOption } from '../mod-options.js';
import { type JsonOption, newCommand } from '../options.js';
import { report } from '../output.js';

export function subcommand(name: string, description: string): Command {
  return withStoreOption(newCommand(name, description));
}

/** A group takes `--json` and `--mods-dir` too, so that they may stand before or after the subcommand's name. */
export function commandGroup(name: string, description: string, commands: readonly Command[]): Command {
  const group = subcommand(name, description);
  for (const command of commands) group.addCommand(command);
  return group;
}

/** Gives a subcommand its work, and prints what comes of it. */
export function perform<T, Options extends object>(
  command: Command,
  run: (store: ModStore, argument: string, options: Options) => T | Promise<T>,
  describe: (result: T) => string,
): Command {
  return command.action(async () => {
    const options = command.optsWithGlobals<JsonOption & StoreOption & Options>();
    report(options, await run(await openStore(options), command.processedArgs[0], options), describe);
  });
}
