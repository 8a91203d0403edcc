// Preloaded into the gate: kills it at the KILL_AT-th call that changes a file, halfway through if that is a write.
const fs = require('node:fs');

const { writeFileSync } = fs;
let left = Number(process.env.KILL_AT);
delete process.env.NODE_OPTIONS;

const CHANGING = 'appendFileSync chmodSync linkSync mkdirSync renameSync rmSync unlinkSync writeFileSync'.split(' ');
for (const name of CHANGING) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (--left !== 0) return original(...args);
    if (name === 'writeFileSync') writeFileSync(args[0], args[1].slice(0, args[1].length >> 1), args[2]);
    return process.kill(process.pid, 'SIGKILL');
  };
}
