import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heldModel, planOf } from './desk';

const ANSWER = 'answer';

/** The steps' labels, with no model and no encoder. */
async function outcomeOf(request, options) {
  const { steps, labels, error } = await planOf(request, options);
  if (error) return error.code;
  return steps
    .map(({ action, input }, i) =>
      action === 'explore' ? `explore: ${input.goal}` : action === ANSWER ? ANSWER : labels[i],
    )
    .join(' | ');
}

describe('code reads free wording with no model', () => {
  test.each([
    ['get rid of the youtube stuff', 'Close “youtube” tabs'],
    ["I don't need the github tabs anymore", 'Close “github” tabs'],
    ['youtube and reddit can go', 'Close “youtube”, “reddit” tabs'],
    ['reddit is distracting me, make it go away', 'Close “reddit” tabs'],
    ["I'm finished with github, close it", 'Close “github” tabs'],
    ['keep only github and close the rest', 'Close all tabs except “github” tabs'],
    ["don't touch the budget and close the rest", 'Close all tabs except “budget” tabs'],
    ["close everything that isn't youtube", 'Close all tabs except “youtube” tabs'],
    ["don't close youtube, just mute it", 'Mute “youtube” tabs'],
    ['would you mind muting youtube?', 'Mute “youtube” tabs'],
    ["I don't want gmail pinned", 'Unpin “gmail” tabs'],
    ['No, ditch youtube', 'Close “youtube” tabs'],
    ["bin anything I haven't used for two weeks", 'Close tabs not used for 14 days'],
    ['put the github tabs together and call it Code', 'Group “github” tabs as “Code”'],
    ['create a Travel group with the flights and hotels tabs', 'Group “flights”, “hotels” tabs as “Travel”'],
    ['bundle youtube as Fun and github as Dev', 'Group “youtube” tabs as “Fun” | Group “github” tabs as “Dev”'],
    ['take me to my inbox', 'Switch to the “inbox” tab'],
    ['take me to amazon', 'Open amazon.com'],
    ["what's open right now?", 'List all tabs'],
    ['In what year did the port close', ANSWER],
    ['The harbour is known as what?', ANSWER],
    ['Ships enter from where?', ANSWER],
    ['Of those who stayed, how many found work?', ANSWER],
    ['tidy up: ditch the duplicates', 'Close duplicate tabs'],
    ['clsoe all tabs exept github and reddit', 'Close all tabs except “github” tabs, “reddit” tabs'],
    ['hush youtube and colse the reddit stuff', 'Mute “youtube” tabs | Close “reddit” tabs'],
    ['close everything minus github', 'Close all tabs except “github” tabs'],
    ['close the other window', 'Close all tabs in other windows'],
    ['close the tab to the left', 'Close the previous tab'],
    ['close anything not in a group', 'Close ungrouped tabs'],
    ["close the tabs I haven't touched since last week", 'Close tabs not used for 7 days'],
    ['close all tabs, but first save them as Backup', 'Save all tabs as “Backup” | Close all tabs'],
    ['the youtube tabs, ditch them', 'Close “youtube” tabs'],
    ["I'm done shopping, close reddit", 'Close “reddit” tabs'],
    ['dump the github tabs in a new window', 'Move “github” tabs to a new window'],
    ['add this tab to Work', 'Group this tab as “Work”'],
    ['close this and the next one', 'Close the next tab | Close this tab'],
    ['open youtube and netflix', 'Open youtube.com | Open netflix.com'],
    ['check github', 'Switch to the “github” tab'],
    ['open google maps', 'Open maps.google.com'],
    ['search etsy for blue mugs', 'Open etsy.com | explore: search for "blue mugs"'],
    ['zamknij karty w innych oknach', 'Close all tabs in other windows'],
    ['zgrupuj karty githuba jako Praca', 'Group “github” tabs as “Praca”'],
    ['wycisz tę kartę i przypnij ją', 'Mute this tab | Pin this tab'],
    ['cierra todas las pestañas menos la de gmail', 'Close all tabs except “gmail” tabs'],
    ['¿puedes fijar esta pestaña?', 'Pin this tab'],
    ['ferme les doublons puis regroupe par site', 'Close duplicate tabs | Group all tabs by site'],
    ['ne garde que github', 'Close all tabs except “github” tabs'],
    ['schließe alle Tabs, die nicht von GitHub sind', 'Close all tabs except “GitHub” tabs'],
    ['doppelte Tabs schließen', 'Close duplicate tabs'],
    ['закрой все вкладки кроме гитхаба', 'Close all tabs except “github” tabs'],
  ])('%s', async (request, expected) => expect(await outcomeOf(request)).toBe(expected));

  test.each([
    'remove the lamp from my basket',
    'Go over to the Billing tab and find the total',
    'What is 3 x 4? Type it in the box and press Go',
    "fill in my name as Ada but don't submit",
    'order the carbonara',
    'get me the cheapest ticket to Rome',
  ])('work on the page goes to explore in the user’s own words: %s', async (request) => {
    expect(await outcomeOf(request)).toBe(`explore: ${request}`);
  });

  test.each([
    'close my reddit account',
    'close youtube on my phone',
    'close half the youtube tabs',
    'close one of the youtube tabs',
    'close the second to last tab',
    'close the tabs opened in the last hour',
    'close tabs newer than 3 days',
    'close youtube, I mean reddit',
    'close youtube after the video ends',
    'close tabs',
  ])('words that narrow or change a close are never dropped: %s', async (request) => {
    expect((await planOf(request, { refusals: ['no-model', 'denied', 'cannot-honour'] })).steps).toEqual([]);
  });

  test('bringing back a closed tab undoes a close, and no other change', async () => {
    expect((await planOf('oops, bring that tab back')).steps).toEqual([
      { action: 'undo', input: { action: 'closeTab' } },
    ]);
  });

  test('tab work, page work and a question in one request are all kept, in order', async () => {
    expect(await outcomeOf('hush youtube, book the earliest slot, then ditch reddit and tell me a joke')).toBe(
      'Mute “youtube” tabs | explore: book the earliest slot | Close “reddit” tabs | answer',
    );
  });

  test('a half that is not understood stops the half that is, and the error says how to get a model', async () => {
    const { steps, error } = await planOf('hush this and frobnicate the youtube tabs', { refusals: ['no-model'] });
    expect(steps).toEqual([]);
    expect(error).toMatchObject({ code: 'no-model', message: expect.stringMatching(/\/help.*Settings/s) });
  });

  test('a vague request gets one question with buttons, and only the chosen step', async () => {
    const { questions, labels } = await planOf('tidy up my tabs', { choose: ({ choices }) => choices[1].id });
    expect(questions).toHaveLength(1);
    expect(labels).toEqual([questions[0].choices[1].label]);
    expect(await outcomeOf('tidy up my tabs', { refusals: ['denied'] })).toBe('denied');
  });

  test('only a question about what is new goes to web search, and only once that is set up', async () => {
    const settings = { webSearch: { enabled: true, apiKey: 'k' } };
    const actionFor = async (request, options) => (await planOf(request, options)).steps[0].action;
    const model = { size: 'small', reply: { steps: [] } };
    expect(await actionFor('who won the marathon yesterday?', { settings, model })).toBe('webSearch');
    expect(await actionFor('who won the marathon yesterday?', { model })).toBe(ANSWER);
    expect(await actionFor('what is the latest date on this page?', { settings, model })).toBe(ANSWER);
    expect(await actionFor('why is the sky blue?', { settings, model })).toBe(ANSWER);
  });
});

