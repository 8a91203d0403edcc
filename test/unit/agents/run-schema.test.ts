import { expect, test } from 'vitest';
import schema from '../../../schemas/run.json';
import { HEADLESS_NAMES } from '../../../src/agents/agents.ts';

test('the journal can name every agent that a run can start, or that run could not be stopped or resumed', () => {
  expect(schema.properties.settings.properties.agent.enum).toEqual(HEADLESS_NAMES);
});
