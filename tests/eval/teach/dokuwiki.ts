import { changed, deleted, link, type } from './steps';

const start = '/doku.php?id=start&do=admin';

// Model-labelled, against the app's seed.
export default [
  {
    start,
    request: "set Owen Pryce's email to owen@pryce.example",
    async show(page) {
      await link(page, 'User Manager').click();
      await link(page, 'owen').click();
      await type(page.locator('#modify_usermail'), 'owen@pryce.example');
      await page.locator('button[name="fn[modify]"]').click();
    },
    others: [
      ['Sofia Marin has a new address, sofia@marin.example', changed('users/sofia', { mail: 'sofia@marin.example' })],
      ['update the e-mail of Dana Keller: dk@keller.example', changed('users/dkeller', { mail: 'dk@keller.example' })],
      ['mail for Priya Nair should go to pn@nair.example', changed('users/priya', { mail: 'pn@nair.example' })],
    ],
    misses: [
      'email Sofia Marin at sofia@marin.example',
      'add a user Noor Haddad, noor@larkfield.example',
      "change Priya Nair's name to Priya Shah",
    ],
  },
  {
    start,
    request: 'Dana Keller left. Remove her wiki account.',
    async show(page) {
      await link(page, 'User Manager').click();
      await page.getByRole('row', { name: 'Dana Keller' }).getByRole('checkbox').click();
      page.once('dialog', (dialog) => void dialog.accept());
      await page.locator('#usrmgr__del').click();
    },
    others: [
      ['delete the user Owen Pryce', deleted('users/owen')],
      ["remove Sofia Marin's account", deleted('users/sofia')],
      ['Priya Nair has quit, so delete her login', deleted('users/priya')],
    ],
    misses: ['remove Owen Pryce from the user group', 'Sofia Marin left', "reset Priya Nair's account"],
  },
];
