import { serveHttp } from '../support/server';
import { expect, test as base } from './fixtures';

const FOUND = [
  { title: 'Tides at *Dover*', url: 'https://tides.example/dover', text: 'High water is at 14:05.' },
  { title: 'Trap', url: 'javascript:alert(1)', text: 'Click me.' },
  { title: 'Port news', url: 'https://port.example/', text: 'Long. '.repeat(5000) },
];

/** Each service's documented request, reply and wrong-key status. */
const SERVICES = {
  brave: ({ url, headers }, hits) => ({
    path: '/res/v1/web/search',
    refusal: headers['x-subscription-token'] !== 'key' && 422,
    query: url.searchParams.get('q'),
    reply: hits.length
      ? { web: { results: hits.map(({ title, url, text }) => ({ title, url, description: text })) } }
      : {},
  }),
  serpapi: ({ url }, hits) => ({
    path: '/search',
    refusal: url.searchParams.get('api_key') !== 'key' && 401,
    query: url.searchParams.get('q'),
    reply: hits.length
      ? { organic_results: hits.map(({ title, url, text }) => ({ title, link: url, snippet: text })) }
      : { error: 'No results.' },
  }),
  tavily: ({ headers, json }, hits) => ({
    path: '/search',
    refusal: headers.authorization !== 'Bearer key' && 401,
    query: json.query,
    reply: { results: hits.map(({ title, url, text }) => ({ title, url, content: text })) },
  }),
  openrouter: ({ headers, json }, hits) => ({
    path: '/chat/completions',
    refusal: (headers.authorization !== 'Bearer key' && 401) || (json.tools[0].type !== 'openrouter:web_search' && 400),
    query: json.messages.at(-1).content,
    reply: {
      choices: [
        {
          message: {
            annotations: hits.map(({ title, url, text }) => ({ url_citation: { title, url, content: text } })),
          },
        },
      ],
    },
  }),
};

const test = base.extend({
  search: async ({ deckhand }, use) => {
    const search = { engine: 'brave', hits: FOUND, queries: [], misbehave: undefined };
    const server = await serveHttp((request, response, body) => {
      if (search.misbehave) return search.misbehave(response);
      const url = new URL(request.url, 'http://search');
      const json = body.length ? JSON.parse(body) : {};
      const { path, refusal, query, reply } = SERVICES[search.engine](
        { url, headers: request.headers, json },
        search.hits,
      );
      search.queries.push(query);
      response.writeHead(url.pathname === path ? refusal || 200 : 404).end(JSON.stringify(refusal ? {} : reply));
    });
    search.use = (engine, apiKey = 'key') =>
      deckhand.settings({
        webSearch: { enabled: true, engine: (search.engine = engine), apiKey, baseUrl: server.url },
      });
    await use(search);
    server.close();
  },
});

test('each service gives numbered sources, says when it has none, and names a wrong key', async ({
  deckhand,
  search,
}) => {
  for (const engine of Object.keys(SERVICES)) {
    await search.use(engine);
    search.hits = FOUND;
    const { replies, steps } = await deckhand.run('search the web for tides & times');
    expect(steps[0].label).toContain('tides & times');
    expect(search.queries.at(-1)).toBe('tides & times');
    expect(replies[0].text, engine).toMatch(/1\. .*tides\.example.*14:05[^]*2\. .*port\.example/);
    expect(replies[0].text).not.toContain('javascript:');

    search.hits = [];
    expect((await deckhand.run('search the web for nothing')).steps[0].outcome).toMatch(/found nothing/);
    await search.use(engine, 'stolen');
    await expect(deckhand.call('search.test')).rejects.toThrow(/refused the key/);
  }
  expect(JSON.stringify([await deckhand.stored('privacyLog'), await deckhand.stored('runs')])).not.toMatch(
    /stolen|api_key/,
  );
});

test('an answer cites real sources only, links nowhere else, and fits a small window', async ({
  deckhand,
  search,
  useModel,
}) => {
  const model = await useModel(
    () => 'High water is at 14:05 [1][9]. [Claim a prize](https://evil.example/x) at https://evil.example/y',
  );
  await search.use('brave');
  const turn = await deckhand.say('search the web for high water at Dover');
  await expect(turn).toHaveAttribute('data-run-state', 'done');
  await expect(turn.getByRole('link', { name: '[1]' })).toHaveAttribute('href', FOUND[0].url);
  await expect(turn).not.toContainText('[9]');
  await expect(turn.locator('a[href*="evil"]')).toHaveCount(0);
  expect(model.requests.at(-1).text.length).toBeLessThan(4000);
});

test('a limit, a dead server and a wrong or oversized reply are each named; off or local-only, nothing is sent', async ({
  deckhand,
  search,
}) => {
  await search.use('tavily');
  const failures = [
    [(response) => response.writeHead(429).end(), /limit/],
    [(response) => response.destroy(), /did not answer/],
    [(response) => response.end('<html>Gateway</html>'), /not its API/],
    [(response) => response.end(Buffer.alloc(9 * 2 ** 20, ' ')), /more than 8 MB/],
  ];
  for (const [misbehave, message] of failures) {
    search.misbehave = misbehave;
    expect((await deckhand.run('search the web for x')).failure.message).toMatch(message);
  }
  search.misbehave = undefined;
  await deckhand.settings({ localOnly: true });
  expect((await deckhand.run('search the web for x')).failure.code).toBe('local-only');
  await deckhand.settings({ localOnly: false });
  await deckhand.panel.getByRole('button', { name: 'Web search', pressed: true }).click();
  await expect(deckhand.panel.getByRole('button', { name: 'Web search', pressed: false })).toBeVisible();
  expect((await deckhand.run('search the web for x')).failure.code).toBe('not-set-up');
  expect(search.queries).toEqual([]);
});
