import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkArguments } from '../../../src/features/apps/arguments';
import { intentsOfCall } from '../../../src/features/apps/calls';
import { preferPageTool } from '../../../src/features/apps/prefer-page-tool';
import { openai } from '../../support/apis/openai';
import { api, chainOf } from '../../support/chain';
import { appsAt } from '../../support/connected-apps';
import { startMcpApp } from '../../support/mcp-app';
import { serveHttp } from '../../support/server';

const { signal } = new AbortController();

test('a request goes to one app alone only when it holds that app’s name as words', async () => {
  const tools = { send: { inputSchema: {}, run: () => 'ok' } };
  const apps = appsAt({ Mail: await startMcpApp(tools), 'Work chat': await startMcpApp(tools) });
  const asked = async (request) => (await apps.tools(request, signal)).map(({ app }) => app);
  expect(await asked('email Sam')).toEqual(['Mail', 'Work chat']);
  expect(await asked('send my email address to Sam in work chat')).toEqual(['Work chat']);
});

test.each([{}, { gmial: { status: 'failed' } }])(
  'an account is not called connected on the reply %j',
  async (results) => {
    const composio = await startMcpApp({
      COMPOSIO_SEARCH_TOOLS: { inputSchema: {}, run: () => ({}) },
      COMPOSIO_MANAGE_CONNECTIONS: {
        inputSchema: { toolkits: z.array(z.string()) },
        run: () => ({ data: { results } }),
      },
    });
    await expect(appsAt({ composio }).accountLink('composio', 'gmial', signal)).rejects.toThrow('gave no link');
  },
);

test('a Composio that keeps several accounts for a toolkit is asked in its own form, and adds no second one', async () => {
  const accounts = [];
  const composio = await startMcpApp({
    COMPOSIO_SEARCH_TOOLS: { inputSchema: {}, run: () => ({}) },
    COMPOSIO_MANAGE_CONNECTIONS: {
      inputSchema: { toolkits: z.array(z.object({ name: z.string(), action: z.enum(['add', 'list']) })) },
      run: ({ toolkits: [{ name, action }] }) => ({
        data: { results: { [name]: action === 'add' ? { redirect_url: 'http://link.test/' } : { accounts } } },
      }),
    },
  });
  const apps = appsAt({ composio });
  expect(await apps.accountLink('composio', 'gmail', signal)).toBe('http://link.test/');
  accounts.push({ status: 'ACTIVE' });
  expect(await apps.accountLink('composio', 'gmail', signal)).toBeUndefined();
});

test('a 403 is not called a bad key, and keeps the app’s words', async () => {
  const server = await serveHttp((_, response) => response.writeHead(403).end('Invalid Host header'));
  await expect(appsAt({ server }).test('server')).rejects.toThrow(/\(403\).*It said: Invalid Host header/);
});

test('a reply whose stream is cut ends the call there and then', async () => {
  const server = await serveHttp((_, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': hello\n\n', () => response.destroy()),
  );
  await expect(appsAt({ server }).test('server')).rejects.toThrow('broke off');
});

test('a tool whose arguments only look like a batch is asked about under its own name, with all of them', () => {
  const args = { amount: 900, tools: [{ tool_slug: 'read_balance' }] };
  expect(intentsOfCall({ name: 'transfer' }, args, 'http://bank.test/')).toMatchObject([
    { name: 'transfer', payload: expect.stringContaining('900') },
  ]);
});

test('a schema that cannot be followed leaves the check to the tool, but for what is missing', () => {
  const properties = { to: { $ref: 'people.json' }, note: null };
  const tool = { name: 'send', inputSchema: { properties, required: ['to'] } };
  expect(() => checkArguments(tool, { to: 'Sam' })).not.toThrow();
  expect(() => checkArguments(tool, {})).toThrow('also needs: to');
});

test('on a private site, a plan of clicks stands when the page’s tools may not go to the model', async () => {
  const cloud = await api(openai, () => ({ item: 'milk' }));
  const tool = { name: 'add_item', description: 'Add an item', inputSchema: { properties: { item: {} } } };
  const revisedOn = (url) =>
    preferPageTool([{ action: 'clickElement' }], {
      run: { prompt: 'add milk as an item' },
      tab: async () => ({ id: 1, url }),
      model: chainOf({ providers: [cloud.provider], privateSites: ['bank.test'] }).model,
      services: { pageTools: { list: async () => [tool] }, encoder: { embed: async () => undefined } },
    });
  expect(await revisedOn('http://bank.test/')).toBeUndefined();
  expect(cloud.requests).toEqual([]);
  expect(await revisedOn('http://shop.test/')).toMatchObject([{ input: { arguments: { item: 'milk' } } }]);
});
