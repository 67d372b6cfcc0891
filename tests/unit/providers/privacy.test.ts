import { expect, onTestFinished, test } from 'vitest';
import { placeOf } from '../../../src/core/settings/providers';
import { refusalOf } from '../../../src/providers/network/rules';
import { compatible, openai } from '../../support/apis/openai';
import { KEY } from '../../support/apis/serve';
import { api, chainOf, request } from '../../support/chain';
import { serveHttp } from '../../support/server';

const aboutPage = (url) => request('Summarise', { holds: ['page'], sources: [url] });

async function cloud(settings, choices) {
  const server = await api(openai, () => 'From the cloud');
  const providers = [{ ...server.provider, embeddingModel: 'embedder' }];
  return { server, ...chainOf({ providers, cloudFallback: 'ask', ...settings }, { choices }) };
}

test.each([
  [{ kind: 'nano' }, 'device'],
  [{ kind: 'openai', baseUrl: 'http://127.0.0.1:1/v1', own: true }, 'cloud'],
  [{ baseUrl: 'http://localhost:1/v1' }, 'device'],
  [{ baseUrl: 'http://[::1]:1/v1' }, 'device'],
  [{ baseUrl: 'http://localhost:1/v1', model: 'big:120b-cloud' }, 'cloud'],
  [{ baseUrl: 'http://127.0.0.1.example.test/v1' }, 'cloud'],
  [{ baseUrl: 'http://localhost@example.test/v1' }, 'cloud'],
  [{ baseUrl: 'http://study.test/v1', own: true }, 'own'],
])('%o counts as %s', (config, place) => {
  expect(placeOf({ kind: 'openai-compatible', ...config })).toBe(place);
});

test('the question says what goes to whom, and a yes covers only that, for that run', async () => {
  const { model, newRun, server, questions } = await cloud({}, ['allow', 'allow', 'allow', 'allow']);
  await model.text(request());
  await model.text(request());
  expect(questions).toHaveLength(1);
  expect(questions[0].text).toContain(`test-model at 127.0.0.1:${server.port}`);
  await model.text(aboutPage('https://news.test/a'));
  await model.text(aboutPage('https://news.test/b'));
  expect(questions[1].details).toEqual(expect.arrayContaining(['Text from the page', 'From: news.test']));
  await model.text(aboutPage('https://bank.test/'));
  await newRun().text(request());
  expect(questions).toHaveLength(4);
});

test('"Always allow" is remembered', async () => {
  const { newRun, questions } = await cloud({}, ['always']);
  await newRun().text(request());
  await newRun().text(aboutPage('https://news.test/'));
  expect(questions).toHaveLength(1);
});

test('"Always allow" for one provider leaves the question for another, and for a new address', async () => {
  const [first, second] = [await api(openai, () => 'First'), await api(openai, () => 'Second')];
  const given = { providers: [first.provider], cloudFallback: 'ask' };
  const { newRun, dependencies, questions } = chainOf(given, { choices: ['always', 'deny'] });
  await newRun().text(request());
  await dependencies.settings.update({ providers: [second.provider, first.provider] });
  expect(await newRun().text(request())).toBe('First');
  expect(questions).toHaveLength(2);
  expect(second.requests).toEqual([]);
});

test.each([
  ['the user says no', {}, 1],
  ['cloud models are off', { cloudFallback: 'never' }, 0],
  ['local-only is on', { cloudFallback: 'always', localOnly: true }, 0],
  ['the site is private', { cloudFallback: 'always', privateSites: ['bank.test'] }, 0],
])('nothing reaches a cloud model when %s', async (_case, settings, asked) => {
  const { model, questions, log } = await cloud(settings, ['deny']);
  for (const path of ['a', 'b']) {
    await expect(model.text(aboutPage(`https://my.bank.test/${path}`))).rejects.toMatchObject({
      code: 'model-withheld',
    });
  }
  expect(await model.embed(['text'], ['https://bank.test/'])).toBeUndefined();
  expect(questions).toHaveLength(asked);
  const isBlocked = settings.localOnly ?? settings.privateSites;
  expect(log).toEqual(isBlocked ? [expect.objectContaining({ kind: 'model', route: 'blocked', sentBytes: 0 })] : []);
});

test('a private site’s content still goes to a model on the device', async () => {
  const local = await api(compatible, () => 'Here');
  const { model } = chainOf({ providers: [local.provider], localOnly: true, privateSites: ['bank.test'] });
  expect(await model.text(aboutPage('https://bank.test/'))).toBe('Here');
});

test('the log has when, where, what kind and how large, and neither key nor content', async () => {
  const { model, server, log } = await cloud({ cloudFallback: 'always' });
  await model.text(aboutPage('https://news.test/story?id=7'));
  const host = `127.0.0.1:${server.port}`;
  const sentBytes = server.requests[0].text.length;
  expect(log).toEqual([
    { at: expect.any(Number), kind: 'model', host, sentBytes, sites: ['news.test'], route: 'outside' },
  ]);
  expect(JSON.stringify(log)).not.toContain(KEY);
});

test('the gate itself refuses, whoever calls it, and follows a redirect only for a download', async () => {
  const reached = [];
  const server = await serveHttp((request, response) => {
    reached.push(request.url);
    response
      .writeHead(request.url === '/moved' ? 302 : 200, request.url === '/moved' ? { location: '/there' } : {})
      .end();
  });
  onTestFinished(server.close);
  const open = chainOf({ privateSites: ['bank.test'] });
  const closed = chainOf({ localOnly: true });
  const codeOf = ({ network }, outbound) =>
    network
      .fetcher(outbound)(`${server.url}/moved`)
      .then(
        () => 'sent',
        (error) => error.code,
      );

  expect(await codeOf(closed, { kind: 'search', cloud: true })).toBe('local-only');
  expect(await codeOf(open, { kind: 'app', cloud: true, sources: ['https://bank.test/'] })).toBe('private-site');
  expect(reached).toEqual([]);
  expect(closed.log).toMatchObject([{ route: 'blocked', sentBytes: 0 }]);
  expect(await codeOf(open, { kind: 'obsidian' })).toBe('redirect');
  expect(await codeOf(closed, { kind: 'download' })).toBe('redirect');
  expect(reached).not.toContain('/there');
  expect(await codeOf(open, { kind: 'download' })).toBe('sent');
});

test('local-only rules out every address but loopback', () => {
  const isRefused = (url) => Boolean(refusalOf(url, { kind: 'obsidian' }, { localOnly: true, privateSites: [] }));
  expect(['http://study.test/', 'http://localhost.test/', 'http://127.0.0.1:1/'].map(isRefused)).toEqual([
    true,
    true,
    false,
  ]);
});
