import { startOAuthApp } from '../support/oauth-app';
import { button, savedBy } from '../support/panel';
import { expect, test } from './fixtures';

const TOOLS = { list_issues: { inputSchema: {}, annotations: { readOnlyHint: true }, run: () => '#40 Slow page' } };

test('an app is signed in to, renewed, kept out of backups and signed out of', async ({ deckhand }) => {
  const app = await startOAuthApp(TOOLS);
  const { panel, context } = deckhand;
  await deckhand.settings({ apps: [{ name: 'Tracker', url: app.mcpUrl }] });
  const useApp = () => deckhand.run('/call Tracker list_issues');
  expect((await useApp()).failure.message).toContain('needs you to sign in');

  await panel.getByRole('tab', { name: 'Settings' }).click();
  const card = panel.getByRole('group', { name: 'Tracker' });
  async function signInWindow() {
    const opened = context.waitForEvent('page');
    await card.getByRole('button', { name: 'Sign in' }).click();
    const page = await opened;
    await page.getByRole('link', { name: 'Allow' }).waitFor();
    return page;
  }
  await (await signInWindow()).close();
  await expect(card.getByRole('alert')).toContainText('was not completed');
  // Chrome closes the window in mid-click.
  await (
    await signInWindow()
  )
    .getByRole('link', { name: 'Allow' })
    .click()
    .catch(() => undefined);
  await expect(card).toContainText('Signed in');
  expect((await useApp()).replies[0].text).toContain('#40');

  app.accessTokens.clear();
  await deckhand.killWorker();
  expect((await useApp()).replies[0].text).toContain('#40');
  expect(app.issued).toHaveLength(4);

  await panel.getByRole('switch', { name: 'Include keys' }).check();
  const { text: backup } = await savedBy(button(panel, 'Export backup'));
  const records = JSON.stringify([await deckhand.stored('runs'), await deckhand.stored('privacyLog')]);
  expect(backup).toContain(app.mcpUrl);
  for (const token of app.issued) expect(backup + records).not.toContain(token);

  await card.getByRole('button', { name: 'Sign out' }).click();
  await expect(card).not.toContainText('Signed in');
  await expect.poll(() => app.accessTokens.size + app.refreshTokens.size).toBe(0);
  expect(JSON.stringify(await deckhand.stored('meta'))).not.toContain(app.issued.at(-1));
  expect((await useApp()).failure.message).toContain('needs you to sign in');
  app.close();
});
