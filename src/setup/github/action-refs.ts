// Dependabot and Renovate move the refs of a workflow's `uses:` lines. That is no edit of the file, and `upgrade` keeps it.

const USES = /^( *(?:- )?uses: ([\w./-]+)@)(.*)$/gm;

/** Stamps are made from the text with these refs, which are the first that the gate wrote. They must stay as they are. */
const STAMPED_REFS: ReadonlyMap<string, string> = new Map([
  ['actions/checkout', 'v7'],
  ['actions/setup-node', 'v6'],
  ['actions/setup-python', 'v6'],
]);

/** Each action's ref, with the comment behind it. */
export function refsIn(workflow: string): Map<string, string> {
  return new Map([...workflow.matchAll(USES)].map(([, , action = '', ref = '']) => [action, ref]));
}

export function withRefs(workflow: string, refs: ReadonlyMap<string, string>): string {
  return workflow.replace(USES, (line, start: string, action: string) =>
    refs.has(action) ? start + refs.get(action) : line,
  );
}

/** The texts that a stamp may be of. An earlier release stamped the ref of a hosted copy of the Action as it stood. */
export function stampedForms(workflow: string): [string, ...string[]] {
  const others = new Map([...refsIn(workflow).keys()].map((action) => [action, '']));
  return [withRefs(workflow, new Map([...others, ...STAMPED_REFS])), withRefs(workflow, STAMPED_REFS)];
}
