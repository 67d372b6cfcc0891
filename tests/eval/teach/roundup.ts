import { changed, choose, created, link, type } from './steps';

const start = '/issues/';

// Model-labelled, against the app's seed.
export default [
  {
    start,
    request: 'bump the promo codes issue up to urgent',
    async show(page) {
      await link(page, 'Promo codes are case sensitive').click();
      await choose(page.locator('select[name=priority]'), 'urgent');
      await page.locator('input[name=submit_button]').click();
    },
    others: [
      ['set the priority of "Gift cards" to critical', changed('issue/16', { priority: 'critical' })],
      ['make the cookie banner issue urgent', changed('issue/18', { priority: 'urgent' })],
      ['"Watch app" should have priority feature', changed('issue/54', { priority: 'feature' })],
    ],
    misses: [
      'set the status of "Gift cards" to resolved',
      'log a new urgent issue: "Brake cable snapped"',
      'show me the urgent issues',
    ],
  },
  {
    start,
    request: 'we need a keyword called winter',
    async show(page) {
      await page.locator('a[href^="keyword?@template=item"]').first().click();
      await type(page.locator('input[name=name]'), 'winter');
      await page.locator('input[name=submit_button]').click();
    },
    others: [
      ['add the keyword helmets', created('keyword', { name: 'helmets' })],
      ['create a new keyword "night rides"', created('keyword', { name: 'night rides' })],
      ['make a keyword named tourism please', created('keyword', { name: 'tourism' })],
    ],
    misses: [
      'add the keyword billing to issue 5',
      'rename the keyword accesibility to accessibility',
      'remove the keyword maps',
    ],
  },
];
