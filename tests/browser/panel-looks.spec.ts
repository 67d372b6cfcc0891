import { violationsInEveryTheme } from '../support/accessibility';
import { chatOf } from '../support/chats';
import { button, messageBox, openChat, seed, showView } from '../support/panel';
import { expect, test } from './fixtures';

const step = (id, state, more) => ({ id, state, action: 'waitMs', input: {}, label: `Step ${id}`, ...more });
const skipped = [{ model: 'Gemini Nano', reason: 'It is not on this device.' }];
const EVERY_KIND_OF_TURN = [
  {
    prompt: 'explain',
    original: 'splain',
    reply: '## Title\n\n[Link](https://a.test/) `code`\n\n> Quote\n\n| A |\n|-|\n| 1 |\n\n```\nx\n```',
  },
  {
    prompt: 'buy it',
    state: 'failed',
    steps: [
      step('a', 'done'),
      step('b', 'done', { unverified: true, parentId: 'a' }),
      step('c', 'failed'),
      step('d', 'pending'),
    ],
    failure: { message: 'There is no Buy button.', code: 'no-model' },
    modelCalls: [
      { purpose: 'plan', provider: 'openai', model: 'm', onDevice: false, inputTokens: 9, outputTokens: 1, skipped },
    ],
  },
];

test('no view has an axe violation in any theme, or overflows 360 px in large text', async ({ deckhand }) => {
  const panel = await deckhand.context.newPage();
  // Tall enough for all of Settings: axe does not judge colours that are scrolled out of sight.
  await panel.setViewportSize({ width: 360, height: 7000 });
  await deckhand.settings({ textSize: 'large' });
  await panel.goto(deckhand.panelUrl);
  async function check(landmark) {
    await landmark.first().waitFor();
    expect.soft(await violationsInEveryTheme(panel)).toEqual([]);
    const overflowing = await panel.evaluate(() =>
      [...document.querySelectorAll('html, .overflow-y-auto')]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.className),
    );
    expect.soft(overflowing).toEqual([]);
  }

  await check(button(panel, 'Got it'));
  await seed(deckhand, {
    chats: [chatOf('a', 'Everything', EVERY_KIND_OF_TURN)],
    memories: ['I take my tea black'],
    routines: [{ name: 'Morning', steps: [{ action: 'openTab', input: { url: 'https://a.test/' } }] }],
    settings: { blockedSites: ['bank.test'] },
  });
  await openChat(panel, 'Everything');
  await deckhand.open('http://a.test/');
  await panel.bringToFront();
  await deckhand.run([{ action: 'evaluate', input: { code: '1' } }], { chatId: 'a' });
  await button(panel, 'Allow').waitFor();
  await messageBox(panel).fill('/g');
  await panel.getByRole('listbox').waitFor();
  await check(panel.getByRole('table'));
  for (const [view, words] of Object.entries({
    Recent: 'Everything',
    Routines: 'Morning',
    Memory: 'tea black',
    Settings: 'Debug log',
  })) {
    await showView(panel, view);
    await check(panel.getByText(words));
  }
});

test("the theme is the system's until one is chosen", async ({ deckhand: { panel } }) => {
  const html = panel.locator('html');
  await panel.emulateMedia({ colorScheme: 'dark' });
  await expect(html).toHaveCSS('color-scheme', 'dark');
  await showView(panel, 'Settings');
  await panel.getByRole('radio', { name: 'System' }).press('ArrowRight');
  await expect(html).toHaveCSS('color-scheme', 'light');
  await panel.emulateMedia({ colorScheme: 'light' });
});
