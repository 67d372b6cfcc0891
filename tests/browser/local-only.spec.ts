import { anthropic } from '../support/apis/anthropic';
import { gemini } from '../support/apis/gemini';
import { compatible, openai } from '../support/apis/openai';
import { startApi } from '../support/apis/serve';
import { startScriptedModel } from '../support/scripted-model';
import { planning } from '../support/scripted-plan';
import { expect, test } from './fixtures';

const PAGE = `<title>Harbour</title><main><h1>Harbour</h1>
  <p>The harbour opens at six every morning, and the first ferry leaves from the north pier half an hour later.</p>
  <table><tr><th>Boat<th>Price<tr><td>Ferry<td>4<tr><td>Taxi<td>9</table>
  <label>Name <input></label><button onclick="this.textContent = 'Booked'">Book</button></main>`;

const WORK_OFFLINE = [
  'type "Ada" into Name',
  'click Book',
  'summarize this page',
  'when does the harbour open?',
  'extract the table',
  'remember that I like ferries',
  'duplicate this tab',
  'close duplicates',
  'undo',
  'save as routine harbour',
  '/help',
];

const NEED_THE_OUTSIDE = [
  'search the web for tide times',
  '/o ferries',
  'clip this to Obsidian',
  'list app tools',
  '/connect gmail',
];

test('with local-only on, a tour of the features reaches only loopback and the page that was opened', async ({
  deckhand,
  sites,
}) => {
  const { panel, context } = deckhand;
  const cloud = await Promise.all([openai, anthropic, gemini].map((dialect) => startApi(dialect, () => 'Leaked')));
  const local = await startScriptedModel(
    planning([{ action: 'answer' }], ({ last }) =>
      last.startsWith('Text:') ? 'yes' : 'It opens at six. ![map](http://pictures.test/map.png)',
    ),
  );
  const remote = { kind: compatible.kind, baseUrl: 'http://models.test/v1', model: 'm', embeddingModel: 'e' };
  await deckhand.settings({
    localOnly: true,
    cloudFallback: 'always',
    providers: [...cloud.map(({ provider }) => provider), remote, { ...remote, own: true }, local.provider],
    webSearch: { enabled: true, apiKey: 'key', baseUrl: 'http://search.test' },
    obsidian: { url: 'http://vault.test', token: 'token' },
    apps: [
      { name: 'Tracker', url: 'http://tracker.test/mcp' },
      { name: 'Accounts', kind: 'composio', url: 'http://accounts.test/mcp', apiKey: 'key' },
    ],
  });
  const hosts = new Set();
  const note = (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).host);
  context.on('request', note);
  await deckhand.open(sites.add('http://harbour.test/', PAGE));

  for (const words of WORK_OFFLINE) {
    const { state, failure } = await deckhand.run(words);
    expect(failure?.message ?? state, words).toBe('done');
  }
  for (const words of NEED_THE_OUTSIDE) expect(JSON.stringify(await deckhand.run(words)), words).toMatch(/local-only/i);
  for (const [endpoint, input] of [
    ['models.list', remote],
    ['models.test', cloud[0].provider],
    ['embedded.download', { url: 'http://hub.test/a/b/resolve/main/m.gguf' }],
  ]) {
    await expect(deckhand.call(endpoint, input)).rejects.toThrow('Local-only');
  }
  await panel.bringToFront();
  await expect(await deckhand.say('good evening')).toContainText('opens at six');
  for (const name of ['Recent', 'Routines', 'Memory', 'Settings']) await panel.getByRole('tab', { name }).click();
  await expect(panel.getByRole('list', { name: 'Privacy log' })).toContainText('Blocked: nothing was sent');

  context.off('request', note);
  expect([...hosts].sort()).toEqual([new URL(local.url).host, 'harbour.test']);
  expect(new Set(sites.requests.map(({ url }) => new URL(url).host))).toEqual(new Set(['harbour.test']));
  expect(cloud.flatMap(({ requests }) => requests)).toEqual([]);
  expect((await deckhand.stored('privacyLog')).filter(({ route }) => route === 'outside')).toEqual([]);
  for (const server of [...cloud, local]) server.close();
});
