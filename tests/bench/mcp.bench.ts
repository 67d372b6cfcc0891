// Deckhand's MCP server beside @playwright/mcp. Both get the same calls, each in its own words and with its own search.
// Tokens are the tool definitions once, plus every call and reply. The peer's snapshot files are never read or counted.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'gpt-tokenizer';
import { CLI, connectMcp, createWorkspace, refOf } from '../support/bridge';
import { quietFlags } from '../support/launch';
import { installPeer } from '../support/peers';
import { startSites } from '../support/sites';
import { PAGES, TASKS } from './mcp/tasks';
import { flag, median, reportRatio, timeMs } from './measure';

const PEER_VERSION = '0.0.86';
const SITE = 'http://shop.test';
const ON_ELEMENT = ['click', 'type', 'submit', 'select'];

const deckhand = {
  args: () => [CLI, 'mcp', '--headless'],
  go: (path) => ['browser', { action: 'navigate', url: SITE + path }],
  back: () => ['browser', { action: 'back' }],
  look: () => ['browser_snapshot', {}],
  find: (query) => ['browser_snapshot', { query }],
  click: (ref) => ['browser_click', { ref }],
  type: (ref, text) => ['browser_type', { ref, text }],
  submit: (ref, text) => ['browser_type', { ref, text, submit: true }],
  select: (ref, text) => ['browser', { action: 'select', ref, text }],
  wait: (text) => ['browser', { action: 'wait', text }],
  evaluate: (code) => ['browser', { action: 'evaluate', code }],
};

const playwright = {
  args(workspace, sites) {
    const launchOptions = {
      executablePath: process.env.CHROME_PATH,
      args: quietFlags(sites),
      chromiumSandbox: process.getuid?.() !== 0,
    };
    const config = join(workspace.root, 'playwright.json');
    writeFileSync(
      config,
      JSON.stringify({ browser: { browserName: 'chromium', userDataDir: workspace.home, launchOptions } }),
    );
    return [join(installPeer('@playwright/mcp', PEER_VERSION), 'cli.js'), '--headless', '--config', config];
  },
  go: (path) => ['browser_navigate', { url: SITE + path }],
  back: () => ['browser_navigate_back', {}],
  look: () => ['browser_snapshot', {}],
  find: (text) => ['browser_find', { text }],
  click: (target) => ['browser_click', { target }],
  type: (target, text) => ['browser_type', { target, text }],
  submit: (target, text) => ['browser_type', { target, text, submit: true }],
  select: (target, text) => ['browser_select_option', { target, values: [text] }],
  wait: (text) => ['browser_wait_for', { text }],
  evaluate: (code) => ['browser_evaluate', { function: `() => ${code}` }],
};

const tokensIn = (value) => encode(typeof value === 'string' ? value : JSON.stringify(value)).length;

/** Resolves with all that was said, which is counted later so that counting is not timed. */
async function perform(server, agent, sites, [name, { steps, proof, request }], spent) {
  const said = [];
  let [snapshot, last] = ['', ''];
  for (const [verb, first, ...rest] of steps) {
    const [tool, input] = server[verb](ON_ELEMENT.includes(verb) ? refOf(snapshot, first) : first, ...rest);
    const started = performance.now();
    const { text, isError } = await agent.call(tool, input);
    spent[verb] = (spent[verb] ?? 0) + performance.now() - started;
    assert.ok(!isError, `${name}: ${tool}: ${text}`);
    said.push({ tool, input }, (last = text));
    if (verb === 'look') snapshot = text;
  }
  assert.ok(last.includes(proof), `${name}: "${proof}" is not in:\n${last}`);
  assert.ok(!request || sites.requests.some(({ url }) => url === SITE + request), `${name}: ${request} never arrived`);
  return said;
}

async function measure(server) {
  const sites = await startSites();
  for (const [path, html] of Object.entries(PAGES)) sites.add(SITE + path, html);
  const workspace = await createWorkspace(quietFlags(sites));
  const args = server.args(workspace, sites);
  const said = [];
  const spent = {};
  let agent;
  try {
    const startMs = await timeMs(async () => {
      agent = await connectMcp({ args, env: workspace.env, cwd: workspace.folder });
      await agent.call(...server.go('/blank'));
    });
    const tasksMs = await timeMs(async () => {
      for (const task of Object.entries(TASKS)) said.push(...(await perform(server, agent, sites, task, spent)));
    });
    const { tools } = await agent.client.listTools();
    const definitions = tokensIn(
      tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    );
    const calls = said.reduce((sum, each) => sum + tokensIn(each), 0);
    return { ...spent, definitions, calls, tokens: definitions + calls, startMs, tasksMs, totalMs: startMs + tasksMs };
  } finally {
    await agent?.client.close();
    sites.close();
    await workspace.close();
  }
}

export default async function mcp(args) {
  const rounds = [];
  for (let left = Number(flag(args, 'rounds') ?? 3); left > 0; left--)
    rounds.push([await measure(deckhand), await measure(playwright)]);
  const report = (what, key, options) =>
    reportRatio(what, ...[0, 1].map((side) => median(rounds.map((round) => round[side][key]))), options);
  console.log(
    `Deckhand / @playwright/mcp ${PEER_VERSION}, ten scripted tasks, median of ${rounds.length}, o200k tokens`,
  );
  report('Tool definitions', 'definitions', { unit: 'tokens' });
  report('Calls and replies', 'calls', { unit: 'tokens' });
  report('All tokens', 'tokens', { unit: 'tokens', atMost: 0.333 });
  report('Start to first page', 'startMs');
  report('Ten tasks', 'tasksMs');
  for (const verb of Object.keys(deckhand).slice(1)) report(`  ${verb}`, verb);
  report('All time', 'totalMs', { atMost: 1 });
}
