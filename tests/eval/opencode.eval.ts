// The built plugin inside two real OpenCode processes, on loopback, with a scripted model.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { isProfileLocked } from '../../src/bridge/launcher/profile-lock';
import { createWorkspace, freePort } from '../support/bridge';
import { quietFlags } from '../support/launch';
import { installPeer } from '../support/peers';
import { serveHttp } from '../support/server';
import { startSites } from '../support/sites';

const VERSION = '1.19.5';
const PLUGIN = pathToFileURL(resolve(import.meta.dirname, '../..')).href;
const CALLS = [
  ['browser', { action: 'open', url: 'http://app.test/' }],
  ['browser_snapshot', {}],
  ['browser_click', { ref: 'e1' }],
  ['browser', { action: 'screenshot' }],
];
const patiently = (look) => expect.poll(look, { timeout: 60_000 });

/** Asked to browse, it makes the calls above, one a turn. To anything else it says "Done." */
async function startToolCallingModel() {
  const requests = [];
  const server = await serveHttp((_, response, raw) => {
    const body = JSON.parse(raw);
    requests.push(body);
    const made = body.messages.filter(({ role }) => role === 'tool').length;
    const [name, input] = (body.tools && raw.includes('Browse the app') && CALLS[made]) || [];
    const call = {
      index: 0,
      id: `call_${made}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    };
    const chunks = [
      { delta: name ? { role: 'assistant', tool_calls: [call] } : { role: 'assistant', content: 'Done.' } },
      { delta: {}, finish_reason: name ? 'tool_calls' : 'stop' },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const chunk of chunks) response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...chunk }] })}\n\n`);
    response.end('data: [DONE]\n\n');
  });
  return { ...server, requests };
}

function environment(workspace, home, model) {
  const config = {
    plugin: [[PLUGIN, { headless: true }]],
    model: 'local/scripted',
    enabled_providers: ['local'],
    share: 'disabled',
    provider: {
      local: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${model.url}/v1`, apiKey: 'none' },
        models: { scripted: { tool_call: true, limit: { context: 100_000, output: 1000 } } },
      },
    },
  };
  const switchedOff = ['MODELS_FETCH', 'AUTOUPDATE', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'PROJECT_CONFIG'];
  const ours = Object.entries(workspace.env).filter(([name]) =>
    /^(PATH$|CHROME_PATH$|DECKHAND_|OPENCODE_ANNOTATION_)/.test(name),
  );
  return {
    ...Object.fromEntries([...ours, ...switchedOff.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])]),
    HOME: home,
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    // It would install its plugin package into the configuration folder.
    npm_config_offline: 'true',
  };
}

async function startOpenCode(program, workspace, name, model) {
  const [home, folder, port] = [join(workspace.root, `${name}-home`), join(workspace.root, name), await freePort()];
  for (const each of [home, folder]) mkdirSync(each);
  writeFileSync(join(home, '.npmrc'), 'offline=true');
  const child = spawn(program, ['serve', '--hostname', '127.0.0.1', '--port', String(port)], {
    cwd: folder,
    env: environment(workspace, home, model),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const listening = new Promise((resolve) =>
    child.stdout.on('data', (line) => line.includes('listening') && resolve()),
  );
  await Promise.race([listening, exited]);
  async function api(path, body) {
    const init = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(`http://127.0.0.1:${port}${path}`, { ...init, signal: AbortSignal.timeout(90_000) })).json();
  }
  const parts = async (id) => (await api(`/session/${id}/message`)).flatMap((message) => message.parts);
  return { api, parts, stop: () => (child.kill('SIGKILL'), exited) };
}

async function check(workspace, model, sites, start) {
  const receiver = async (path, body) =>
    (await fetch(workspace.endpoint + path, body && { method: 'POST', body: JSON.stringify(body) })).json();
  const annotate = (instruction, sessionID) =>
    receiver('/annotations', { sessionID, annotations: [{ instruction, element: { selector: '#save' } }] });
  const heard = async (opencode, { id }) =>
    (await opencode.parts(id)).flatMap(({ text }) => text?.match(/(?<=My request: ).*/) ?? []);

  const one = await start('one');
  const first = await one.api('/session', { title: 'First' });
  await patiently(() => receiver('/status').catch(() => ({}))).toMatchObject({ sessionID: first.id });
  const two = await start('two');
  const [second, browsing] = [
    await two.api('/session', { title: 'Second' }),
    await one.api('/session', { title: 'Browsing' }),
  ];

  await one.api(`/session/${browsing.id}/message`, { parts: [{ type: 'text', text: 'Browse the app' }] });
  const results = (await one.parts(browsing.id)).filter(({ type }) => type === 'tool').map(({ state }) => state);
  expect(results).toMatchObject(CALLS.map(() => ({ status: 'completed' })));
  assert.match(results[1].output, /\[e1\] link "Save"/);
  assert.equal(results[3].attachments[0].mime, 'image/png');
  assert.ok(sites.requests.some(({ url }) => url === 'http://app.test/saved'));
  assert.ok(JSON.stringify(model.requests).includes('deckhand-annotations'));
  console.log('✓ OpenCode calls the browser tools, and is offered the skill.');

  await annotate('To the second', second.id);
  await patiently(() => heard(two, second)).toEqual(['To the second']);
  await one.api(`/session/${first.id}/message`, { parts: [{ type: 'text', text: 'Hello' }] });
  await annotate('To the last active');
  await patiently(() => heard(one, first)).toEqual(['To the last active']);
  assert.deepEqual([await heard(two, second), await heard(one, browsing)], [['To the second'], []]);
  console.log('✓ Annotations reach the chosen and the last active session, across two processes.');

  await one.stop();
  await patiently(() => receiver('/status').catch(() => ({}))).toMatchObject({ sessions: [{ id: second.id }] });
  await annotate('After the takeover');
  await patiently(() => heard(two, second)).toEqual(['To the second', 'After the takeover']);
  await patiently(() => isProfileLocked(join(workspace.home, 'agent-profile'))).toBe(false);
  console.log('✓ When the first process is killed, its browser closes and the second takes the port.');
}

export default async function opencode() {
  const program = join(installPeer('opencode-ai', VERSION), 'bin/opencode.exe');
  const [sites, model] = await Promise.all([startSites(), startToolCallingModel()]);
  sites.add('http://app.test/', '<title>App</title><a href="/saved">Save</a>');
  const workspace = await createWorkspace(quietFlags(sites));
  const started = [];
  async function start(name) {
    started.push(await startOpenCode(program, workspace, name, model));
    return started.at(-1);
  }
  console.log(`OpenCode ${VERSION}, with a scripted model.`);
  try {
    await check(workspace, model, sites, start);
  } finally {
    await Promise.all(started.map(({ stop }) => stop()));
    for (const server of [sites, model]) server.close();
    await workspace.close();
  }
}
