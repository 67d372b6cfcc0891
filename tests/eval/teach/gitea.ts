import { button, changed, created, link, type } from './steps';

const issues = '/sam/webshop/issues';

// Model-labelled, against the app's seed.
export default [
  {
    start: issues,
    request: 'file an issue: "Map on the contact page is blank"',
    async show(page) {
      await link(page, 'New Issue').click();
      await type(page.locator('#issue_title'), 'Map on the contact page is blank');
      await button(page, 'Create Issue').click();
    },
    others: [
      ['open a new issue called "Basket is slow"', created('issue', { repo: 'webshop', title: 'Basket is slow' })],
      ['log a ticket "Prices lack VAT"', created('issue', { repo: 'webshop', title: 'Prices lack VAT' })],
      ['please create an issue titled "Add a sitemap"', created('issue', { repo: 'webshop', title: 'Add a sitemap' })],
    ],
    misses: ['open the issue "Dark mode"', 'create a milestone "Autumn"', 'file an issue in handbook: "Fix the index"'],
  },
  {
    start: issues,
    request: 'close the issue "Photos load slowly"',
    async show(page) {
      await link(page, 'Photos load slowly').click();
      await page.locator('#status-button').click();
    },
    others: [
      ['"Logo is blurry on phones" is fixed, close it', changed('issue/webshop#4', { closed: 1 })],
      ['please close the dark mode ticket', changed('issue/webshop#17', { closed: 1 })],
      ['mark "Search ignores accents" as closed', changed('issue/webshop#8', { closed: 1 })],
    ],
    misses: [
      'reopen the issue "Opening hours are out of date"',
      'pin the issue "Dark mode"',
      'close the issue "Dark mode" and assign it to Priya',
    ],
  },
  {
    start: issues,
    request: 'reply on "Dark mode" saying "Fix goes out on Friday"',
    async show(page) {
      await link(page, 'Dark mode').click();
      await type(page.locator('#comment-form textarea').filter({ visible: true }), 'Fix goes out on Friday');
      await button(page, 'Comment').click();
    },
    others: [
      [
        'comment "Looking into it" on the issue "Photos load slowly"',
        created('comment', { issue: 'webshop#19', body: 'Looking into it' }),
      ],
      [
        'add a comment to "Add gift vouchers": "Planned for May"',
        created('comment', { issue: 'webshop#2', body: 'Planned for May' }),
      ],
      [
        'answer the "Search ignores accents" issue with "Fixed in 2.1"',
        created('comment', { issue: 'webshop#8', body: 'Fixed in 2.1' }),
      ],
    ],
    misses: [
      'rename "Photos load slowly" to "Product photos load slowly"',
      'delete the comment "Planned for May" on "Dark mode"',
      'label "Add gift vouchers" as "urgent"',
    ],
  },
];
