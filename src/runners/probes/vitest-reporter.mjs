// Vitest takes a reporter by the path of a module.
export default globalThis[Symbol.for('agent-gate.reporter')];
