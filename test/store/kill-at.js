// Preloaded, this kills the process just before its Nth change to a file, where N is KILL_AT. KILL_WITH
// names another signal than SIGKILL.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let changesLeft = Number(process.env.KILL_AT);

for (const name of ['writeFile', 'rename', 'rm', 'unlink', 'rmdir']) {
  const change = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => {
    if (--changesLeft === 0) process.kill(process.pid, process.env.KILL_WITH ?? 'SIGKILL');
    return change(...args);
  };
}
syncBuiltinESMExports();
