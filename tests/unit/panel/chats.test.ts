import 'fake-indexeddb/auto';
import { marked } from 'marked';
import { beforeEach, expect, test, vi } from 'vitest';
import { chatToMarkdown } from '../../../src/sidepanel/recent/to-markdown';
import { fileName } from '../../../src/sidepanel/ui/download';
import { ageOf } from '../../../src/sidepanel/ui/format';
import { mergeBackup } from '../../../src/store/backup/import';
import { chatArchive } from '../../../src/store/chat-archive';
import { searchChats } from '../../../src/store/chat-search';
import { deleteChat, removeUnsentFiles, restoreChat, typedLately } from '../../../src/store/chats';
import { db, eraseDatabase } from '../../../src/store/db';
import { files } from '../../../src/store/files';
import { chats, runs, turnsOf } from '../../../src/store/runs';
import { watchTurns } from '../../../src/store/watch-turns';
import { backupOf, chatOf } from '../../support/chats';

beforeEach(async () => {
  await eraseDatabase();
  const stored = [
    chatOf(
      'trip',
      'Summer trip',
      ['find trains to Łódź', { prompt: 'and hotels', reply: 'The Grand costs 90 euros.' }],
      3000,
    ),
    chatOf('food', 'Dinner', ['東京のラーメン', 'find recipes', 'type SECRET_1 into Password'], 2000),
  ];
  await mergeBackup(backupOf({ chats: stored }));
});

test.each([
  ['find', ['trip', 'food']],
  ['LODZ', ['trip']],
  ['train euros', ['trip']],
  ['summer grand', ['trip']],
  ['ラーメン', ['food']],
  ['trains recipes', []],
  ['.*', []],
  ['f fi fin find t tr tra trai train trains to l zebra', []],
])('a search for %s finds its words in titles, requests and replies', async (query, expected) => {
  expect((await searchChats(query)).map(({ chat }) => chat.id)).toEqual(expected);
});

test('a deleted chat takes its files and undo records, and undo brings all of it back', async () => {
  const [own, uploaded] = [await files.add('a.txt', new Blob(['a'])), await files.add('b.txt', new Blob(['b']))];
  await runs.update('trip-0', { attachments: { files: [own, uploaded] } });
  await db.table('undo').add({ runId: 'trip-0' });
  await db.table('routines').add({ id: 'r', steps: [{ action: 'uploadFile', input: { fileId: uploaded } }] });
  const everything = () => Promise.all(db.tables.map((table) => table.toArray()));
  const before = await everything();

  const deleted = await deleteChat('trip');
  expect(await chats.toCollection().primaryKeys()).toEqual(['food']);
  expect([await turnsOf('trip').count(), await db.table('undo').count()]).toEqual([0, 0]);
  expect(await db.table('files').toCollection().primaryKeys()).toEqual([uploaded]);

  await restoreChat(deleted);
  expect(await everything()).toEqual(before);
});

test('a chat can be deleted whatever its cards hold', async () => {
  const replies = [null, {}].map((data, at) => ({ id: `r${at}`, text: '', card: { kind: 'screenshot', data } }));
  await mergeBackup(backupOf({ chats: [chatOf('odd', 'Odd', [{ prompt: 'screenshot', replies }])] }));
  await deleteChat('odd');
  expect(await chats.get('odd')).toBeUndefined();
});

test('a file that was never sent is removed, unless a turn of any chat has it', async () => {
  const [unsent, sent] = [await files.add('a.txt', new Blob(['a'])), await files.add('b.txt', new Blob(['b']))];
  await runs.update('food-1', { attachments: { files: [sent] } });
  await removeUnsentFiles([unsent, sent]);
  expect(await db.table('files').toCollection().primaryKeys()).toEqual([sent]);
});

test('an earlier chat is recalled however often the open one has the same words', async () => {
  await mergeBackup(backupOf({ chats: [chatOf('open', 'Open', Array(40).fill('trains and hotels'))] }));
  expect(await chatArchive.find(['train', 'hotel'], 'open')).toMatchObject([{ chat: { id: 'trip' } }]);
});

test('showing earlier turns does not read the later ones again', async () => {
  const next = vi.fn();
  const watch = watchTurns('food', { next, error: next });
  const shown = (ids, hasEarlier) =>
    vi.waitFor(() => expect(next.mock.lastCall).toMatchObject([ids.map((id) => ({ id })), hasEarlier]), 30_000);
  watch.follow(1);
  await shown(['food-2'], true);
  const [[latest]] = next.mock.lastCall;
  const reads = vi.spyOn(runs, 'get');
  watch.follow(3);
  await shown(['food-0', 'food-1', 'food-2'], false);
  watch.stop();
  expect(reads.mock.calls.flat()).toEqual(['food-0', 'food-1']);
  expect(next.mock.lastCall[0][2]).toBe(latest);
  reads.mockRestore();
});

test('the history starts with the open chat and leaves out requests that held a secret', async () => {
  expect(await typedLately('food')).toEqual(['find recipes', '東京のラーメン', 'and hotels', 'find trains to Łódź']);
});

test('an exported chat keeps words as words and loads no image', () => {
  const turn = {
    prompt: '# <b>hi</b>\nSECRET_1',
    steps: [
      { state: 'done', label: 'Open', outcome: 'Opened *a*.' },
      { state: 'failed', label: 'Click Buy' },
    ],
    replies: [{ text: '![x](http://a.test/x.png) <img src=x> `<b>`' }],
    failure: { message: 'No Buy button.' },
  };
  expect(chatToMarkdown({ title: '[t]', createdAt: 0 }, [turn]).split('\n\n')).toEqual([
    '# \\[t\\]',
    '1970-01-01T00:00:00.000Z',
    '## You',
    '\\# \\<b\\>hi\\</b\\>  \n••••••',
    '## Deckhand',
    '- [x] Opened \\*a\\*.\n- [ ] Click Buy',
    '\\![x](http://a.test/x.png) \\<img src=x> `<b>`',
    '> No Buy button.\n',
  ]);
});

test.each(['`a\nb` ![x](http://a.test/) `c`', '```a`\n<img src=x>\n```', '``a`` ![x](http://a.test/) `'])(
  'stray backticks hide no image from an export: %j',
  (text) => {
    const saved = chatToMarkdown({ title: 't', createdAt: 0 }, [{ prompt: 'p', steps: [], replies: [{ text }] }]);
    expect(marked.parse(saved)).not.toContain('<img');
  },
);

test('any title makes a plain file name', () => {
  expect(['../a/b: "c"', '???', 'Żółć 東京'].map((title) => fileName(title, 'md'))).toEqual([
    'a-b-c.md',
    'deckhand.md',
    'Żółć-東京.md',
  ]);
});

test('an age is told in its largest whole unit', () => {
  const ages = [59, 60, 3 * 3600 + 1800, 8 * 86_400].map((seconds) => ageOf(0, seconds * 1000));
  expect(ages).toEqual(['just now', '1 minute ago', '3 hours ago', '1 week ago']);
});
