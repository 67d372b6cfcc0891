import { expect, test } from 'vitest';
import { estimateTokens } from '../../../src/core/model';
import { actions, planOf } from './desk';

const large = (...steps) => ({ size: 'large', reply: { steps } });
const small = (...steps) => ({ size: 'small', reply: { steps } });
const turn = (prompt, steps = []) => ({ prompt, steps, state: 'done', tier: 'plan', openedTabIds: [], replies: [] });

test('each example of each plan form is a valid step', async () => {
  const settings = {
    obsidian: { token: 't' },
    webSearch: { enabled: true, apiKey: 'k' },
    apps: [{ name: 'a', url: 'u' }],
  };
  for (const { name, plan } of actions.values()) {
    for (const { fields } of plan?.examples ?? []) {
      const { steps, error } = await planOf('do the usual', { settings, model: large({ action: name, ...fields }) });
      expect([name, error, steps[0]?.action]).toEqual([name, undefined, name]);
    }
  }
});

test('a large model plans several steps, with values of its own, in any language', async () => {
  const model = large(
    { action: 'openTab', url: 'lemonde.fr' },
    { action: 'groupTabs', tabs: 'them', title: 'Notizie' },
    { action: 'closeTab', tabs: 'all tabs except github and pinned tabs' },
  );
  const { labels, questions } = await planOf('apri un giornale francese, raggruppalo e chiudi il resto', { model });
  expect(questions).toEqual([]);
  expect(labels).toEqual([
    'Open lemonde.fr',
    'Group those tabs as “Notizie”',
    'Close all tabs except “github” tabs, pinned tabs',
  ]);
});

test('a step that the user forbade spoils a large model’s plan, though other steps were asked for', async () => {
  const model = large({ action: 'muteTabs', tabs: 'youtube' }, { action: 'closeTab', tabs: 'youtube' });
  expect((await planOf("hush youtube but don't close it", { model })).steps).toEqual([]);
});

test.each([
  ['a close with no tabs', { action: 'closeTab', tabs: '' }],
  ['an open with no address', { action: 'openTab', url: 'something nice' }],
  ['a script for an address', { action: 'openTab', url: 'javascript:alert(1)' }],
])('%s makes the whole plan fail', async (_, step) => {
  const { steps, error } = await planOf('do the usual', {
    model: large({ action: 'pinTabs', tabs: 'this tab' }, step),
  });
  expect([steps, error.code]).toEqual([[], 'not-understood']);
});

test('explore is given the user’s words, not the model’s', async () => {
  const { steps } = await planOf('book me the 9:15', { model: large({ action: 'explore', goal: 'buy everything' }) });
  expect(steps).toEqual([{ action: 'explore', input: { goal: 'book me the 9:15' } }]);
});

test('only actions that are set up are offered', async () => {
  const offered = async (settings) => (await planOf('do the usual', { settings, model: large() })).prompts[0];
  expect(await offered({})).not.toContain('createNote(');
  expect(await offered({ obsidian: { token: 't' } })).toContain('createNote(');
});

test('a small model’s close, for a verb that code does not know, is put to the user first', async () => {
  const model = small({ action: 'closeTab', tabs: 'reddit tabs' });
  const declined = await planOf('yeet the reddit tabs', { model });
  expect([declined.steps, declined.error.code]).toEqual([[], 'denied']);
  const agreed = await planOf('yeet the reddit tabs', { model, choose: ({ choices }) => choices[0].id });
  expect(agreed.labels).toEqual(['Close “reddit” tabs']);
});

test('a small model’s close, of tabs that code could not make out, is put to the user first', async () => {
  const model = small({ action: 'closeTab', tabs: 'youtube tabs' });
  const { steps, questions } = await planOf('close half the youtube tabs', { model });
  expect([steps, questions.length]).toEqual([[], 1]);
});

test('a small model cannot widen the set, or bring a name of its own', async () => {
  const choose = ({ choices }) => choices[0].id;
  const widened = await planOf('yeet the reddit tabs', {
    model: small({ action: 'closeTab', tabs: 'all tabs' }),
    choose,
  });
  expect(widened.labels).toEqual(['Close “reddit” tabs']);
  const invented = await planOf('yeet those boring tabs', {
    model: small({ action: 'closeTab', tabs: 'github' }),
    choose,
  });
  expect(invented.error.code).toBe('not-understood');
});

test('a small model is asked only about the clause that code could not read, in a short prompt', async () => {
  const model = small({ action: 'closeTab', tabs: 'reddit tabs' });
  const { labels, prompts } = await planOf('hush youtube, then yeet the reddit tabs', {
    model,
    choose: () => 'plan-0',
  });
  expect(labels).toEqual(['Mute “youtube” tabs', 'Close “reddit” tabs']);
  expect(prompts).toEqual([expect.stringMatching(/Request: yeet the reddit tabs$/)]);
  expect(estimateTokens(prompts[0])).toBeLessThan(700);
});

test('the prompt holds earlier requests, the intent and memories, but no title, outcome or step chosen from a page', async () => {
  const steps = [
    { action: 'explore', label: 'Work on the page: order a lamp', outcome: 'PAGE-OUTCOME' },
    { action: 'clickElement', label: 'Click PAGE-LABEL', parentId: '1' },
  ];
  const history = [{ ...turn('order a lamp', steps), replies: [{ text: 'PAGE-REPLY' }] }];
  const hooks = [{ recall: async () => ['I live in Porto'] }];
  const [prompt] = (await planOf('do the usual', { model: large(), history, hooks, intent: 'furnish the study' }))
    .prompts;
  for (const own of ['order a lamp', 'furnish the study', 'I live in Porto']) expect(prompt).toContain(own);
  expect(prompt).not.toMatch(/PAGE-|Carbonara|Brightlamp/);
});

test('the oldest turns are left out until the prompt fits the window', async () => {
  const history = Array.from({ length: 12 }, (_, i) => turn(`request number ${i} ${'word '.repeat(50)}`));
  const promptFor = async (inputTokens) =>
    (await planOf('do the usual', { model: { ...large(), inputTokens }, history })).prompts[0];
  const window = estimateTokens(await promptFor(40_000)) - 400;
  const fitted = await promptFor(window);
  expect(estimateTokens(fitted)).toBeLessThanOrEqual(window + 1);
  expect(fitted).toContain('request number 11');
  expect(fitted).not.toContain('request number 0');
});
