import { describe, expect, test } from 'vitest';
import { link, node, row } from '../../support/outlines';
import { heldModel, planOf, tabsOf } from './desk';

const tabs = tabsOf([
  { url: 'https://tracker.test/issues/7', title: 'Gate is stuck #7', active: true },
  { url: 'https://www.youtube.com/watch', title: 'Cats' },
]);
const page = [node('h1', 'Gate is stuck'), node('table', row(link('Ada Byron', '/people/1'), 'Active'))];

/** Each of `drafts` is a reading of one step. The model gives the first that it may. */
const planWith = (request, drafts, more) =>
  planOf(request, {
    tabs,
    page,
    settings: { quickReading: false },
    model: heldModel('small', ...drafts.map((draft) => [draft])),
    ...more,
  });

async function goalOf(request, ...drafts) {
  const { steps } = await planWith(request, drafts);
  expect(steps).toMatchObject([{ action: 'explore', input: { goal: request } }]);
  return steps[0].input.read;
}

const change = (record, ...set) => ({ verb: 'change', action: 'change', record, type: 'customer', set });
const act = (verb, record, type) => ({ verb, action: 'act', record, type });
const create = (type, place, ...set) => ({ verb: 'create', action: 'create', type, in: place, set });

describe('what a small model copied', () => {
  test('is put back into the user’s spelling', async () => {
    const goal = await goalOf(
      "change Zoë McAllister's street to Rue de l'Église",
      change('zoe mcalister', ['street', "rue de l'eglise"]),
    );
    expect(goal).toMatchObject({ name: 'Zoë McAllister', values: [{ field: 'street', value: "Rue de l'Église" }] });
    expect(goal.values[0].implied).toBeUndefined();
  });

  test('keeps a quotation to the letter', async () => {
    const goal = await goalOf('change the motto of Acme to "Onward, HO!"', change('Acme', ['motto', 'onward, ho']));
    expect(goal.values).toEqual([{ field: 'motto', value: 'Onward, HO!' }]);
  });

  test('never has a figure typed that the user did not write', async () => {
    const { values } = await goalOf("change Ada's phone to 555-9999", change('Ada', ['phone', '555-9990']));
    expect(values.filter(({ implied }) => !implied).map(({ value }) => value)).toEqual(['555-9999']);
  });

  test('loses a place that it made up, and keeps one that the user named', async () => {
    const draft = create('issue', 'Backlog', ['title', 'Leaking tap']);
    expect((await goalOf('create an issue "Leaking tap"', draft)).place).toBe('');
    expect((await goalOf('create an issue "Leaking tap" in Backlog', draft)).place).toBe('Backlog');
  });
});

test('a visit whose verb is a deed is read again', async () => {
  const visit = { verb: 'archive', action: 'go', record: 'Atlas', type: 'loan' };
  expect((await goalOf('archive Atlas', visit, act('archive', 'Atlas', 'loan'))).kind).toBe('act');
});

describe('a description of many records', () => {
  test.each([
    ["archive any loans that aren't paid", "any loans that aren't paid", { name: "aren't paid", except: '' }],
    ['archive all loans from before 2020', 'all loans from before 2020', { name: 'before 2020', place: '' }],
    ['archive everything that is stuck in review', 'review', { name: 'review' }],
    ['archive all late loans except Atlas', 'all late loans except Atlas', { name: 'late', except: 'Atlas' }],
  ])('stays whole in “%s”', async (request, record, expected) => {
    expect(await goalOf(request, act('archive', record, 'loan'))).toMatchObject({ many: true, ...expected });
  });

  test('needs more than the model’s word for it', async () => {
    expect((await goalOf('archive the Atlas loan', act('archive', 'all Atlas', 'loan'))).many).toBe(false);
  });
});

