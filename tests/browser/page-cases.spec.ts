import { workOn } from '../support/page-work';
import { expect, test } from './fixtures';

const attachedTabs = ({ panel }) =>
  panel.evaluate(async () => {
    const tabs = await chrome.tabs.query({ url: 'http://*/*' });
    const replies = tabs.map(({ id: tabId }) => chrome.debugger.sendCommand({ tabId }, 'Page.getFrameTree'));
    return (await Promise.allSettled(replies)).filter(({ status }) => status === 'fulfilled').length;
  });

test('what is far away is reached, and what is covered, locked or missing is left alone', async ({
  deckhand,
  sites,
}) => {
  const { page, done, refused } = await workOn(
    { deckhand, sites },
    `<header style="position: fixed; inset: 0 0 auto; height: 120px; background: white">Shop</header>
    <div style="height: 3000px"></div><a href="#far">Far link</a>
    <label>Order <input readonly value="A-1"></label> <label>Code <input disabled value="B-2"></label>
    <label>Short <input maxlength="3" value="abc"></label> <label>Stubborn <input oninput="value = ''"></label>
    <button onclick="layer.hidden = false">Subscribe</button><div style="height: 3000px"></div>
    <div id="layer" hidden style="position: fixed; inset: 0; background: #0008">We value your privacy</div>
    <script>clicks = 0; addEventListener('pointerdown', () => clicks++, true)</script>`,
  );
  await done('click Far link');
  expect(page.url()).toBe('http://shop.test/#far');
  await page.evaluate(() => document.querySelector('button').scrollIntoView());
  await done('click Subscribe');
  expect(await refused('click Subscribe')).toContain('covered by "We value your privacy"');
  await page.evaluate(() => (window.layer.hidden = true));
  expect(await refused('click Zeppelin')).toContain('Zeppelin');
  expect(await page.evaluate('clicks')).toBe(2);

  expect(await refused('type X into Order')).toContain('read-only');
  expect(await refused('type X into Code')).toContain('disabled');
  expect(await refused('type wxyz into Short')).toContain('at most 3');
  expect(await refused('type wxyz into Stubborn')).toContain('did not keep');
  expect(await page.locator('input').evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    'A-1',
    'B-2',
    'abc',
    '',
  ]);
  await expect.poll(() => attachedTabs(deckhand)).toBe(0);
});

test('pickers, a self-kept editor, a slider and a drop-down of divs take values', async ({ deckhand, sites }) => {
  const { page, done, refused } = await workOn(
    { deckhand, sites },
    `<label>Day <input type="date"></label><label>Hour <input type="time"></label>
    <label>Volume <input type="range" max="10"></label><label>Paint <input type="color"></label>
    <div id="editor" contenteditable aria-label="Story">Old words</div>
    <div id="heat" role="slider" tabindex="0" aria-label="Heat" aria-valuenow="2">o</div>
    <label>Knot <input list="knots"></label><datalist id="knots"><option value="Bowline"></datalist>
    <div id="fruit" style="cursor: pointer">Fruit</div><p>Plum</p>
    <script>
      state = { changed: [], story: 'Old words', fruit: [] };
      addEventListener('change', ({ target }) => state.changed.push(target.value));
      editor.addEventListener('input', () => (state.story = editor.textContent));
      heat.onkeydown = ({ key }) => (heat.ariaValueNow -= key === 'ArrowUp' ? -1 : 1);
      fruit.addEventListener('click', () => {
        const list = document.body.appendChild(document.createElement('div'));
        list.style = 'height: 40px; overflow: auto';
        list.innerHTML = '<div>Apple</div><div>Pineapple</div><div>Pear</div><div>Plum</div>';
        list.addEventListener('click', ({ target }) => {
          state.fruit.push(target.textContent);
          fruit.textContent = 'Fruit: ' + target.textContent;
          list.remove();
        });
      });
    </script>`,
  );
  await done('set Day to "5 March 2031" and Hour to 3:30pm and Volume to 7 and Paint to teal and Heat to 5');
  await done('type "New words" into Story; select Apple in Fruit; select Plum in Fruit; select bowline in Knot');
  expect(await refused('set Day to someday')).toContain('cannot hold');
  expect(await refused('set Volume to 11')).toContain('max 10');
  expect(await page.evaluate('state')).toEqual({
    changed: ['2031-03-05', '15:30', '7', '#008080', 'Bowline'],
    story: 'New words',
    fruit: ['Apple', 'Plum'],
  });
  await expect(page.locator('#heat')).toHaveAttribute('aria-valuenow', '5');
});

