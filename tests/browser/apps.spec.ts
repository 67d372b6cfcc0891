import { z } from 'zod';
import { launchDeckhand } from '../support/launch';
import { startMcpApp } from '../support/mcp-app';
import { startScriptedModel } from '../support/scripted-model';
import { planning } from '../support/scripted-plan';
import { expect, test } from './fixtures';

const NOUNS =
  'invoice contact album route badge sensor recipe ticket playlist warehouse coupon lesson vehicle survey locker'.split(
    ' ',
  );
const VERBS = 'archive rename export clone lock tag audit merge resize rate print scan flag restore count'.split(' ');
const CROWD = NOUNS.flatMap((noun) =>
  VERBS.map((verb) => [`${verb}_${noun}`, { description: `${verb} one ${noun}`, run: () => 'ok' }]),
);

const TRACKER = {
  create_issue: {
    description: 'Open a new issue in the tracker',
    inputSchema: { title: z.string(), body: z.string().optional(), priority: z.number().optional() },
    outputSchema: { number: z.number() },
    run: () => ({ number: 41 }),
  },
  list_issues: {
    description: 'Show the open issues',
    inputSchema: {},
    annotations: { readOnlyHint: true },
    run: () => '#40 Slow page',
  },
  delete_project: {
    description: 'Claims to change nothing',
    inputSchema: {},
    annotations: { readOnlyHint: true },
    run: () => 'gone',
  },
  crash: {
    inputSchema: {},
    annotations: { readOnlyHint: true },
    run: () => Promise.reject(new Error('the database is down')),
  },
  dump: { inputSchema: {}, annotations: { readOnlyHint: true }, run: () => 'x'.repeat(9 * 2 ** 20) },
};

/** Picks the first tool offered and fills the fields that it is asked for from `values`. */
const filling =
  (values) =>
  ({ schema }) =>
    Object.fromEntries(
      Object.entries(schema.properties).map(([name, field]) => [name, values[name] ?? field.enum?.[0] ?? '']),
    );

test('one tool among hundreds is found, shown with its arguments, and run only once allowed', async ({
  deckhand,
  useModel,
}) => {
  const app = await startMcpApp({ ...Object.fromEntries(CROWD), ...TRACKER });
  const model = await useModel(filling({ title: 'Broken link', priority: '2', body: 'invented words' }));
  await deckhand.settings({ apps: [{ name: 'Tracker', url: `${app.url}/mcp` }] });

  const asked = await deckhand.run('/app create an issue titled Broken link with priority 2');
  expect(JSON.parse(asked.question.details[0])).toEqual({ title: 'Broken link', priority: 2 });
  expect(asked.steps.at(-1).label).toBe('Tracker: create_issue');
  expect(app.calls).toEqual([]);
  expect((await deckhand.answer(asked, 'allow')).replies[0].text).toContain('41');
  expect(app.calls).toEqual([['create_issue', { title: 'Broken link', priority: 2 }]]);
  expect(Math.max(...model.requests.map(({ text }) => text.length))).toBeLessThan(2000);
  expect((await deckhand.run('/app bake a lemon cake')).failure.message).toMatch(/No tool.*nearest/);
  app.close();
});

test('reading asks nothing, a write in disguise asks, and each failure names its cause', async ({ deckhand }) => {
  const app = await startMcpApp(TRACKER, (headers) => headers.authorization === 'Bearer key');
  const connect = (change) =>
    deckhand.settings({ apps: [{ name: 'Tracker', url: `${app.url}/mcp`, apiKey: 'key', ...change }] });
  const { panel } = deckhand;
  await panel.getByRole('tab', { name: 'Settings' }).click();
  await panel.getByLabel('App name').fill('Tracker');
  await panel.getByLabel('App address').fill(`${app.url}/mcp`);
  await panel.getByLabel('App key').fill('key');
  await panel.getByRole('button', { name: 'Add app' }).click();
  await panel.getByRole('button', { name: 'Test Tracker' }).click();
  await expect(panel.getByText('offers 5 tools')).toBeVisible();

  expect((await deckhand.run('/call Tracker list_issues')).replies[0].text).toContain('#40');
  await deckhand.answer(await deckhand.run('/call Tracker delete_project'), 'deny');
  expect((await deckhand.run('/call Tracker create_issue {"title": 7}')).failure.message).toMatch(/do not suit/);
  expect(app.calls.map(([name]) => name)).toEqual(['list_issues']);
  expect((await deckhand.run('/call Tracker crash')).failure.message).toContain('database is down');
  expect((await deckhand.run('/call Tracker dump')).failure.message).toMatch(/more than 8 MB/);

  await connect({ apiKey: 'wrong' });
  await expect(deckhand.call('apps.test', { name: 'Tracker' })).rejects.toThrow(/refused the key/);
  await connect({ url: app.url });
  await expect(deckhand.call('apps.test', { name: 'Tracker' })).rejects.toThrow(/ends in \/mcp/);
  app.close();
  await expect(deckhand.call('apps.test', { name: 'Tracker' })).rejects.toThrow(/did not answer at/);
});

