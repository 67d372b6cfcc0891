import { expect, test } from 'vitest';
import { SITE_KINDS } from '../../../src/core/pages/site-goal';
import { en } from '../../../src/planner/lexicons/en';
import { lexiconFor } from '../../../src/planner/lexicons/language';
import { BOUNDS, readingSchema } from '../../../src/planner/read/model/schema';
import READINGS from '../../../src/planner/read/model/worked-readings.json' with { type: 'json' };
import { workedReadingsLike } from '../../../src/planner/read/model/worked-readings';
import { Phrase } from '../../../src/planner/words/phrase';

const actionsShown = (words, actions = SITE_KINDS) =>
  workedReadingsLike(words, actions)
    .filter(({ role }) => role === 'assistant')
    .map(({ content }) => JSON.parse(content).steps[0].action);

test('each is a reply that the reader may give', () => {
  const schema = readingSchema({ offers: [{ name: 'answer', plan: {} }], kinds: SITE_KINDS }, BOUNDS.small);
  for (const [, ...steps] of READINGS) expect(schema.parse({ steps })).toEqual({ steps });
});

test('the nearest is chosen by wording, whatever the names, and comes last', () => {
  const [request] = workedReadingsLike('Zed Quill has moved to 9 Orchard Way', SITE_KINDS).slice(-2);
  expect(request.content).toMatch(/has moved to/);
});

test('none shows an action that is not on offer', () => {
  expect(actionsShown('delete the draft about bees', ['ask'])).toEqual(Array(5).fill('ask'));
});

test('an English request is not taken for another language by a word that looks like one', () => {
  expect(READINGS.map(([request]) => request).filter((request) => lexiconFor(Phrase.of(request)) !== en)).toEqual([]);
});
