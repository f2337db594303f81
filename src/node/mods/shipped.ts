import { packagePath } from '../package.js';

/** The folders of the mods that come with the package, by id. */
export const SHIPPED_MODS: Readonly<Record<string, string>> = Object.freeze(
  Object.setPrototypeOf(
    { bugfixes: packagePath('examples/mods/bugfixes'), gen2ou: packagePath('examples/mods/gen2ou') },
    null,
  ),
);
