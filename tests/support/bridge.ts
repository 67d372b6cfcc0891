import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { isProfileLocked } from '../../src/bridge/launcher/profile-lock';
import { eventually } from '../../src/bridge/launcher/worker-target';
import { serveHttp } from './server';

export const CLI = resolve(import.meta.dirname, '../../dist-node/cli.js');

export async function freePort() {
  const server = await serveHttp(() => {});
  server.close();
  return server.port;
}

/** Starts a stdio MCP server under the official client. `call` resolves with the reply and its `text`. */
export async function connectMcp({ args, env, cwd, name = 'Test agent' }) {
  const client = new Client({ name, version: '1' });
  const transport = new StdioClientTransport({ command: process.execPath, args, env, cwd });
  await client.connect(transport);
  async function call(tool, input = {}, options = undefined) {
    const reply = await client.callTool({ name: tool, arguments: input }, undefined, options);
    return {
      ...reply,
      text: reply.content
        .map((part) => part.text ?? '')
        .join('\n')
        .trim(),
    };
  }
  async function expecting(isError, action, input) {
    const reply = await call('browser', { action, ...input });
    if (Boolean(reply.isError) !== isError)
      throw new Error(`${action} ${isError ? 'did not fail' : 'failed'}: ${reply.text}`);
    return reply.text;
  }
  return {
    client,
    pid: transport.pid,
    call,
    act: (action, input = {}) => expecting(false, action, input),
    refusal: (action, input = {}) => expecting(true, action, input),
  };
}

/** A throwaway home, working folder and port for the `deckhand` program. */
export async function createWorkspace(browserArgs = []) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'deckhand-bridge-')));
  const [home, folder] = [join(root, 'home'), join(root, 'project')];
  mkdirSync(folder);
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    DECKHAND_HOME: home,
    DECKHAND_BROWSER_ARGS: JSON.stringify(browserArgs),
    OPENCODE_ANNOTATION_HOST: '127.0.0.1',
    OPENCODE_ANNOTATION_PORT: String(port),
  };
  const agents = [];
  return {
    root,
    home,
    folder,
    port,
    env,
    endpoint: `http://127.0.0.1:${port}`,
    cli: (args, extraEnv = {}) =>
      new Promise((resolve) => {
        const options = { cwd: folder, env: { ...env, ...extraEnv } };
        execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, stdout, stderr }),
        );
      }),
    async mcp(flags = ['--headless'], { name, env: extraEnv } = {}) {
      agents.push(await connectMcp({ args: [CLI, 'mcp', ...flags], env: { ...env, ...extraEnv }, cwd: folder, name }));
      return agents.at(-1);
    },
    async close() {
      await Promise.all(agents.map(({ client }) => client.close()));
      // The client kills a server that is slow to go, and the browser then closes after it.
      await eventually(async () => !['profile', 'agent-profile'].some((name) => isProfileLocked(join(home, name))));
      rmSync(root, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

/** The ref on the first line of a snapshot that holds `words`. */
export function refOf(snapshot, words) {
  const line = snapshot.split('\n').find((each) => each.includes(words) && /\[(ref=)?\w*e\d+\]/.test(each));
  if (!line) throw new Error(`No element has ${words} in:\n${snapshot}`);
  return /\[(?:ref=)?(\w*e\d+)\]/.exec(line)[1];
}
