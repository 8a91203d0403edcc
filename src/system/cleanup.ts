const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const pending = new Set<() => void>();
let listening = false;

function runPending(): void {
  // Latest first, so that a process is killed before the folder that it runs in is removed.
  for (const cleanUp of [...pending].reverse()) cleanUp();
}

function onSignal(signal: NodeJS.Signals): void {
  runPending();
  for (const name of SIGNALS) process.removeListener(name, onSignal);
  // Dying of the signal itself tells a calling shell to stop too.
  process.kill(process.pid, signal);
}

/** Runs `action` once: when the returned function is called, or else at exit, Ctrl-C included. */
export function atExit(action: () => void): () => void {
  if (!listening) {
    listening = true;
    process.on('exit', runPending);
    for (const name of SIGNALS) process.on(name, onSignal);
  }
  const once = (): void => {
    if (pending.delete(once)) action();
  };
  pending.add(once);
  return once;
}
