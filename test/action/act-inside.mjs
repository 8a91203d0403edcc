// Runs inside the network namespace: serves the stand-in there while act runs, and hands back what it saw.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { serve } from './stand-in.mjs';

const [file, port, program, ...args] = process.argv.slice(2);
const state = JSON.parse(readFileSync(file, 'utf8'));
const server = await serve(state, Number(port));
[process.exitCode] = await once(spawn(program, args, { stdio: 'inherit' }), 'close');
server.close();
writeFileSync(file, JSON.stringify(state));
