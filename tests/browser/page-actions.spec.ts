import { workOn } from '../support/page-work';
import { expect, test } from './fixtures';

const FORM = `<form action="/sent">
  <label>Name <input name="name" value="old"></label>
  <table><tr><td>City:</td><td><input name="city"></td></tr></table>
  <label>Country <select name="country"><option>Peru<option value="pl">Poland<option disabled>Narnia</select></label>
  <label>Toppings <select name="top" multiple><option>Ham<option>Egg<option>Corn</select></label>
  <input type="checkbox" name="news" id="news" hidden><label for="news">Newsletter</label>
  <fieldset><legend>Size</legend><input type="radio" name="size" value="s"> Small <input type="radio" name="size" value="l"> Large</fieldset>
  <label>Notes <textarea name="notes"></textarea></label>
  <label>Email <input name="email" type="email" required></label>
  <button>Continue</button></form>`;

const POINTER = `<style>#menu + ul { display: none } #menu:hover + ul { display: block } div[id] { padding: 12px }</style>
  <div id="menu" onmouseenter="log('hover')">Products</div><ul><li>Boats</li></ul>
  <button ondblclick="log('double')" oncontextmenu="log('context'); return false">Report</button>
  <button>Inert</button>
  <span id="old">Archive</span> <img src="/icons/star-empty.png" width="16" height="16" style="cursor: pointer" onclick="log('star')">
  <div id="apples" draggable="true" ondragstart="event.dataTransfer.setData('text', 'apples')">Apples</div>
  <div id="basket" ondragover="return false" ondrop="log(event.dataTransfer.getData('text'))">Basket</div>
  <a href="/next">Next page</a><p id="out"></p>
  <script>const log = (word) => (out.textContent += word + ' '); old.addEventListener('click', () => log('listener'))</script>`;

for (const trustedInput of [true, false]) {
  const input = trustedInput ? 'trusted' : 'synthetic';

  test(`a form is filled in and sent with ${input} input`, async ({ deckhand, sites }) => {
    await deckhand.settings({ trustedInput });
    const { page, done, refused } = await workOn({ deckhand, sites }, FORM);
    await done(
      'type "Zoë O\'Neil" into Name and Paris into City, then select poland in Country, then check Newsletter',
    );
    await done('select Large in Size then select "Ham, Corn" in Toppings then type "one\ntwo" into Notes');
    expect(await refused('select Chile in Country')).toContain('It has: Peru, Poland, Narnia');
    expect(await refused('select Narnia in Country')).toContain('disabled');
    expect(await refused('submit the form')).toContain('refused to send the form. Email');
    await done('type zoe@example.com into Email and press Enter');
    expect([...new URL(page.url()).searchParams].join(' ')).toBe(
      "name,Zoë O'Neil city,Paris country,pl top,Ham top,Corn news,on size,l notes,one\r\ntwo email,zoe@example.com",
    );
  });

  test(`the pointer hovers, clicks, drags and travels with ${input} input`, async ({ deckhand, sites }) => {
    await deckhand.settings({ trustedInput });
    const { page, done } = await workOn({ deckhand, sites }, POINTER);
    await done(
      'hover Products; double-click Report; right-click Report; click Archive; click star; drag Apples to Basket',
    );
    await expect(page.locator('#out')).toHaveText('hover double context listener star apples');

    const [inert] = (await deckhand.run('click Inert')).steps;
    expect(inert).toMatchObject({ unverified: true, outcome: expect.stringContaining('Nothing on the page changed') });

    expect(await done('click Next page')).toContain('now at shop.test/next');
    await done('go back');
    expect(page.url()).toBe('http://shop.test/');
    await done('go forward');
    expect(page.url()).toBe('http://shop.test/next');
  });
}

test('a mask may punctuate a value, but one that changes a number is reported', async ({ deckhand, sites }) => {
  const { done } = await workOn(
    { deckhand, sites },
    `<input aria-label="Phone" onchange="value = value.replace(/(...)(?=.)/, '($1) ')">
    <input aria-label="Amount" oninput="value = value.replace(/\\D/g, '')">`,
  );
  expect(await done('type 5550142 into Phone')).toContain('(555) 0142');
  for (const amount of ['12.50', '-7']) {
    const [step] = (await deckhand.run(`type "${amount}" into Amount`)).steps;
    expect(step).toMatchObject({ unverified: true, outcome: expect.stringContaining(amount.replace(/\D/, '')) });
  }
});
