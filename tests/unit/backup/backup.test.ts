import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { decodeUnicode } from '../../../src/lib/decode-text';
import { UserError } from '../../../src/core/app/errors';
import { createBackup } from '../../../src/store/backup/export';
import { mergeBackup } from '../../../src/store/backup/import';
import { db, eraseDatabase } from '../../../src/store/db';
import { chats, runs } from '../../../src/store/runs';
import { readSettings, updateSettings } from '../../../src/store/settings';
import { backupOf, chatOf } from '../../support/chats';

const merge = (contents) => mergeBackup(backupOf(contents));
const everything = () => Promise.all(db.tables.map((table) => table.toArray()));
const exported = async (options) => JSON.stringify(await createBackup(options));

const routine = { id: 'r', name: 'Pay', steps: [{ action: 'clickElement', input: { target: 'Pay' } }] };
const cloud = { kind: 'openai', model: 'm', apiKey: 'sk-secret' };
const obsidian = { url: 'http://127.0.0.1:27123', token: 'vault-secret', folder: 'Notes' };

beforeEach(eraseDatabase);

describe('an import', () => {
  test('of the two required keys changes no setting', async () => {
    const before = await readSettings();
    expect(await merge({})).toMatchObject({ added: { chats: 0 }, settings: 0, ignored: [] });
    expect(await readSettings()).toEqual(before);
  });

  test('adds to what is there, and keeps what was changed here', async () => {
    await merge({
      chats: [chatOf('a', 'Mine', ['one'])],
      memories: ['I like tea'],
      settings: { theme: 'plum', blockedSites: ['a.test'] },
    });
    await merge({
      chats: [chatOf('a', 'Theirs', ['changed', 'two']), chatOf('b', 'Other')],
      memories: ['i like TEA', { text: 'I live in Oslo' }],
      settings: { cloudFallback: 'never', blockedSites: ['b.test'] },
    });
    expect(await chats.toArray()).toMatchObject([{ title: 'Mine', messageCount: 4 }, { title: 'Other' }]);
    expect((await runs.toArray()).map(({ prompt }) => prompt)).toEqual(['one', 'two', 'Other']);
    expect(await db.table('memories').count()).toBe(2);
    expect(await readSettings()).toMatchObject({
      theme: 'plum',
      cloudFallback: 'never',
      blockedSites: ['a.test', 'b.test'],
    });
  });

  test('brings no approval, no live run and no script address', async () => {
    const summary = await merge({
      routines: [{ ...routine, approvals: ['pay@shop.test:pay'] }],
      chats: [chatOf('a', 'A', [{ prompt: 'pay', state: 'waiting', approved: 'all', undo: 'available' }])],
      tabSets: [{ name: 'Set', savedAt: 1, tabs: [{ url: 'javascript:alert(1)' }, { url: 'https://a.test/' }] }],
      settings: { siteApprovals: [{ site: 'shop.test', consequence: 'pay' }], colour: 'red' },
    });
    expect(summary.ignored).toEqual(['settings.siteApprovals', 'settings.colour']);
    expect(JSON.stringify(await everything())).not.toMatch(/shop\.test|"approved"|"undo"|javascript:/);
    expect(await runs.get('a-0')).toMatchObject({ state: 'stopped', imported: true });
    expect(await db.table('tabSets').get('set')).toMatchObject({ tabs: [{ url: 'https://a.test/' }] });
  });

  test('makes room for its memories, up to the most there can be', async () => {
    const facts = (count) => Array.from({ length: count }, (_, at) => `Fact ${at}`);
    await merge({ memories: facts(60) });
    expect((await readSettings()).memoryLimit).toBe(60);
    await expect(merge({ memories: facts(1001) })).rejects.toThrow('the limit is 1000');
  });

  test('names a misspelt field that it leaves out', async () => {
    const settings = { providers: [{ ...cloud, baseURL: 'http://127.0.0.1:8080' }], obsidian: { Folder: 'Notes' } };
    expect((await merge({ settings })).ignored).toEqual(['settings.providers[0].baseURL', 'settings.obsidian.Folder']);
  });

  test('does not lower the memory limit under what is here', async () => {
    await merge({ memories: ['One', 'Two', 'Three'] });
    await merge({ settings: { memoryLimit: 1 } });
    expect((await readSettings()).memoryLimit).toBe(3);
  });

  test('numbers routines of one name around the names that are taken', async () => {
    const named = (...names) => names.map((name) => ({ ...routine, id: crypto.randomUUID(), name }));
    await merge({ routines: named('Pay', 'pay 3') });
    await merge({ routines: named('Pay', 'Pay', 'Other', 'Pay') });
    expect(await db.table('routines').orderBy('name').keys()).toEqual([
      'Other',
      'Pay',
      'Pay 2',
      'Pay 4',
      'Pay 5',
      'pay 3',
    ]);
  });

  test('takes the newer of two tab sets of one name', async () => {
    await merge({ tabSets: [2, 1].map((savedAt) => ({ name: 'Set', savedAt, tabs: [] })) });
    expect(await db.table('tabSets').toArray()).toMatchObject([{ savedAt: 2 }]);
  });

  test.each([
    ['', 'not valid JSON'],
    ['{"apiKey": "sk-secret" oops', /^(?!.*sk-secret).*not valid JSON/],
    ['null', 'not a Deckhand backup'],
    ['[]', 'not a Deckhand backup'],
    [backupOf({ version: 3, chats: 'another shape' }), 'version 3, from a newer Deckhand'],
    [backupOf({ version: '1' }), 'at version'],
    [backupOf({ memories: ['ok'], chats: [chatOf('a', 'A'), { id: 'b' }] }), 'at chats[1].title'],
    [backupOf({ memories: ['ok'], settings: { providers: [{ kind: 'hal' }] } }), 'at settings.providers[0].kind'],
  ])('of %s is refused by name and changes nothing', async (content, reason) => {
    await expect(mergeBackup(content)).rejects.toThrow(reason);
    expect((await everything()).flat()).toEqual([]);
  });

  test('whose last write fails leaves nothing behind', async () => {
    vi.spyOn(runs, 'bulkAdd').mockRejectedValueOnce(new Error('The disk is full.'));
    const contents = { settings: { theme: 'plum' }, memories: ['x'], routines: [routine], chats: [chatOf('a', 'A')] };
    await expect(merge(contents)).rejects.toThrow('disk is full');
    expect((await everything()).flat()).toEqual([]);
  });
});