describe('what a small model left out', () => {
  test('is kept as a value that has to find its field', async () => {
    const goal = await goalOf(
      'create a customer Ola Berg, ola@post.test',
      create('customer', '', ['name', 'Ola Berg']),
    );
    expect(goal.values).toEqual([
      { field: 'name', value: 'Ola Berg' },
      { field: '', value: 'ola@post.test' },
    ]);
  });

  test('is the old value where it follows “from”', async () => {
    const goal = await goalOf("change Ada's room from 12 to 14", change('Ada', ['room', '14']));
    expect(goal).toMatchObject({ old: '12', values: [{ field: 'room', value: '14' }] });
  });

  test('is kept where it is a second record', async () => {
    expect((await goalOf('archive Atlas and Beacon', act('archive', 'Atlas', 'project'))).name).toBe(
      'Atlas and Beacon',
    );
  });

  test.each(['all lapsed members', 'lapsed members'])('is kept where it is an exception to “%s”', async (record) => {
    const goal = await goalOf('delete all lapsed members except Eva Lind', act('delete', record, 'member'));
    expect(goal).toMatchObject({ many: true, name: 'lapsed', except: 'Eva Lind' });
  });

  test('is kept where it says not to save', async () => {
    const goal = await goalOf("change Ada's room to 14 but don't save", change('Ada', ['room', '14']));
    expect(goal.unsent).toBe(true);
  });
});

describe('the words that no goal holds', () => {
  test('go along, without those of a “don’t”', async () => {
    const goal = await goalOf(
      "create the customer Ola Berg as a junior, don't mail her",
      create('customer', '', ['name', 'Ola Berg']),
    );
    expect(goal.unread).toEqual(['as a junior']);
  });

  test('are none where the goal has them all', async () => {
    expect((await goalOf("change Ada's room to 14", change('Ada', ['room', '14']))).unread).toEqual([]);
  });
});

describe('a reading with its parts in the wrong places', () => {
  test.each([
    ['4 and 9 are free now, update them', change('lockers', ['4', 'free'], ['9', 'free']), { name: '4, 9' }],
    [
      "rename Kestrel's Pilot milestone to Trial",
      { ...change("Kestrel's Pilot milestone", ['name', 'Trial']), type: 'milestone' },
      { name: 'Pilot', place: 'Kestrel' },
    ],
    [
      "assign Ada's loans to Kim",
      { ...change("Ada's loans", ['assignee', 'Kim']), type: 'loan' },
      { name: 'Ada', many: true },
    ],
    [
      'remove Ola Berg from our customers',
      { verb: 'remove', action: 'edit', record: 'Ola Berg', type: 'customer', old: 'our customers' },
      { kind: 'act', name: 'Ola Berg', place: 'customers', old: '' },
    ],
    ['take Ola Berg off the rota', act('remove', 'Ola Berg', 'rota member'), { place: 'rota' }],
    ['stop following Kestrel', act('stop', 'following Kestrel', 'project'), { verb: 'unfollow', name: 'Kestrel' }],
  ])('is put right: “%s”', async (request, draft, goal) => {
    expect(await goalOf(request, draft)).toMatchObject(goal);
  });
});

describe('a part that cannot be honoured', () => {
  test.each([
    ['add to cart tomorrow', act('add to cart', '', ''), /tomorrow|a time or a condition/],
    ['order the salad without dressing', act('order', 'the salad', 'dish'), /without dressing/],
  ])('stops “%s”, and the user is told why', async (request, draft, why) => {
    const { steps, error, reply } = await planWith(request, [draft], { refusals: ['cannot-honour'] });
    expect([steps, error?.message ?? reply]).toEqual([[], expect.stringMatching(why)]);
  });

  test('is no such part inside a value', async () => {
    const words = 'Back tomorrow, without fail';
    const goal = await goalOf(`change Ada's note to "${words}"`, change('Ada', ['note', words]));
    expect(goal.values).toEqual([{ field: 'note', value: words }]);
  });
});

describe('between the tabs and the site', () => {
  test('“close this issue” is the site’s, and the reader is shown the page’s title', async () => {
    const { steps, prompts } = await planWith('close this issue', [act('close', 'this issue', 'issue')]);
    expect(steps).toMatchObject([{ action: 'explore', input: { read: { kind: 'act', verb: 'close', isHere: true } } }]);
    expect(prompts[0]).toContain('"Gate is stuck #7"');
  });

  test.each([
    ['get rid of this tab', act('close', 'this tab', 'tab'), 'Close this tab'],
    ['get rid of the youtube stuff', act('delete', 'the youtube stuff', 'video'), 'Close “youtube” tabs'],
  ])('“%s” is tab work, though the model takes it for the site’s', async (request, draft, label) => {
    expect((await planWith(request, [draft])).labels).toEqual([label]);
  });
});

