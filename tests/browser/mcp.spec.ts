import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isProfileLocked } from '../../src/bridge/launcher/profile-lock';
import { refOf } from '../support/bridge';
import { expect, test } from './bridge-fixtures';

const FORM = `<title>Order</title><h1>New order</h1>
  <form action="/thanks">
    <p><label>Name <input name="name" onkeydown="window.keys = (window.keys ?? 0) + 1"></label>
    <p><label>Password <input type="password" value="hunter22"></label>
    <p><label>Size <select name="size"><option>Small<option>Large</select></label>
    <p><button>Pay now</button>
  </form>
  <a href="/terms" target="_blank">Terms</a>`;

test('an MCP client reads, fills and submits a page, and each bad call says what to do', async ({
  workspace,
  sites,
}) => {
  const rows = Array.from({ length: 400 }, (_, i) => `<p>Crate ${i} weighs ${i * 3} kg <button>Ship ${i}</button>`);
  sites.add('http://shop.test/crates', `<title>Crates</title>${rows.join('')}`);
  const { client, call, act, refusal } = await workspace.mcp();
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
    ['', '_start', '_snapshot', '_click', '_type', '_task', '_annotations'].map((suffix) => `browser${suffix}`),
  );
  expect(await refusal('snapshot')).toContain('No page is open');

  expect(await act('open', { url: sites.add('http://shop.test/', FORM) })).toBe(
    'page_id: p1 "Order" http://shop.test/',
  );
  expect(await act('evaluate', { code: '[innerWidth, innerHeight]' })).toBe('[1280,720]');
  const { text: snapshot } = await call('browser_snapshot');
  expect(snapshot).toMatch(/New order\n\[e1\] textbox "Name"\n/);
  expect(snapshot).not.toContain('hunter22');
  await call('browser_type', { ref: 'e1', text: 'Ada', slowly: true });
  expect(Number(await act('evaluate', { code: 'keys' }))).toBeGreaterThanOrEqual(3);
  await act('select', { selector: 'select', text: 'Large' });

  const { content } = await call('browser', { action: 'screenshot' });
  expect(content.at(-1)).toMatchObject({ type: 'image', data: expect.stringMatching(/^iVBOR/) });
  await act('screenshot', { ref: 'e1', path: 'shots/name.png' });
  expect(readFileSync(join(workspace.folder, 'shots/name.png')).readUInt32BE(20)).toBeLessThan(100);
  expect(await refusal('snapshot', { path: '../escaped.txt' })).toContain('outside the working folder');
  expect(existsSync(join(workspace.root, 'escaped.txt'))).toBe(false);

  expect(await act('click', { ref: refOf(snapshot, '"Terms"') })).toMatch(/page_id: p2 .*\/terms/);
  await act('close');
  expect((await call('browser_click', { ref: refOf(snapshot, '"Pay now"') })).text).toContain('/thanks');
  expect(sites.requests.at(-1).url).toBe('http://shop.test/thanks?name=Ada&size=Large');
  expect(await act('back')).toContain('page_id: p1 "Order"');

  expect(await refusal('click', { ref: 'e999' })).toContain('Take a new snapshot');
  expect(await refusal('click')).toContain('needs a "ref"');
  expect(await refusal('snapshot', { page_id: 'p7' })).toMatch(/no page "p7".*\npage_id: p1/);
  expect(await refusal('navigate', { url: 'javascript:alert(1)' })).toContain('javascript:');
  expect(await refusal('evaluate', { code: 'missing.value' })).toContain('missing is not defined');

  await act('navigate', { url: 'http://shop.test/crates' });
  expect(await refusal('click', { ref: 'e1' })).toContain('Take a new snapshot');
  await act('wait');
  expect(await act('snapshot')).toMatch(/Crate 0 weighs[^]*\(Part 1 of \d\. Ask for part 2/);
  expect(await act('snapshot', { part: 2 })).not.toContain('Crate 0 weighs');
  expect(await act('snapshot', { query: 'Crate 377' })).toMatch(
    /Crate 377 weighs 1131 kg.*\n\[e\d+\] button "Ship 377"/,
  );
  await act('snapshot', { path: 'crates.txt' });
  expect(readFileSync(join(workspace.folder, 'crates.txt'), 'utf8').match(/^\[e\d+\]/gm)).toHaveLength(400);

  await act('open', { url: 'http://shop.test/', page_id: 'order' });
  const task = await call('browser_task', { prompt: 'type "Bo" into Name, then click Pay now' });
  expect(task.text).toMatch(/page_id: order .*name=Bo/);
  expect(task.text).toMatch(/^Confirmed\b/m);
  await act('navigate', { url: sites.add('http://shop.test/inert', '<button>Polish</button>') });
  const doubted = await call('browser_task', { prompt: 'click Polish' });
  expect([Boolean(doubted.isError), doubted.text]).toEqual([false, expect.stringMatching(/^Unconfirmed: /m)]);
  expect((await call('browser_task', { routine: 'no such' })).isError).toBe(true);
  expect(await refusal('open', { url: 'http://nowhere.invalid/' })).toContain('did not load');
});

test('clients on one profile share a browser but not their pages, and it closes with the last or when idle', async ({
  workspace,
  sites,
}) => {
  const profile = join(workspace.home, 'agent-profile');
  const [first, second] = await Promise.all([workspace.mcp(), workspace.mcp()]);
  await Promise.all([first.act('open', { url: 'http://one.test/' }), second.act('open', { url: 'http://two.test/' })]);
  expect(await first.act('pages')).toMatch(/^page_id: p1 .*one\.test\/ \(current\)$/);
  expect((await second.call('browser_task', { prompt: 'list tabs' })).text).not.toContain('one.test');

  process.kill(first.pid, 'SIGKILL');
  await second.act('evaluate', { code: 'document.cookie = "user=ada; max-age=600"' });
  await second.client.close();
  await expect.poll(() => isProfileLocked(profile)).toBe(false);

  const later = await workspace.mcp(['--headless', '--idle-minutes', '0.02']);
  let cookie;
  const url = sites.add('http://two.test/cookies', ({ headers }, response) => response.end((cookie = headers.cookie)));
  await later.act('open', { url });
  expect(cookie).toBe('user=ada');
  await expect.poll(() => isProfileLocked(profile)).toBe(false);
  expect(await later.refusal('snapshot')).toContain('No page is open');
});