test('an inner list scrolls when the page cannot, and its end is reported', async ({ deckhand, sites }) => {
  const { page, done } = await workOn(
    { deckhand, sites },
    `<body style="overflow: hidden; height: 3000px"><a href="#pricing">Pricing</a>
    <div id="list" style="height: 200px; overflow: auto"><p style="height: 600px"></p><h2>Pricing</h2></div>`,
  );
  expect(await done('scroll down')).toBe('Scrolled 160 pixels.');
  expect(await done('scroll to the bottom')).toContain('reached the end');
  expect(await done('scroll down')).toContain('already the end');
  await done('scroll to the top');
  await expect(page.locator('h2')).not.toBeInViewport();
  await done('scroll to Pricing');
  await expect(page.locator('h2')).toBeInViewport();
});

for (const trustedInput of [true, false]) {
  test(`a link opens exactly one tab, which the run follows (trusted: ${trustedInput})`, async ({
    deckhand,
    sites,
  }) => {
    await deckhand.settings({ trustedInput });
    sites.add('http://help.test/', '<label>Topic <input oninput="document.title = value"></label>');
    const { done } = await workOn(
      { deckhand, sites },
      '<title>Shop</title><a href="http://help.test/" target="_blank">Help</a>',
    );
    expect(await done('click Help, then type knots into Topic')).toContain('opened help.test in a new tab');
    await expect.poll(async () => (await deckhand.tabs()).map(({ title }) => title)).toEqual(['Shop', 'knots']);
  });
}

const DIALOGS = `<button onclick="out.textContent += confirm('Really start over?') + ' '">New game</button>
  <button onclick="alert('Saved twice')">Note</button>
  <button onclick="out.textContent += prompt('Name?')">Rename</button><p id="out"></p>`;

test('the user decides a confirm, an alert is read out, and Stop works', async ({ deckhand, sites }) => {
  const { page, done } = await workOn({ deckhand, sites }, DIALOGS);
  const asked = await deckhand.run('click New game');
  expect(asked.question.details).toEqual(['Really start over?']);
  expect((await deckhand.answer(asked, 'allow')).state).toBe('done');
  expect((await deckhand.answer(await deckhand.run('click New game'), 'deny')).state).toBe('stopped');
  const { id: runId } = await deckhand.run('click New game');
  await deckhand.call('run.stop', { runId });
  expect(await done('click Note')).toContain('The page said: "Saved twice"');
  await done('click Rename, then answer the prompt with "Ada"');
  await expect(page.locator('#out')).toHaveText('true false false Ada');
});

test('without the debugger, a dialog is still shown and does not hang the run', async ({ deckhand, sites }) => {
  await deckhand.settings({ trustedInput: false });
  const { page, done } = await workOn({ deckhand, sites }, DIALOGS);
  expect(await done('click Note')).toContain('The page said: "Saved twice"');
  const opening = page.waitForEvent('dialog');
  const runId = await deckhand.call('run.start', { chatId: deckhand.chatId, prompt: 'click New game' });
  await expect.poll(async () => (await deckhand.stored('runs', runId)).status).toContain('Really start over?');
  await (await opening).accept();
  expect((await deckhand.settled(runId)).state).toBe('done');
  expect(await page.evaluate('out.textContent + confirm')).toBe('true function confirm() { [native code] }');
});

test('frames and closed shadow roots are worked in, and a password stays out of what is stored', async ({
  deckhand,
  sites,
}) => {
  sites.add(
    'http://menu.test/',
    `<div id="host"></div><script>
      const root = host.attachShadow({ mode: 'closed' });
      root.innerHTML = '<div role="menu"><div role="menuitem">Rigging</div></div>';
      root.firstChild.onclick = ({ target, isTrusted }) => top.postMessage(target.textContent + ' ' + isTrusted, '*');
    </script>`,
  );
  sites.add(
    'http://login.test/',
    `<label>Word <input type="password" oninput="top.postMessage(value, '*')"></label>
    <div style="height: 400px"></div><iframe src="http://menu.test/"></iframe>`,
  );
  const { page, done } = await workOn(
    { deckhand, sites },
    `<div style="height: 1500px"></div><iframe src="http://login.test/" style="padding: 20px; scale: 0.8"></iframe>
    <button onclick="document.title = last">Go</button><p id="out"></p>
    <script>onmessage = ({ data }) => (out.title = last = data)</script>`,
  );
  await done('type swordfish into Word, then click Go');
  await expect(page).toHaveTitle('swordfish');
  expect(JSON.stringify([await deckhand.stored('runs'), await deckhand.stored('chats')])).not.toContain('swordfish');
  await done('click Rigging');
  expect(await page.evaluate('last')).toBe('Rigging true');
});