describe('a second reading', () => {
  const right = change('Ada', ['room', '14']);

  test.each([
    ['only opens a record, though the request has a value', { verb: 'open', action: 'go', record: 'Ada' }],
    ['edits a text with no words to put in or take out', { verb: 'move', action: 'edit', record: 'Ada' }],
  ])('is asked for where the first %s', async (_, wrong) => {
    const { steps, prompts } = await planWith('Ada is in room 14 from now on, update her', [wrong, right]);
    expect(prompts).toHaveLength(2);
    expect(steps[0].input.read).toMatchObject({ kind: 'change', name: 'Ada', values: [{ value: '14' }] });
  });

  test('is not asked for where the first holds together', async () => {
    expect((await planWith("change Ada's room to 14", [right])).prompts).toHaveLength(1);
  });
});

describe('slots that a small model mixed up', () => {
  test.each([
    [
      'Ola Berg has no card yet, make her one: ola@post.test',
      { ...change('Ola Berg', ['email', 'ola@post.test']), verb: 'create' },
      { kind: 'create', values: [{ field: 'name', value: 'Ola Berg' }, { value: 'ola@post.test' }] },
    ],
    [
      'create Poetry as another genre',
      create('genre', '', ['Poetry', 'genre']),
      { values: [{ field: 'name', value: 'Poetry' }] },
    ],
    [
      "add Rope to Kestrel's checklist",
      { verb: 'add', action: 'edit', record: "Kestrel's checklist", type: 'page', new: 'Rope' },
      { name: 'Kestrel', about: 'checklist' },
    ],
    [
      "change the Kestrel launch's date to 3 May 2031",
      { verb: 'change', action: 'edit', record: 'Kestrel launch', part: 'date', old: 'May 2023', new: '3 May 2031' },
      { old: '', new: '3 May 2031' },
    ],
    [
      'bring up the list of readers',
      { verb: 'bring up', action: 'go', record: 'the list of readers', type: 'person' },
      { name: '', noun: 'readers' },
    ],
  ])('are put right in “%s”', async (request, draft, goal) => {
    expect(await goalOf(request, draft)).toMatchObject(goal);
  });
});

describe('a reading at odds with the words', () => {
  const edit = (old, words) => ({ verb: 'edit', action: 'edit', record: 'Atlas', type: 'page', old, new: words });

  test('new words that were completed from the old ones lose what both have', async () => {
    const goal = await goalOf('Atlas says 3 metres, should be 4', edit('3 metres', '4 metres'));
    expect([goal.old, goal.new]).toEqual(['3', '4']);
  });

  test('the side of a correction that is to go is not what is set', async () => {
    const goal = await goalOf('make Ada a member rather than a guest', change('Ada', ['level', 'guest']));
    expect([goal.values, goal.old]).toEqual([[{ field: 'level', value: 'member' }], 'guest']);
  });

  test.each([
    ['archive the late loans', 'the late loans'],
    ['the Kestrel range is over, archive all of it', 'Kestrel range'],
  ])('“%s” is of many records', async (request, record) => {
    expect((await goalOf(request, act('archive', record, 'loan'))).many).toBe(true);
  });

  test.each([
    ['archive these loans', 'these loans'],
    ['archive the Kestrel loan, they sent all of it', 'the Kestrel loan'],
  ])('“%s” is not of every row that fits', async (request, record) => {
    expect((await goalOf(request, act('archive', record, 'loan'))).many).toBe(false);
  });

  test('the condition after “everything in” is put back', async () => {
    const goal = await goalOf('approve everything in Kestrel', act('approve', 'the loans', 'loan'));
    expect(goal).toMatchObject({ many: true, name: 'Kestrel' });
  });

  test('a kind that is only spoken of as existing is not created', async () => {
    const goal = await goalOf('post "On my way" on the boiler card', create('card', '', ['title', 'On my way']));
    expect(goal).toMatchObject({ kind: 'act', name: 'boiler', values: [{ field: 'comment', value: 'On my way' }] });
  });

  test('“it” after a record’s description is no tab', async () => {
    const signedIn = [...page, link('Log out', '/logout')];
    const draft = { ...change('roof leak', ['status', 'resolved']), type: 'issue' };
    const { steps } = await planWith('the roof leak is mended, close it', [draft], { page: signedIn });
    expect(steps.map(({ action }) => action)).toEqual(['explore']);
  });
});

test('with quick reading, an order for a page that is no app is tried on its controls before any model reads it', async () => {
  const { steps } = await planWith('archive the Ada Byron row', [act('archive', 'Ada Byron', 'row')], { settings: {} });
  expect(steps).toEqual([{ action: 'explore', input: { goal: 'archive the Ada Byron row' } }]);
});
