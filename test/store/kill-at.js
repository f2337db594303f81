// Preloaded, this kills the process just before its Nth change to the disk, where N is KILL_AT.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let changesLeft = Number(process.env.KILL_AT);

for (const name of ['mkdir', 'mkdtemp', 'writeFile', 'rename', 'rm', 'unlink', 'rmdir']) {
  const change = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => {
    if (--changesLeft === 0) process.kill(process.pid, 'SIGKILL');
    return change(...args);
  };
}
syncBuiltinESMExports();
