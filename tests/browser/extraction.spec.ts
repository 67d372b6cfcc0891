import { readFileSync } from 'node:fs';
import { endlessFeed, numberedPages, partsOf, virtualGrid } from '../support/lists';
import { expect, test } from './fixtures';

const tableOf = (run) => run.replies.find(({ card }) => card?.kind === 'dataset')?.card.data ?? run.failure;

test('a table comes out as the page has it, and as a CSV file that a spreadsheet leaves alone', async ({
  deckhand,
  sites,
}) => {
  const html = `<title>Accounts</title>
    <h2>Staff</h2><div role="table">
      <div role="row"><span role="columnheader">Who</span></div><div role="row"><span role="cell">Ada</span></div></div>
    <table><caption>Sales</caption>
      <thead><tr><th rowspan="2">City</th><th colspan="2">2025</th></tr><tr><th>Q1</th><th>Q2</th></tr></thead>
      <tr><td rowspan="2">Łódź</td><td>=1+1</td><td>-4.5</td></tr>
      <tr><td>a, "b"</td><td>7<span hidden>000</span></td></tr>
      <tr hidden><td>Nowhere</td></tr></table>`;
  await deckhand.open(sites.add('http://accounts.test/', html));
  const turn = await deckhand.say('extract the table');
  await expect(turn.getByRole('columnheader')).toHaveText(['City', '2025 Q1', '2025 Q2']);
  const downloading = deckhand.panel.waitForEvent('download');
  await turn.getByRole('button', { name: 'Download CSV' }).click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('Sales.csv');
  expect(readFileSync(await file.path(), 'utf8')).toBe(
    `\ufeffCity,2025 Q1,2025 Q2\r\nŁódź,'=1+1,-4.5\r\nŁódź,"a, ""b""",7\r\n`,
  );

  expect(tableOf(await deckhand.run('extract the staff table')).rows).toEqual([['Ada']]);
  expect(tableOf(await deckhand.run('extract the second table')).title).toBe('Sales');
  await deckhand.open(sites.add('http://prose.test/', '<p>Only a sentence.</p>'));
  expect(tableOf(await deckhand.run('extract the table')).code).toBe('not-found');
});

test('cards are followed across next pages and past a button that loads more', async ({
  deckhand,
  sites,
  useModel,
}) => {
  const card = (n) => `<div class="card"><h3><a href="/lamp/${n}">Lamp ${n}</a></h3>
    ${n === 3 ? '<em class="badge">New</em>' : ''}<span>€${n}0</span><p>Shade ${n}</p><button>Add to cart</button></div>`;
  const shop = (n, next) => `<title>Shop</title><nav><ul><li><a href="/a">A</a><li><a href="/b">B</a></ul></nav>
    <main>${card(n)}${card(n + 1)}</main>${next}`;
  sites.add('http://shop.test/2', shop(3, '<button disabled>Next</button>'));
  const page = await deckhand.open(sites.add('http://shop.test/1', shop(1, '<a href="/2">Next ›</a>')));

  const single = await deckhand.run('extract the products');
  expect(tableOf(single).rows[0]).toEqual(['Lamp 1', '€10', 'Shade 1', 'http://shop.test/lamp/1']);
  expect(single.steps[0].outcome).toContain('There is a next page');
  expect(tableOf(await deckhand.run('extract names and prices from all pages'))).toMatchObject({
    columns: ['Title', 'Price'],
    rows: [1, 2, 3, 4].map((n) => [`Lamp ${n}`, `€${n}0`]),
  });

  const more = `<button onclick="document.querySelector('main').append(extra.content); this.remove()">Load more</button>
    <template id="extra">${card(7)}</template>`;
  await page.goto(sites.add('http://shop.test/more', shop(5, more)));
  await useModel(() => ({ columns: ['Column 3'] }));
  expect(tableOf(await deckhand.run('extract names and descriptions from all pages')).rows).toEqual(
    [5, 6, 7].map((n) => [`Lamp ${n}`, `Shade ${n}`]),
  );
});

