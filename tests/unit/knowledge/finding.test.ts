import { expect, test } from 'vitest';
import { askPages } from '../../../src/features/knowledge/answers/ask-pages';
import { extentOf } from '../../../src/features/knowledge/answers/wording';
import { block, fakeContext, pageOf } from './support';

const MUSEUM = pageOf([block('The museum opens at nine. Ada Quill founded it. She died in 1931.')]);
const NO_CHAT = { turns: [], memories: [] };

const ask = (question, context, page = MUSEUM) => askPages(question, [page], NO_CHAT, context);
const sent = (context) => context.asked.map(({ prompt }) => prompt.messages.at(-1).content);

/** A reader that points at `words`, this sure of them. */
function withReader(context, words, sureness) {
  context.services.comprehension.findSpan = async (_, __, passage) => {
    const start = passage.indexOf(words);
    return { start, end: start + words.length, sureness };
  };
  return context;
}

test('the model picks a sentence, is then shown that alone, and that is the citation', async () => {
  const context = fakeContext(() => 'It opens at nine.');
  context.picks = () => [1, 77];
  const { data, evidence } = await ask('Does it open early?', context);
  expect(sent(context)[0]).toContain('[2] Ada Quill founded it.');
  expect(sent(context)[1]).not.toContain('Quill');
  expect(data).toMatchObject({ answer: 'It opens at nine. [1]', citations: [{ text: 'The museum opens at nine.' }] });
  expect(evidence).toBeTruthy();
});

test('a sentence that points back is cited with the one before it', async () => {
  const context = fakeContext(() => 'Ada Quill died in 1931.');
  context.picks = () => [3];
  const { data } = await ask('When did the founder die?', context);
  expect(data.citations.map(({ text }) => text)).toEqual(['Ada Quill founded it. She died in 1931.']);
});

test('where the model picks nothing, no answer is written', async () => {
  const context = fakeContext(() => 'Five euros.');
  context.picks = () => [];
  await expect(ask('What does a ticket cost?', context)).rejects.toMatchObject({ code: 'nothing-found' });
  expect([context.asked.length, context.run.replies]).toEqual([1, []]);
});

test('words that a small model copies pick the sentence that is most about the question', async () => {
  const page = pageOf([block('Room 12 is shut. The museum has 12 guides.')]);
  const context = fakeContext(() => 'It has 12 guides.');
  context.points = () => '12';
  const { data } = await ask('How many guides are there?', context, page);
  expect(data.citations.map(({ text }) => text)).toEqual(['The museum has 12 guides.']);
});

test.each(['the museum', 'Bo Stone'])(
  '“%s” picks nothing, being the question’s own or not on the page',
  async (words) => {
    const context = fakeContext(() => 'The museum.');
    context.points = () => words;
    await expect(ask('Which museum did she found?', context)).rejects.toMatchObject({ code: 'nothing-found' });
  },
);

test('words that the model vouches for are the answer, after two calls', async () => {
  const context = fakeContext(() => 'Somebody founded it.');
  context.points = () => 'Ada Quill';
  const { data, evidence } = await ask('Who founded it?', context);
  expect([data.answer.split('\n')[0], typeof evidence]).toEqual(['**Ada Quill**', 'string']);
  expect(sent(context).slice(1)).toEqual([
    'Text: The museum opens at nine. Ada Quill founded it.\nQuestion: Who founded it?\nAnswer: Ada Quill',
  ]);
});

test('a pick that the model will not vouch for is no answer, and one that the reader does not second is unconfirmed', async () => {
  const context = withReader(
    fakeContext(() => ''),
    '1931',
    -5,
  );
  context.points = () => 'Ada Quill';
  const { data, evidence } = await ask('Who began it?', context);
  expect([data.citations[0].text, evidence]).toEqual(['Ada Quill founded it.', undefined]);
  context.vouches = () => false;
  await expect(ask('Who began it?', context)).rejects.toMatchObject({ code: 'nothing-found' });
});

test('an item of a numbered list is vouched for under the line that leads into it', async () => {
  const context = fakeContext(() => '');
  context.points = () => '2. Maps';
  await ask(
    'Where do maps rank?',
    context,
    pageOf(['The best rooms:', '1. Coins', '2. Maps'].map((one) => block(one))),
  );
  expect(sent(context)[1]).toContain('Text: The best rooms: 2. Maps');
});

test('words in another language than the question’s are put into a sentence', async () => {
  const context = fakeContext(() => 'Ada Quill hat es gegründet.');
  context.points = () => 'Ada Quill';
  expect((await ask('Wer hat das Museum gegründet?', context)).data.answer).toContain('hat es gegründet');
});

test.each(['It opens at 10.', 'It opens when Mr Bloggs arrives.'])('“%s” is withheld, as made up', async (written) => {
  const context = fakeContext(() => written);
  context.picks = () => [1];
  const { data, doubt } = await ask('Does it open early?', context);
  expect(context.run.replies[0].text).toMatch(
    /^The model’s answer had a name or figure.*\n\n> The museum opens at nine/,
  );
  expect([data.answer, typeof doubt]).toEqual([undefined, 'string']);
});

