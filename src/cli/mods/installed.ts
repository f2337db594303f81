import type { Manifest } from '../../mods/host.js';
import type { Installation, InstalledMod, Removal } from '../../node/store/index.js';
import { abridge } from '../../node/store/store.js';
import { confirm } from './confirm.js';
import { perform, subcommand } from './subcommand.js';
import { block } from './block.js';

const ID = ['<id>', "an installed mod's id"] as const;

const titleOf = ({ id, version }: InstalledMod): string => (version ? `${id} ${version}` : id);

function describeMod(mod: InstalledMod): string {
  const { name, description, enabled, runsCode, neededBy, problem } = mod;
  const marks = [enabled ? 'enabled' : 'disabled', runsCode === false && 'data only', problem && 'refused'];
  return block(`${titleOf(mod)} (${marks.filter(Boolean).join(', ')})`, [
    description ? `${name}: ${description}` : name,
    neededBy.length > 0 && `Needed by ${neededBy.join(', ')}.`,
    problem && `Refused: ${problem}`,
  ]);
}

const list = perform(
  subcommand('list', 'Show the installed mods and why any is refused, running none of their code'),
  (store) => ({ folder: store.folder, mods: store.list() }),
  ({ folder, mods }) =>
    mods.length > 0
      ? [`Mods in ${folder}`, ...mods.map(describeMod)].join('\n\n')
      : `No mods are installed in ${folder}.`,
);

function askToReplace(installed: InstalledMod, { version }: Manifest): Promise<boolean> {
  return confirm(`Mod ${titleOf(installed)} is already installed.`, `Replace it with ${version}?`);
}

function describeSpared({ folder, stayed, keptIn }: Removal): (string | false | undefined)[] {
  return [
    stayed.length > 0 && `Your own files are still in ${folder}: ${abridge(stayed)}.`,
    keptIn && `Its earlier files may hold work of yours, so they were moved to ${keptIn}.`,
  ];
}

function describeInstallation(mod: Installation): string {
  return block(`Installed ${titleOf(mod)} from ${mod.source}${mod.replaced ? ', replacing the earlier one' : ''}.`, [
    mod.problem ? `It does not load yet. ${mod.problem}` : `Play with it by adding --mod ${mod.id} to a command.`,
    mod.runsCode && 'It has code, which will run with all your privileges whenever you select it.',
    !mod.enabled && 'It stays disabled.',
    ...describeSpared(mod),
  ]);
}

const install = perform(
  subcommand('install', 'Install a mod from a zip, or from a feed')
    .argument('<zip-or-id>', 'the path of a zip, or the id of a mod that a followed feed lists')
    .option('-y, --yes', 'replace an installed mod without asking')
    .option('--from <feed>', 'look for the id in this feed alone'),
  (store, source, { yes, from }: { yes?: true; from?: string }) =>
    store.install(source, { replace: yes ?? askToReplace, from }),
  describeInstallation,
);

const remove = perform(
  subcommand('remove', 'Delete an installed mod').argument(...ID),
  (store, id) => store.remove(id),
  (mod) =>
    block(`Removed ${titleOf(mod)}.`, [
      ...describeSpared(mod),
      ...mod.neededBy.map((id) => `Mod ${id} depended on it.`),
    ]),
);

const enable = perform(
  subcommand('enable', 'Include a mod in --installed').argument(...ID),
  (store, id) => store.enable(id),
  (mod) => block(`Enabled ${titleOf(mod)}.`, [mod.problem && `It does not load yet. ${mod.problem}`]),
);

const disable = perform(
  subcommand('disable', 'Leave a mod out of --installed').argument(...ID),
  (store, id) => store.disable(id),
  (mod) =>
    block(
      `Disabled ${titleOf(mod)}.`,
      mod.neededBy.map((id) => `It still loads with ${id}, which needs it.`),
    ),
);

export const installedCommands = [list, install, remove, enable, disable];
