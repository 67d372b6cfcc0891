import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeRun, describeTab } from '../src/bridge/cli/report';
import { launchBrowser } from '../src/bridge/launcher/launch';
import { linkToWorker } from '../src/bridge/launcher/worker-link';
import { UserError } from '../src/core/app/errors';
import { runInBrowser } from '../src/core/endpoints/browser-methods';
import { Peer } from '../src/link/peer';

const PAGES: Record<string, string> = {
  'news.test/': '<title>Harbour News</title><h1>Harbour News</h1>',
  'news.test/tides': '<title>Tide tables</title><h1>Tide tables</h1>',
  'shop.test/': `<title>Chandlery</title>
    <form action="/results"><label>Product <input name="product"></label><button>Find</button></form>`,
  'shop.test/results': '<title>Search results</title><h1>Search results</h1>',
  'shop.test/basket': '<title>Your basket</title><h1>Your basket</h1>',
};

const COMMANDS = [
  'open http://news.test and http://shop.test/basket and http://news.test/tides and http://news.test',
  'close duplicates',
  'open http://shop.test, then type "rope" into Product, then click Find',
  'close blank tabs, then group my tabs by site',
  'close all news tabs',
  'undo',
];

async function runCommands(peer: Peer): Promise<void> {
  const client = { id: randomUUID(), name: 'Demo' };
  for (const prompt of COMMANDS) {
    console.log(`\n> ${prompt}`);
    const { run, tabs } = await peer.call(runInBrowser, { client, prompt, approved: true });
    console.log(describeRun(run));
    if (run.state !== 'done') throw new UserError(run.failure?.message ?? 'The command was stopped.');
    console.log(['  Tabs now:', ...tabs.map((tab) => `    ${describeTab(tab)}`)].join('\n'));
  }
}

/** Runs real commands through the built extension, headless, on a throwaway profile and sample pages on loopback. */
export async function runDemo(): Promise<void> {
  const server = createServer(({ headers, url = '/' }, response) => {
    const page = PAGES[`${headers.host}${url.split('?')[0]}`];
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address() as AddressInfo;
  const profile = mkdtempSync(join(tmpdir(), 'deckhand-demo-'));
  const offline = [
    '--no-proxy-server',
    `--host-resolver-rules=MAP *.test:80 127.0.0.1:${port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ];
  const browser = await launchBrowser({ profile, headless: true, args: [...offline, 'about:blank'] });
  try {
    await runCommands(new Peer((await linkToWorker(browser)).open()));
  } finally {
    await browser.close();
    server.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