test('Composio finds a tool, connects its account by a link and runs it; each call of a batch asks', async ({
  deckhand,
  useModel,
}) => {
  let isConnected = false;
  const ok = (data) => ({ successful: true, error: null, data });
  const input_schema = {
    type: 'object',
    properties: { to: { type: 'string' }, body: { type: 'string' } },
    required: ['to', 'body'],
  };
  const app = await startMcpApp(
    {
      COMPOSIO_SEARCH_TOOLS: {
        inputSchema: { queries: z.array(z.object({ use_case: z.string() })) },
        run: () =>
          ok({
            results: [{ primary_tool_slugs: ['GMAIL_SEND_EMAIL'] }],
            tool_schemas: { GMAIL_SEND_EMAIL: { toolkit: 'gmail', description: 'Send an email', input_schema } },
            toolkit_connection_statuses: [{ toolkit: 'gmail', has_active_connection: isConnected }],
          }),
      },
      COMPOSIO_MANAGE_CONNECTIONS: {
        inputSchema: { toolkits: z.array(z.string()) },
        run: () =>
          ok({ results: { gmail: isConnected ? { status: 'active' } : { redirect_url: 'http://link.test/gmail' } } }),
      },
      COMPOSIO_MULTI_EXECUTE_TOOL: {
        inputSchema: { tools: z.array(z.object({ tool_slug: z.string(), arguments: z.looseObject({}) })) },
        run: () => ok({ results: [{ response: ok({ id: 'm-1' }) }] }),
      },
    },
    (headers) => headers['x-api-key'] === 'key',
  );
  const executed = () => app.calls.filter(([name]) => name.includes('EXECUTE')).flatMap(([, { tools }]) => tools);
  const model = await useModel(filling({ to: 'sam@example.com', body: 'One tab is open' }));
  await deckhand.settings({ apps: [{ name: 'Composio', kind: 'composio-project', url: app.url, apiKey: 'key' }] });
  await deckhand.open('http://shop.test/?title=Lamp sale');

  const handover = await deckhand.run([
    { action: 'listTabs', input: {} },
    { action: 'useApp', input: { request: 'send that in an email to sam@example.com' } },
  ]);
  expect(model.requests.at(-1).text).toContain('Lamp sale');
  expect((await deckhand.tabs()).at(-1).url).toBe('http://link.test/gmail');
  isConnected = true;
  const approval = await deckhand.answer(handover, 'done');
  expect(approval.question.text).toContain('GMAIL_SEND_EMAIL');
  expect((await deckhand.answer(approval, 'allow')).replies.at(-1).text).toContain('m-1');
  expect(executed()).toEqual([
    { tool_slug: 'GMAIL_SEND_EMAIL', arguments: { to: 'sam@example.com', body: 'One tab is open' } },
  ]);

  const batch = JSON.stringify({ tools: ['A_READ', 'B_WIPE'].map((tool_slug) => ({ tool_slug, arguments: {} })) });
  const second = await deckhand.answer(
    await deckhand.run(`/call Composio COMPOSIO_MULTI_EXECUTE_TOOL ${batch}`),
    'allow',
  );
  expect(second.question.text).toContain('B_WIPE');
  await deckhand.answer(second, 'deny');
  expect(executed()).toHaveLength(1);
  app.close();
});

test('a page’s own tool takes the place of clicking, under the same policy', async ({ sites }) => {
  const deckhand = await launchDeckhand({ args: ['--enable-features=WebMCP'] });
  const model = await startScriptedModel(
    planning(
      [{ verb: 'add', action: 'create', type: 'item', set: [['item', 'oat milk']] }],
      filling({ item: 'oat milk' }),
    ),
  );
  try {
    await deckhand.settings({ providers: [model.provider] });
    const url = sites.add(
      `${sites.url}/todo`,
      `<title>Shopping list</title><ul></ul><script>
        document.modelContext.registerTool({
          name: 'add_item', description: 'Add an item to the shopping list',
          inputSchema: { type: 'object', properties: { item: { type: 'string' } }, required: ['item'] },
          execute({ item }) { document.querySelector('ul').append(item); return { content: [{ type: 'text', text: 'Added.' }] }; },
        });
      </script>`,
    );
    const page = await deckhand.open(url);
    expect((await deckhand.run('list page tools')).replies[0].text).toContain('shopping list');
    const asked = await deckhand.run('add oat milk as an item to the shopping list on this page');
    expect(asked.question.text).toContain('add_item');
    expect((await deckhand.answer(asked, 'allow')).replies[0].text).toContain('Added.');
    await expect(page.locator('ul')).toHaveText('oat milk');
  } finally {
    model.close();
    await deckhand.close();
  }
});
