import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { launchBrowser } from '../../src/bridge/launcher/launch';
import { eventually, workerTarget } from '../../src/bridge/launcher/worker-target';
import { quietFlags } from '../support/launch';
import { expect, test } from './bridge-fixtures';

test('deckhand run keeps imported settings, and pays only with --yes', async ({ workspace, sites }) => {
  sites.add(
    'http://shop.test/',
    '<title>Shop</title><form method="post" action="/paid"><button>Pay now</button></form>',
  );
  const backup = { format: 'deckhand', version: 1, settings: { blockedSites: ['blocked.test'] } };
  writeFileSync(join(workspace.folder, 'backup.json'), JSON.stringify(backup));
  const payments = () => sites.requests.filter(({ method }) => method === 'POST');
  const prompt = 'open http://shop.test, then click Pay now';

  const asked = await workspace.cli(['run', '--headless', '--json', '--settings', 'backup.json', prompt]);
  expect(asked.code).toBe(3);
  expect(JSON.parse(asked.stdout)).toMatchObject({
    ok: false,
    outcome: 'failed',
    steps: [
      { action: 'openTab', state: 'done' },
      { action: 'clickElement', state: 'failed' },
    ],
    error: { code: 'needs-answer', message: expect.stringContaining('--yes') },
  });
  expect(payments()).toEqual([]);

  const approved = await workspace.cli(['run', '--headless', '--yes', `${prompt}, then open http://blocked.test`]);
  expect(approved).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^✓ Open shop\.test.*\n✓ Click/),
    stderr: expect.stringContaining('blocked.test'),
  });
  expect(payments()).toHaveLength(1);

  const paid = await workspace.cli(['run', '--headless', '--yes', '--json', prompt]);
  expect([paid.code, JSON.parse(paid.stdout)]).toMatchObject([
    0,
    { ok: true, outcome: 'confirmed', evidence: expect.stringContaining('POST /paid') },
  ]);
});

test('bad usage, a missing browser and a locked profile each have an exit code and a next step', async ({
  workspace,
}) => {
  const locked = join(workspace.root, 'locked');
  mkdirSync(locked);
  symlinkSync(`${hostname()}-${process.pid}`, join(locked, 'SingletonLock'));
  const cases = [
    [['run', '--help'], 0, '--routine NAME'],
    [['run'], 2, 'Say what to do'],
    [['run', '--nonsense', 'list tabs'], 2, 'deckhand run --help'],
    [['run', '--settings', 'absent.json', 'list tabs'], 2, 'absent.json cannot be read'],
    [['run', '--profile', locked, 'list tabs'], 4, 'name another folder with --profile'],
    [['run', 'list tabs'], 4, 'CHROME_PATH is', { CHROME_PATH: join(workspace.root, 'no-chrome') }],
    [['run', '--attach', 'list tabs'], 4, 'deckhand pair'],
  ];
  for (const [args, code, words, env] of cases) {
    const { stdout, stderr, ...result } = await workspace.cli(args, env);
    expect({ ...result, output: stdout + stderr }).toEqual({ code, output: expect.stringContaining(words) });
  }
});

test('a profile runs the new code after a rebuild, and keeps its data', async ({ workspace }) => {
  const extension = workspace.folder;
  async function launchBuild(name) {
    const manifest = {
      manifest_version: 3,
      name: 'Sample',
      version: '1',
      permissions: ['storage'],
      background: { service_worker: 'worker.js' },
    };
    writeFileSync(join(extension, 'manifest.json'), JSON.stringify(manifest));
    writeFileSync(join(extension, 'worker.js'), `self.build = '${name}'`);
    const { devTools, extensionId, close } = await launchBrowser({
      profile: workspace.home,
      extension,
      headless: true,
      args: [...quietFlags(), 'about:blank'],
    });
    // A worker that has only just started may be replaced, or have its first calls dropped, so each look starts afresh.
    const expression =
      'self.build && chrome.storage.local.set({ [self.build]: true }).then(() => chrome.storage.local.get())';
    async function stored() {
      const targetId = await workerTarget(devTools, extensionId);
      const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: true });
      const probe = { expression, awaitPromise: true, returnByValue: true };
      const { result, exceptionDetails } = await devTools.send('Runtime.evaluate', probe, sessionId);
      await devTools.send('Target.detachFromTarget', { sessionId });
      return !exceptionDetails && result.value;
    }
    return eventually(() => stored().catch(() => undefined)).finally(close);
  }
  await launchBuild('first');
  expect(await launchBuild('second')).toEqual({ first: true, second: true });
});