test.each([
  ['Yes, early.', /^Yes, early\.\n\n_.*could not be checked/],
  ['It opens at nine. Penguins get in free.', /nine\. \[1\] Penguins get in free\.\n\n_No passage bears out the/],
])('the user and a calling program are both told that “%s” is not all borne out', async (written, expected) => {
  const context = fakeContext(() => written);
  const { data, evidence } = await ask('Does it open at dawn?', context);
  expect(data.answer).toMatch(expected);
  expect([context.run.replies[0].text, evidence]).toEqual([data.answer, undefined]);
});

test('with no model, the reader’s words are the answer, made whole, above their sentence', async () => {
  const { data } = await ask('When did she die?', withReader(fakeContext(), '93', 12));
  expect(data.answer).toMatch(/^\*\*1931\*\*\n\n> Ada Quill founded it\\?\. She died in 1931\\?\. \[1\]$/);
});

test('a sure reader picks for a small model, and stands in when that invents', async () => {
  const context = withReader(
    fakeContext(() => 'At 10.'),
    'nine',
    12,
  );
  expect((await ask('When does it open?', context)).data.answer).toMatch(/^\*\*nine\*\*/);
  expect(context.asked.map(({ purpose }) => purpose)).toEqual(['answer']);
});

test.each([1, 5])(
  'the words of a reader that is only fairly sure (%d) need the model to vouch for them',
  async (sureness) => {
    const context = withReader(
      fakeContext(() => 'Ada Quill did.'),
      'Ada Quill',
      sureness,
    );
    context.picks = () => [];
    expect((await ask('Who founded it?', context)).data.answer).toContain('Ada Quill');
    context.vouches = () => false;
    await expect(ask('Who built it?', context)).rejects.toMatchObject({ code: 'nothing-found' });
  },
);

test('a small model picks among the best sentences of a long passage, and the one that the reader points at', async () => {
  const rooms = Array.from({ length: 30 }, (_, i) => `Room ${i} of the museum shows old maps and charts.`);
  const page = pageOf([block([...rooms.slice(0, 8), 'It shuts at six.'].join(' ')), block(rooms.slice(8).join(' '))]);
  const context = fakeContext(() => 'It shuts at six.');
  context.services.comprehension.relevance = async (_, texts) =>
    texts.map((text) => (/Room 3 |Room 20 /.test(text) ? 5 : -9));
  context.services.comprehension.findSpan = async (_, __, passage) => {
    const start = passage.indexOf('six');
    return start < 0 ? { start: 0, end: 0, sureness: -20 } : { start, end: start + 3, sureness: 0 };
  };
  await ask('When does the museum close?', context, page);
  const [shown] = sent(context);
  for (const words of ['It shuts at six.', 'Room 3 ', 'Room 20 ']) expect(shown).toContain(words);
  expect(shown.match(/^\[\d+\]/gm).length).toBeLessThan(15);
});

test('where the reader is not sure, the model’s own pick goes before it', async () => {
  const context = withReader(
    fakeContext(() => 'It opens at nine.'),
    '1931',
    2,
  );
  context.picks = () => [1];
  const { data } = await ask('When does it open?', context);
  expect(data.citations.map(({ text }) => text)).toEqual(['The museum opens at nine.']);
});

test.each([
  ['What does a ticket cost?', -15],
  ['When does the museum in Oslo open?', 5],
])('“%s” is declined with no model call', async (question, sureness) => {
  const context = withReader(
    fakeContext(() => 'At nine.'),
    'nine',
    sureness,
  );
  await expect(ask(question, context)).rejects.toMatchObject({ code: 'nothing-found' });
  expect(context.asked).toEqual([]);
});

test('the reader declines only questions with an answer of a few words', () => {
  const facts = ['Who founded it?', 'It opens when?', 'In what year did she die', 'how steep is it?', 'Wer war sie?'];
  const others = [
    'Is it free?',
    'How do I get there?',
    'What are the highlights?',
    'Explain what it is',
    'Warum ist das so?',
  ];
  expect([...facts, ...others].filter((question) => extentOf(question) === 'fact')).toEqual(facts);
  expect(['Is it free?', 'what happens if I am late'].map(extentOf)).toEqual(['statement', 'statement']);
});

test('a row is shown to the model with its values named, and cited as the page has it', async () => {
  const context = fakeContext(() => 'Room 12.');
  const page = pageOf([block('Maps | 12', 'Floors: Subject | Room')]);
  const { data } = await ask('Where are the maps?', context, page);
  expect(sent(context)[1]).toContain('Subject: Maps, Room: 12.');
  expect(data.citations[0].text).toBe('Maps | 12');
});

test('a sign-in wall is named and not answered from, but an article with a sign-in box is', async () => {
  const context = fakeContext(() => 'It opens at nine.');
  const form = ['Username', 'Password', 'Sign in'].map((words) => block(words));
  const wall = pageOf(form, { asksForPassword: true });
  await expect(ask('What is my balance?', context, wall)).rejects.toMatchObject({ code: 'sign-in-wall' });
  expect(context.asked).toEqual([]);
  const article = pageOf([block(MUSEUM.blocks[0].text.repeat(4))], { aside: form, asksForPassword: true });
  expect((await ask('When does it open?', context, article)).data.answer).toContain('nine');
});

test('an answer that no sentence bears out is dropped unless the model vouches for it', async () => {
  const context = fakeContext(() => 'Yes, guided tours are offered.');
  context.vouches = () => false;
  await expect(ask('Can I book a tour?', context)).rejects.toMatchObject({ code: 'nothing-found' });
  expect(sent(context).at(-1)).toContain('Answer: Yes, guided tours');
});
