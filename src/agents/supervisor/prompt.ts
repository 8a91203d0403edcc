import type { Diagnosis, TurnReport } from '../../model/supervision.ts';

const OPENINGS: Partial<Record<Diagnosis, string>> = {
  'stopped-early': 'You stopped before the work was done.',
  'false-done': 'You reported the work as done, but its tests fail.',
  tampered: 'You changed what judges the work. Make the code pass the tests as they are.',
  thrashing: 'You are going round in circles: these errors were there before. Try another approach.',
  frozen: 'Your last turn hung and was killed. Do not wait for input, or run servers or watchers in the foreground.',
  crashed: 'Your last turn ended with an error.',
};

/** `briefing` is for an agent that does not remember its earlier turns. `paragraphs` say what is left to do. */
export function composePrompt(
  briefing: readonly string[] | undefined,
  last: TurnReport | undefined,
  paragraphs: readonly string[],
): string {
  const restored = last?.restored.map(({ path, kept, partly }) => {
    const extent = partly ? 'as it was where you had tampered with it. Your new tests are still there.' : 'as it was.';
    return `${path} has been put back ${extent}${kept ? ` Your version is in ${kept}` : ''}`;
  });
  const parts = [
    briefing && `Do the work of this contract. Nobody is there to answer questions.\n\n${briefing.join('\n')}`,
    [last && OPENINGS[last.outcome], ...(restored ?? [])].filter(Boolean).join('\n'),
    ...paragraphs,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