test('a run waits for what its last step brings, but not for a clock', async ({ deckhand, sites }) => {
  const { page, done, refused } = await workOn(
    { deckhand, sites },
    `<time id="clock">0</time><button id="more">More</button><button>Inert</button><script>
      setInterval(() => (clock.textContent = Date.now()), 300);
      more.onclick = () => {
        more.textContent = 'Loading';
        setTimeout(() => (more.outerHTML = '<button onclick="setTimeout(() => (outerHTML = \\'Finished\\'), 200)">Late</button>'), 600);
      };</script>`,
  );
  expect((await deckhand.run('click Inert')).steps[0].unverified).toBe(true);
  await done('click More, then click Late, then wait for Finished');
  await expect(page.locator('body')).toContainText('Finished');
  expect(await refused([{ action: 'waitFor', input: { text: 'Never', timeoutMs: 200 } }])).toContain('did not appear');
});

test('a run follows its tab to another window, and stops when the tab closes or the bar is cancelled', async ({
  deckhand,
  sites,
}) => {
  const { page } = await workOn({ deckhand, sites }, '<button onclick="document.title += 1">Add</button>');
  const [{ id: tabId }] = await deckhand.tabs();
  const interrupt = async (act) => {
    const prompt = 'click Add, then wait for Ready, then click Add';
    const runId = await deckhand.call('run.start', { chatId: deckhand.chatId, prompt, tabId });
    await expect.poll(async () => (await deckhand.stored('runs', runId)).steps[1]?.state).toBe('acting');
    await act();
    return deckhand.settled(runId);
  };
  const cancel = (tabId) => chrome.debugger.onDetach.dispatch({ tabId }, 'canceled_by_user');
  const moved = await interrupt(async () => {
    await deckhand.panel.evaluate((tabId) => chrome.windows.create({ tabId }), tabId);
    await page.evaluate(() => document.body.append('Ready'));
  });
  expect([moved.state, await page.title()]).toEqual(['done', '11']);
  await page.reload();
  expect((await interrupt(() => deckhand.worker.evaluate(cancel, tabId))).state).toBe('stopped');
  expect((await interrupt(() => page.close())).failure.code).toBe('tab-closed');
});

test('an attached file is uploaded, a picture is taken, and a protected page is refused', async ({
  deckhand,
  sites,
}) => {
  const { page, done, refused } = await workOn(
    { deckhand, sites },
    `<p><input type="file" id="pick" hidden onchange="files[0].text().then((words) => (document.title = words))">
    <button onclick="pick.click()">Resume</button></p><h1 style="width: 200px; height: 50px; margin-top: 2000px">Chart</h1>`,
  );
  expect(await refused('upload the file to Resume')).toContain('Attach a file');
  await deckhand.panel
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from('Able seaman') });
  await expect(deckhand.panel.getByText('cv.txt')).toBeVisible();
  const turn = await deckhand.say('upload the file to Resume');
  await turn.getByRole('button', { name: 'Allow', exact: true }).click();
  await expect(page).toHaveTitle('Able seaman');

  await expect(turn).toHaveAttribute('data-run-state', 'done');

  await page.evaluate(() => {
    const onchange = ({ target }) => (document.title = `Made on click: ${target.files[0].name}`);
    const onclick = () => Object.assign(document.createElement('input'), { type: 'file', onchange }).click();
    document.querySelector('p').replaceChildren(Object.assign(document.createElement('button'), { onclick }));
    document.querySelector('button').textContent = 'Add a document';
  });
  const again = await deckhand.say('upload the file to Add a document');
  await again.getByRole('button', { name: 'Allow', exact: true }).click();
  await expect(page).toHaveTitle('Made on click: cv.txt');
  await expect(again).toHaveAttribute('data-run-state', 'done');

  const shot = await deckhand.say('take a screenshot of Chart');
  await expect(shot).toContainText('Took a screenshot');
  const picture = shot.getByRole('img', { name: /Screenshot of/ });
  await expect.poll(() => picture.evaluate((image) => [image.naturalWidth, image.naturalHeight])).toEqual([200, 50]);
  const code = 'document.title = await Promise.resolve("ran"); return 1';
  await deckhand.answer(await deckhand.run([{ action: 'evaluate', input: { code } }]), 'allow');
  await expect(page).toHaveTitle('ran');

  await page.goto('chrome://version');
  expect(await refused('click Resume')).toContain('does not let extensions');
  await done('go back');
  await expect(page).toHaveURL('http://shop.test/');
});