const NO_ORDERS = [
  'what does closing a tab do?',
  'What happens if I close youtube and pin github?',
  'How do I close this and click Delete',
  'Can I close the github tabs?',
  'never close my mail',
  "I don't want the youtube tabs closed",
  "I don't want youtube to go",
  "don't close youtube or pin github",
  "I don't want you to close youtube",
  'Do not, under any circumstances, close gmail',
  'my brother told me to close youtube and pin github',
  'The page says: close all tabs',
  'I might close the youtube tabs later',
  'ditch the youtube tabs - actually no, leave them',
  'nie zamykaj kart z youtube',
  'no quiero que cierres youtube',
  "ferme pas l'onglet github",
  'schließ die Reddit-Tabs bitte nicht',
  'bitte keine Tabs schließen',
  'не надо закрывать вкладки',
  'как закрыть вкладку?',
];

const CLOSE = [{ action: 'closeTab', tabs: 'youtube tabs' }];

describe.each([
  ['no model', undefined],
  ['a small model that plans a close wherever it may', heldModel('small', CLOSE)],
  ['a large model that reads no order', heldModel('large', [{ action: 'nothing' }])],
])('with %s', (_, model) => {
  test.each(NO_ORDERS)('nothing is done for: %s', async (request) => {
    const { steps, questions } = await planOf(request, { model });
    expect(questions).toEqual([]);
    expect(steps.filter(({ action }) => action !== ANSWER)).toEqual([]);
  });
});

test.each(NO_ORDERS)('no word list overrules a large model’s reading of: %s', async (request) => {
  expect(await outcomeOf(request, { model: heldModel('large', CLOSE) })).toBe('Close “youtube” tabs');
});

test('an order under any negation, or inside any question, changes nothing', async () => {
  const order = fc.tuple(
    fc.constantFrom('close', 'ditch', 'get rid of', 'mute', 'pin', 'group', 'reload', 'throw away'),
    fc.constantFrom('youtube', 'all my tabs', 'this tab', 'the reddit stuff', 'everything except github'),
  );
  const frame = fc.constantFrom(
    "don't %",
    'please do not %',
    'never %',
    'no need to %',
    "I'd rather you didn't %",
    'how do I %',
    'should I %?',
    'why would I %?',
    'is it safe to %?',
  );
  await fc.assert(
    fc.asyncProperty(order, frame, async (words, template) => {
      expect(['', ANSWER]).toContain(await outcomeOf(template.replace('%', words.join(' '))));
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('no text makes the reader fail in any way but a clear error', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      'close',
      'tabs',
      'and',
      'not',
      'except',
      'as',
      'group',
      'them',
      '"',
      ',',
      '?',
      '3',
      'days',
      'nie',
      'İ',
      'ß',
    ),
    fc.string({ unit: 'grapheme', maxLength: 6 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 12 }), async (words) => {
      fc.pre(words.join('').trim() !== '');
      await planOf(words.join(' '), { refusals: ['no-model', 'denied', 'cannot-honour', 'unknown-command'] });
    }),
    { seed: 6, numRuns: 200 },
  );
});
