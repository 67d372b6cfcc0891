import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DIST } from '../support/launch';
import { pagesIn, workOn } from '../support/page-work';
import { expect, test } from './fixtures';

const ADDRESS = 'http://shop.test/';
const GIF = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

const CONTROLS = {
  '<a href="/a">Plain <b>link</b></a><a>No address</a>': ['link Plain link'],
  '<span id="by">Named elsewhere</span><button aria-labelledby="by">x</button>': ['button Named elsewhere'],
  '<button><img alt="Print"></button><input type="submit">': ['button Print', 'button Submit'],
  '<label><input type="checkbox"> Agree</label>': ['checkbox Agree'],
  '<label>Password <input type="password" value="hunter2"></label>': ['textbox Password'],
  '<p>Nickname: <input></p><p><input placeholder="Search"></p>': ['textbox Nickname', 'textbox Search'],
  '<form><input name="localName" title="Local"><input name="parentElement" title="Parent"></form>': [
    'textbox Local',
    'textbox Parent',
  ],
  '<div role="switch" aria-checked="true">Dark</div>': ['switch Dark'],
  '<div contenteditable aria-label="Body"><p>Draft</p></div>': ['textbox Body'],
  '<details><summary>More</summary><a href="/b">Folded away</a></details>': ['button More'],
  [`<img src="${GIF}" width="40" height="40" usemap="#m"><map name="m"><area href="/n" alt="North" coords="0,0,20,20"></map>`]:
    ['link North'],
  '<p onclick="">Inline</p><p ng-click="go()">Framework</p>': ['clickable Inline', 'clickable Framework'],
  '<div style="cursor: pointer"><span>Pointer</span></div>': ['clickable Pointer'],
  '<div style="cursor: pointer"><button>Wrapped</button></div>': ['button Wrapped'],
  '<i class="fa fa-trash" style="cursor: pointer; padding: 8px"></i>': ['clickable trash'],
  '<div aria-label="Log" style="height: 20px; overflow: auto"><p style="height: 90px"></p></div>': ['scrollable Log'],
  '<button hidden>Hidden</button><button style="visibility: hidden">Invisible</button>': [],
  '<div><template shadowrootmode="closed"><button><slot></slot></button></template>Slotted</div>': ['button Slotted'],
  '<iframe src="http://other.test/"></iframe><iframe src="http://other.test/" hidden></iframe>': ['button Framed'],
  '<div><template shadowrootmode="closed"><iframe srcdoc="<button>Deep</button>"></iframe></template></div>': [
    'button Deep',
  ],
  '<table><tr><td>Ada<td><button>Edit</button><tr><td>Bob<td><button>Edit</button></table>': [
    'button Edit',
    'button Edit',
  ],
};

test('the index lists every kind of control in order, with names, context and no secret', async ({
  deckhand,
  sites,
}) => {
  sites.add('http://other.test/', '<button>Framed</button>');
  await workOn({ deckhand, sites }, Object.keys(CONTROLS).join('\n'));
  const ask = await pagesIn(deckhand);
  const { elements } = await ask(ADDRESS, 'index');
  expect(elements.map(({ role, name }) => `${role} ${name}`)).toEqual(Object.values(CONTROLS).flat());
  expect(new Set(elements.map(({ ref }) => ref)).size).toBe(elements.length);
  expect(elements.slice(-2).map(({ context }) => context)).toEqual(['Ada Edit', 'Bob Edit']);
  expect(elements.find(({ name }) => name === 'Password').state).toEqual({
    editable: true,
    secret: true,
    filled: true,
  });
  const text = await ask(ADDRESS, 'text');
  expect(text).toContain('Ada\tEdit\nBob\tEdit\nFramed');
  expect(JSON.stringify(elements) + text).not.toContain('hunter2');
  expect(gzipSync(readFileSync(`${DIST}/src/page/engine.js`)).length).toBeLessThan(25_000);
});

test('a number stays with its control, and passes to a redrawn one only when that is unique', async ({
  deckhand,
  sites,
}) => {
  const buttons = '<button onclick="document.title = 1">Save</button><p><button>Twin</button><button>Twin</button></p>';
  const { page, done, refused } = await workOn({ deckhand, sites }, buttons);
  const ask = await pagesIn(deckhand);
  const { pageId } = await ask(ADDRESS, 'index');
  await page.evaluate((html) => (document.body.innerHTML = `<a href="#new">New</a>${html}`), buttons);
  expect(await ask(ADDRESS, 'findText', 'Save')).toMatchObject([{ ref: 1 }]);
  expect((await ask(ADDRESS, 'index')).elements.map(({ ref }) => ref)).toEqual([4, 1, 5, 6]);
  await done('<action>click:1</action>');
  await expect(page).toHaveTitle('1');
  await refused('click:2');

  await page.reload();
  expect(await refused([{ action: 'clickElement', input: { target: { ref: 1, pageId } } }])).toContain(
    'page has changed',
  );
  await expect(page).toHaveTitle('');
});

test('the eye button shows badges that take no click, move nothing and tell how a step went', async ({
  deckhand,
  sites,
}) => {
  const { page, done, refused } = await workOn(
    { deckhand, sites },
    '<button onclick="document.title = 1">Save</button> <button disabled>Locked</button>',
  );
  const layout = () =>
    page.evaluate(() => [
      document.documentElement.scrollHeight - innerHeight,
      document.body.getBoundingClientRect().toJSON(),
    ]);
  const before = await layout();
  const eye = deckhand.panel.getByRole('button', { name: 'Show element numbers' });
  await expect(eye).toHaveAttribute('aria-pressed', 'false');
  await eye.click();
  const badges = page.locator('deckhand-badges span');
  await expect(badges).toHaveText(['1', '2']);
  expect(await layout()).toEqual(before);
  expect((await (await pagesIn(deckhand))(ADDRESS, 'index')).elements).toHaveLength(2);

  await done('click:1');
  await expect(badges.first()).toHaveCSS('background-color', 'rgb(21, 128, 61)');
  const refusal = refused('click:2');
  await expect(badges.last()).toHaveCSS('background-color', 'rgb(234, 88, 12)');
  await refusal;
  await expect(badges.last()).toHaveCSS('background-color', 'rgb(220, 38, 38)');

  await page.goto(sites.add('http://shop.test/next', '<a href="/">Home</a>'));
  await expect(badges).toHaveText(['1']);
  await eye.click();
  await expect(page.locator('deckhand-badges')).toHaveCount(0);
});
