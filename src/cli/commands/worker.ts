import { serveQueue } from '../../node/sim/queue/serve.js';
import { onStopSignal } from '../exit.js';
import { type JsonOption, newCommand } from '../options.js';
import { report, tell } from '../output.js';
import { countText } from '../layout.js';
import { rulesText } from '../simulate/figures.js';
import { type RunCodeOptions, selectedRunCode, withRunCodeOptions } from '../simulate/options.js';

const base = newCommand('worker', 'Play battles for fight and simulate --queue, until stopped').requiredOption(
  '--queue <url>',
  'the Redis server, such as redis://host:6379',
);

export const command = withRunCodeOptions(base, {
  bot: "also accept jobs for this file's bot (repeatable)",
  compareMod: 'accept jobs both with and without this mod (repeatable)',
}).action(async (options: JsonOption & RunCodeOptions & { readonly queue: string }) => {
  const worker = await serveQueue(await selectedRunCode(options), { ...options, onNotice: tell });
  const { address, workers, rules } = worker;
  const stopped = new Promise<void>((resolve) => onStopSignal(['SIGINT', 'SIGTERM'], resolve));
  tell(`Serving ${address}. Threads: ${workers}. Rules: ${rules.map(rulesText).join(', ')}.`);
  await stopped;
  tell('Finishing the jobs in hand. Stop it again to leave at once.');
  await worker.close();
  report(
    options,
    { address, workers, rules, battles: worker.battles },
    ({ battles }) => `Played ${countText(battles)} battles.`,
  );
});
