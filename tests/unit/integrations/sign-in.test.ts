import { expect, onTestFinished, test, vi } from 'vitest';
import { obtainGrant } from '../../../src/features/apps/oauth';
import { appsAt } from '../../support/connected-apps';
import { startMcpApp } from '../../support/mcp-app';
import { startOAuthApp } from '../../support/oauth-app';

const { signal } = new AbortController();
const clicking = (label) => async (page) =>
  new RegExp(`href="([^"]+)">${label}`).exec(await (await fetch(page)).text())[1];

async function tracker(open = clicking('Allow')) {
  const app = await startOAuthApp({ echo: { inputSchema: {}, run: () => `You sent ${app.issued.at(-2)}` } });
  const apps = appsAt({ Tracker: app }, open);
  return { app, apps, use: () => apps.call({ app: 'Tracker', name: 'echo' }, {}, [], signal) };
}

test('requests that find the token expired together renew it once, and never show it', async () => {
  const { app, apps, use } = await tracker();
  await apps.signIn('Tracker');
  app.accessTokens.clear();
  expect(await Promise.all([use(), use(), use()])).toEqual(Array(3).fill('You sent [secret]'));
  expect(app.issued).toHaveLength(4);
});

test('a fault while renewing keeps the sign-in, and a refusal ends it', async () => {
  const { app, apps, use } = await tracker();
  await apps.signIn('Tracker');
  app.accessTokens.clear();
  app.isDown = true;
  await expect(use()).rejects.toThrow('could not renew your sign-in just now');
  expect(await apps.isSignedIn('Tracker')).toBe(true);
  app.isDown = false;
  app.refreshTokens.clear();
  await expect(use()).rejects.toThrow('has ended. Sign in again');
  expect(await apps.isSignedIn('Tracker')).toBe(false);
});

test('an app that wants more access says so, and gets it at the next sign-in', async () => {
  const { app, apps, use } = await tracker();
  await apps.signIn('Tracker');
  app.requiredScopes.push('write');
  await expect(use()).rejects.toThrow('needs more access');
  await apps.signIn('Tracker');
  expect(await use()).toContain('You sent');
});

test.each([
  ['is denied', clicking('Deny'), /not completed/],
  ['is closed', async () => undefined, /not completed/],
  [
    'answers for another request',
    async (page) => (await clicking('Allow')(page)).replace('state=', 'state=x'),
    /did not belong/,
  ],
  [
    'answers for another server',
    async (page) => `${await clicking('Allow')(page)}&iss=https://other.test`,
    /did not belong/,
  ],
])('a sign-in that %s leaves the user signed out', async (_case, open, message) => {
  const { app, apps } = await tracker(open);
  await expect(apps.signIn('Tracker')).rejects.toThrow(message);
  expect([app.issued, await apps.isSignedIn('Tracker')]).toEqual([[], false]);
});

test('a token does not follow an app to a new address', async () => {
  const { apps } = await tracker();
  await apps.signIn('Tracker');
  const shown = new Set();
  const other = await startMcpApp({}, ({ authorization }) => void shown.add(authorization));
  onTestFinished(other.close);
  await apps.settings.update({ apps: [{ name: 'Tracker', kind: 'mcp', url: `${other.url}/mcp`, apiKey: '' }] });
  await expect(apps.test('Tracker')).rejects.toThrow('needs you to sign in');
  expect([...shown]).toEqual([undefined]);
});

test('an app with no OAuth is said to have none', async () => {
  await expect(appsAt({ Plain: await startMcpApp({}) }).signIn('Plain')).rejects.toThrow('offers no sign-in');
});

test.each(['http://accounts.test', 'https://localhost'])(
  'a remote app may not have its user sign in at %s',
  async (server) => {
    const app = { name: 'Remote', url: 'https://app.test/mcp' };
    const send = vi.fn(async () => Response.json({ resource: app.url, authorization_servers: [server] }));
    await expect(obtainGrant(app, send, { redirectUrl: () => 'https://extension.test/' })).rejects.toThrow('not safe');
    expect(send.mock.calls.filter(([url]) => url.startsWith(server))).toEqual([]);
  },
);