test('a numbered pager is followed from its first page, and rows that it loses are reported', async ({
  deckhand,
  sites,
}) => {
  const parts = partsOf(14);
  sites.add('http://parts.test/list', numberedPages(parts, 5));
  const page = await deckhand.open(
    sites.add('http://parts.test/', '<iframe src="/list?page=2" width="600" height="400"></iframe>'),
  );
  expect((await deckhand.run('extract the table')).steps[0].outcome).toMatch(/5 rows.*counts 14.*next page/);
  const whole = await deckhand.run('extract the table from all pages');
  expect(tableOf(whole).rows).toEqual(parts);
  expect(whole).toMatchObject({ outcome: 'confirmed', evidence: expect.stringContaining('counts 14 too') });

  const asked = await deckhand.run('how many parts have a stock above 30?');
  expect([asked.replies[0].text, asked.outcome]).toEqual([expect.stringContaining('**5** of 14'), 'confirmed']);

  const linked = parts.map(([name, stock], i) => [`<a href="/part/${i}">${name}</a>`, stock]);
  const slipping = (rows, number) => (number === 2 ? [linked[4], ...rows.slice(1)] : rows);
  await page.goto(sites.add('http://parts.test/unstable', numberedPages(linked, 5, slipping)));
  const short = await deckhand.run('extract the table from all pages');
  expect(tableOf(short).rows).toHaveLength(13);
  expect(short.failure).toMatchObject({
    code: 'incomplete',
    message: expect.stringMatching(/Repeats left out: 1.*14, so 1 /),
  });
});

test('a grid that draws only the visible rows, and a feed that grows, are scrolled through', async ({
  deckhand,
  sites,
}) => {
  const page = await deckhand.open(sites.add('http://parts.test/grid', virtualGrid(90)));
  await page.evaluate(() => document.querySelector('#view').scrollTo(0, 700));
  expect(tableOf(await deckhand.run('extract the table')).rows).toEqual(partsOf(90));
  expect(await page.evaluate(() => document.querySelector('#view').scrollTop)).toBe(700);

  await page.goto(sites.add('http://parts.test/feed', endlessFeed(200, 15)));
  expect((await deckhand.run('extract the parts')).steps[0].outcome).toContain('More rows load on scrolling');
  await page.reload();
  expect(tableOf(await deckhand.run('extract the parts from 4 pages')).rows).toEqual(partsOf(60));
});

test('rows that are loading are waited for, with their addresses and values from their own pages', async ({
  deckhand,
  sites,
}) => {
  const row = (name) => `<tr><td><a href="/remove/${name}">Remove</a><td><a href="/guide/${name}">${name}</a>
    <td><img src="/${name}.png" alt="">`;
  const html = `<table><tr><th colspan="3">Mountain guides<tr><th>Do<th>Guide<th>Photo
    <tbody id="rows"><tr><td colspan="3">Loading…</table>
    <script>setTimeout(() => (rows.innerHTML = \`${['Ines', 'Olek'].map(row).join('')}\`), 600)</script>`;
  const footer = '<footer>Phone: 555 0000</footer>';
  sites.add('http://guides.test/guide/Ines', `<h1>Ines Roca</h1><dl><dt>Phone<dd>555 0101</dl>${footer}`);
  sites.add(
    'http://guides.test/guide/Olek',
    `<h1>Olek Wrona</h1><label>Phone <input value="555 0102"></label>${footer}`,
  );
  await deckhand.open(sites.add('http://guides.test/', html));
  const table = tableOf(await deckhand.run('give me the guides table with links and images as a csv'));
  expect(table.title).toBe('Mountain guides');
  expect(table.columns).toEqual(['Do', 'Do URL', 'Guide', 'Guide URL', 'Photo', 'Photo image URL']);
  expect(table.rows[1].slice(2)).toEqual(['Olek', 'http://guides.test/guide/Olek', '', 'http://guides.test/Olek.png']);

  expect(tableOf(await deckhand.run("extract name and phone from each row's page")).rows).toEqual([
    ['Ines', 'Ines Roca', '555 0101'],
    ['Olek', 'Olek Wrona', '555 0102'],
  ]);
  expect(sites.requests.filter(({ url }) => url.includes('remove'))).toEqual([]);
  expect(await deckhand.tabs()).toHaveLength(1);

  sites.add('http://guides.test/guide/Olek', (_, response) => response.writeHead(500).end('<h1>Sorry</h1>'));
  const broken = await deckhand.run("extract phone from each row's page");
  expect([tableOf(broken).rows[0], broken.failure.message]).toEqual([
    ['Ines', '555 0101'],
    expect.stringContaining('1 (Olek)'),
  ]);
});
