/** Clicks into a field and types at the end of what it holds. */
async function write(page, field, words) {
  await field.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(words);
}

/** Clicks, and waits for the page that the click loads. */
const follow = (page, control) => Promise.all([page.waitForEvent('load'), control.click()]);

async function inWindow(page, link, work) {
  const [popUp] = await Promise.all([page.waitForEvent('popup'), link.click()]);
  await popUp.waitForLoadState();
  // A person takes longer to reach the new window than the recorder does.
  await popUp.waitForTimeout(1000);
  await Promise.all([
    popUp.waitForEvent('close'),
    work(popUp).catch((error) => popUp.isClosed() || Promise.reject(error)),
  ]);
}

const has = (wanted) => (records) =>
  records.some((record) =>
    Object.entries(wanted).every(([field, value]) =>
      value instanceof RegExp ? value.test(record[field] ?? '') : record[field] === value,
    ),
  );

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

/** `others` maps each recorded value to the one that the replay is given. */
export const DEMONSTRATIONS = {
  django: [
    {
      about: 'a choice in an autocomplete',
      start: '/admin/crm/customer/add/',
      async demonstrate(page) {
        await write(page, page.locator('#id_name'), 'Ines Duarte');
        await write(page, page.locator('#id_email'), 'ines@mail.example');
        await write(page, page.locator('.field-company .select2'), 'harbor');
        await page.getByRole('option', { name: 'Blue Harbor Hotels' }).click();
        await follow(page, button(page, 'Save'));
      },
      others: {
        'Ines Duarte': 'Olu Ade',
        'ines@mail.example': 'olu@mail.example',
        'Blue Harbor Hotels': 'Corner Books',
      },
      holds: has({ name: 'Olu Ade', company_id: 5 }),
    },
    {
      about: 'a related record made in a pop-up window',
      start: '/admin/crm/customer/3/change/',
      async demonstrate(page) {
        await inWindow(page, page.locator('#add_id_company'), async (popUp) => {
          await write(popUp, popUp.locator('#id_name'), 'Larch Mill');
          await write(popUp, popUp.locator('#id_city'), 'Ely');
          await popUp.locator('#id_industry').press('ArrowDown');
          await button(popUp, 'Save').click();
        });
        await follow(page, button(page, 'Save'));
      },
      others: { 'Larch Mill': 'Maple Yard' },
      holds: (records) =>
        has({ name: 'Maple Yard', id: 14 })(records) && has({ name: 'Adam Novak', company_id: 14 })(records),
    },
    {
      about: 'a sign-in that is not needed',
      start: '/admin/crm/company/add/',
      signsIn: true,
      async demonstrate(page) {
        await write(page, page.locator('#id_username'), 'admin');
        await write(page, page.locator('#id_password'), 'evaluation');
        await follow(page, button(page, 'Log in'));
        await write(page, page.locator('#id_name'), 'Oak Press');
        await write(page, page.locator('#id_city'), 'Ely');
        await page.locator('#id_industry').press('ArrowDown');
        await follow(page, button(page, 'Save'));
      },
      others: { 'Oak Press': 'Pine Press' },
      holds: has({ name: 'Pine Press' }),
    },
  ],
  gitea: [
    {
      about: 'a label from the menu of an issue',
      start: '/sam/webshop/issues/19',
      async demonstrate(page) {
        await write(page, page.locator('.issue-content-right .dropdown', { hasText: 'Labels' }).first(), 'urg');
        await page.locator('.menu .item:visible', { hasText: 'urgent' }).click();
        await page.mouse.click(5, 300);
        await page.locator('.labels-list .label:visible', { hasText: 'urgent' }).first().waitFor();
      },
      others: { urgent: 'design' },
      holds: has({ id: 'webshop#19', labels: /^design,urgent$/ }),
    },
    {
      about: 'a new issue with two labels and a milestone',
      start: '/sam/webshop/issues/new',
      async demonstrate(page) {
        const menu = (name) => page.locator('.issue-content-right .dropdown', { hasText: name }).first();
        const item = (name) => page.locator('.menu .item:visible', { hasText: name });
        await write(page, page.locator('#issue_title'), 'Rolls are missing');
        await menu('Labels').click();
        await item('bug').click();
        await item('urgent').click();
        await page.mouse.click(5, 300);
        await menu('Milestone').click();
        await item('Spring launch').click();
        await follow(page, button(page, 'Create Issue'));
      },
      others: { 'Rolls are missing': 'Buns', bug: 'question', urgent: 'design', 'Spring launch': 'Summer update' },
      holds: has({ title: 'Buns', labels: /^design,question$/, milestone: 'Summer update' }),
    },
  ],
  dokuwiki: [
    {
      about: 'a line added to a page, after a sign-in that is not needed',
      start: '/doku.php?id=team:onboarding',
      signsIn: true,
      async demonstrate(page) {
        if (!(await page.locator('#dw__login').count())) await follow(page, link(page, 'Log In'));
        await write(page, page.locator('#dw__login [name=u]'), 'admin');
        await write(page, page.locator('#dw__login [name=p]'), 'larkfield-eval');
        await follow(page, page.locator('#dw__login [type=submit]'));
        await follow(page, page.locator('#dokuwiki__pagetools .edit a'));
        await write(page, page.locator('#wiki__text'), '\nBring a passport.');
        await follow(page, button(page, 'Save'));
      },
      others: { 'Bring a passport.': 'Lunch is free.' },
      holds: has({ id: 'team:onboarding', text: /review\.\s+Bring a passport\.\s+Lunch is free\.$/ }),
    },
  ],
  pocketbase: [
    {
      about: 'a new record with two selects and a rich text',
      start: '/_/#/collections?collection=tickets',
      async demonstrate(page) {
        const choose = async (field, option) => {
          await button(page, field).click();
          await page.locator('.dropdown-item:visible', { hasText: option }).click();
        };
        await page.getByRole('button', { name: 'New record' }).first().click();
        await write(page, page.getByRole('textbox', { name: 'subject' }), 'Lid is loose');
        await choose('status', 'open');
        await choose('priority', 'high');
        await write(page, page.frameLocator('iframe').locator('body'), 'It rattles.');
        await button(page, 'Create').click();
        await page.getByRole('cell', { name: 'Lid is loose' }).waitFor();
      },
      others: { 'Lid is loose': 'Mug leaks', open: 'waiting', high: 'low', 'It rattles.': 'It drips.' },
      holds: has({ subject: 'Mug leaks', status: 'waiting', priority: 'low', message: '<p>It drips.</p>' }),
    },
  ],
  wagtail: [
    {
      about: 'a paragraph added in the rich editor, and Publish from a menu',
      start: '/admin/pages/search/?q=Volunteering',
      async demonstrate(page) {
        await follow(page, link(page, 'Volunteering'));
        await write(page, page.locator('.public-DraftEditor-content'), '\nTraining is on Mondays.');
        await page.locator('.actions--primary, .footer').getByRole('button', { name: 'More actions' }).first().click();
        await follow(page, button(page, 'Publish'));
      },
      others: { 'Training is on Mondays.': 'Wear black.' },
      holds: has({ title: 'Volunteering', status: 'live', body: /for free\. Training is on Mondays\. Wear black\.$/ }),
    },
    {
      about: 'a date from the calendar',
      start: '/admin/pages/search/?q=Jazz',
      async demonstrate(page) {
        await follow(page, link(page, 'Jazz by the River'));
        await page.locator('#id_date').click();
        await page.locator('.xdsoft_date[data-date="16"]:visible').click();
        await page.locator('.actions--primary, .footer').getByRole('button', { name: 'More actions' }).first().click();
        await follow(page, button(page, 'Publish'));
      },
      others: { '2031-05-16': '2031-07-02' },
      holds: has({ title: 'Jazz by the River', status: 'live', date: '2031-07-02' }),
    },
  ],
  roundup: [
    {
      about: 'a keyword ticked in a pop-up window',
      start: '/issues/issue?@template=item',
      async demonstrate(page) {
        await write(page, page.locator('[name=title]'), 'Bell is stuck');
        await page.locator('select[name=priority]').press('ArrowDown');
        await inWindow(page, page.locator('[name=keyword] ~ * a, [name=keyword] ~ a').first(), async (popUp) => {
          await popUp.locator('tr', { hasText: 'maps' }).getByRole('checkbox').click();
          await popUp.getByRole('button', { name: 'Apply' }).click();
        });
        await follow(page, button(page, 'Submit New Entry'));
      },
      others: { 'Bell is stuck': 'Chain is loose' },
      holds: has({ title: 'Chain is loose', keywords: /^maps$/ }),
    },
  ],
};
