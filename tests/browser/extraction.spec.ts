import { readFileSync } from 'node:fs';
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