test("an export keeps a long check of a routine's step, the page that a selection came from, and each outcome", async () => {
  const step = { id: 's', state: 'done', label: 'Send', ...routine.steps[0], expect: { text: 'x'.repeat(501) } };
  const kept = { steps: [step], attachments: { selection: 'Balance: 9', selectionUrl: 'https://bank.test/' } };
  const outcomes = [
    { outcome: 'confirmed', evidence: 'The site says: “Sent”' },
    { outcome: 'unconfirmed', doubt: 'The form came back.' },
  ];
  await merge({ chats: [chatOf('a', 'A', ['send', 'send again'])] });
  await runs.update('a-0', { ...kept, ...outcomes[0] });
  await runs.update('a-1', outcomes[1]);
  const file = await exported();
  await eraseDatabase();
  await mergeBackup(file);
  expect(await runs.get('a-0')).toMatchObject(kept);
  expect(await runs.bulkGet(['a-0', 'a-1'])).toMatchObject(outcomes);
});

describe('keys', () => {
  beforeEach(() =>
    updateSettings({
      providers: [cloud],
      obsidian,
      codingAgents: { token: 'pairing-secret' },
      webSearch: { engine: 'brave', apiKey: 'search-secret' },
      apps: [{ name: 'Mail', url: 'https://mail.test/mcp', apiKey: 'app-secret' }],
    }),
  );

  test('are exported only when asked for', async () => {
    expect(await exported()).not.toContain('secret');
    expect(await exported({ includeKeys: true })).toMatch(/sk-secret.*vault-secret.*search-secret.*app-secret/);
  });

  test('survive the import of a backup without them', async () => {
    const before = await readSettings();
    await mergeBackup(await exported());
    await merge({ settings: { providers: [{ ...cloud, apiKey: '' }], obsidian: { folder: 'Notes' } } });
    expect(await readSettings()).toEqual(before);
  });

  test('do not follow a file to another address', async () => {
    const elsewhere = 'https://elsewhere.test';
    await merge({
      settings: {
        providers: [{ kind: 'openai', model: 'm', baseUrl: elsewhere }],
        obsidian: { url: elsewhere },
        webSearch: { engine: 'tavily' },
        codingAgents: { endpoint: elsewhere },
        apps: [{ name: 'Mail', url: elsewhere }],
      },
    });
    expect(await exported({ includeKeys: true })).not.toContain('secret');
  });

  test("go with a model that the file's list lacks, and the summary says so", async () => {
    expect((await merge({ settings: { providers: [{ kind: 'nano' }] } })).removedModels).toEqual(['m']);
  });
});

describe('for any file', () => {
  const options = { seed: 12, numRuns: 40 };
  const words = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => text.trim() !== '');
  const contents = fc.record({
    chats: fc
      .array(fc.tuple(words, fc.array(words, { maxLength: 3 })), { maxLength: 3 })
      .map((all) => all.map(([title, turns], at) => chatOf(`c${at}`, title, turns, 1000 + at))),
    memories: fc.array(words, { maxLength: 3 }),
    routines: fc.array(words, { maxLength: 1 }).map((names) => names.map((name) => ({ ...routine, name }))),
    settings: fc.record({ systemPrompt: words, debugLog: fc.boolean() }, { requiredKeys: [] }),
  });

  test('an export comes back the same from an empty profile, and a second import adds nothing', () =>
    fc.assert(
      fc.asyncProperty(contents, async (given) => {
        await eraseDatabase();
        await merge(given);
        const first = await exported();
        await eraseDatabase();
        await mergeBackup(first);
        await mergeBackup(first);
        expect(await exported()).toBe(first);
        expect(Object.values((await mergeBackup(first)).added).filter(Boolean)).toEqual([]);
      }),
      options,
    ));

  test('damage anywhere is either taken whole or refused with nothing changed', () =>
    fc.assert(
      fc.asyncProperty(contents, fc.nat(), fc.jsonValue(), async (given, place, damage) => {
        let values = 0;
        JSON.stringify(given, (_, value) => (values++, value));
        let at = 0;
        const damaged = JSON.stringify(given, (_, value) => (at++ === 1 + (place % (values - 1)) ? damage : value));
        await eraseDatabase();
        const refusal = await merge(JSON.parse(damaged)).then(
          () => undefined,
          (error) => error,
        );
        if (!refusal) return void (await mergeBackup(await exported()));
        expect(refusal).toBeInstanceOf(UserError);
        expect((await everything()).flat()).toEqual([]);
      }),
      { ...options, numRuns: 150 },
    ));
});

test('a file is read in the encodings that editors save, and no other is guessed at', () => {
  const utf16 = Buffer.from('\ufeffŻ', 'utf16le');
  const saved = [
    Buffer.from('Ż'),
    Buffer.from('\ufeffŻ'),
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from('é!', 'latin1'),
  ];
  expect(saved.map(decodeUnicode)).toEqual(['Ż', 'Ż', 'Ż', 'Ż', undefined]);
});
