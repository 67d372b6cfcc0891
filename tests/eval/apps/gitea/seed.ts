// Made-up data for a bakery's small software team. An issue's number is its position in its list, from 1.

export const OWNER = 'sam';
export const PASSWORD = 'evaluation';

const COLLEAGUES = { priya: 'Priya Nair', marco: 'Marco Bianchi' };

const LABELS = { bug: '#ee0701', enhancement: '#84b6eb', question: '#cc317c', urgent: '#e99695', design: '#5319e7' };

const REPOSITORIES = {
  webshop: {
    description: 'Online ordering for the bakery',
    milestones: ['Spring launch', 'Summer update'],
    issues: [
      { title: 'Checkout fails with an empty basket', labels: ['bug'], closed: true },
      { title: 'Add gift vouchers', labels: ['enhancement'], milestone: 'Summer update' },
      { title: 'Delivery fee is charged twice', labels: ['bug', 'urgent'], milestone: 'Spring launch', to: 'marco' },
      { title: 'Logo is blurry on phones', labels: ['design'] },
      {
        title: 'Which card provider should we use?',
        labels: ['question'],
        reply: 'We settled on Mollie for its fees.',
      },
      { title: 'Show allergens on product pages', labels: ['enhancement'], milestone: 'Spring launch', to: 'priya' },
      { title: 'Password reset email never arrives', labels: ['bug'], closed: true },
      { title: 'Search ignores accents', labels: ['bug'] },
      { title: 'Let customers repeat an order', labels: ['enhancement'], milestone: 'Summer update' },
      { title: 'Footer links are hard to read', labels: ['design'] },
      { title: 'Postcode check rejects valid addresses', labels: ['bug'], milestone: 'Spring launch' },
      { title: 'Do we need a cookie banner?', labels: ['question'] },
      { title: 'Export orders as CSV', labels: ['enhancement'], to: 'priya' },
      { title: 'Export customers as CSV', labels: ['enhancement'] },
      { title: 'Opening hours are out of date', closed: true },
      { title: 'Basket count does not update', labels: ['bug'], to: 'marco' },
      { title: 'Dark mode', labels: ['design', 'enhancement'] },
      { title: 'Receipt shows the wrong VAT rate', labels: ['bug'], body: 'Cakes show 20% where it should be 0%.' },
      { title: 'Photos load slowly' },
      { title: 'Pickup slots for Sundays', labels: ['enhancement'], milestone: 'Summer update' },
      { title: 'Typo on the contact page' },
      { title: 'Newsletter sign-up form', labels: ['enhancement'] },
      { title: 'Coupon codes are case sensitive', labels: ['bug'] },
      { title: 'Should we deliver to Oakfield?', labels: ['question'] },
      { title: 'Order confirmation email has no logo', labels: ['design'] },
      { title: 'Sold-out items can still be ordered' },
      { title: 'Translate the shop into Welsh', labels: ['enhancement'] },
      { title: 'Checkout button hidden on small screens', labels: ['bug'], milestone: 'Spring launch' },
    ],
  },
  'delivery-app': {
    description: 'Routes and proof of delivery for the drivers',
    milestones: ['Pilot'],
    issues: [
      { title: 'Map freezes without signal', labels: ['bug'], milestone: 'Pilot', to: 'marco' },
      { title: 'Capture a signature at the door', labels: ['enhancement'] },
      { title: 'Battery drains during long routes', labels: ['bug'], reply: 'Only seen on the Pixel 6 so far.' },
      { title: 'Dark mode', labels: ['design'] },
      { title: 'Sort stops by distance', labels: ['enhancement'], closed: true },
    ],
  },
  handbook: {
    description: 'How we work',
    milestones: [],
    issues: [{ title: 'Write up the holiday policy' }, { title: 'Update the first aid contacts' }],
  },
  'webshop-old': { description: 'The first shop, no longer in use', milestones: [], issues: [] },
};

export async function seed(url) {
  async function send(method, path, body, user = OWNER) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { authorization: `Basic ${btoa(`${user}:${PASSWORD}`)}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  }

  for (const [username, full_name] of Object.entries(COLLEAGUES)) {
    const email = `${username}@bakery.example`;
    await send('POST', '/admin/users', { username, full_name, email, password: PASSWORD, must_change_password: false });
  }
  for (const [name, { description, milestones, issues }] of Object.entries(REPOSITORIES)) {
    const base = `/repos/${OWNER}/${name}`;
    const ids = {};
    await send('POST', '/user/repos', { name, description, auto_init: true, readme: 'Default' });
    for (const user of Object.keys(COLLEAGUES)) {
      await send('PUT', `${base}/collaborators/${user}`, { permission: 'write' });
    }
    for (const [name, color] of Object.entries(LABELS)) {
      ids[name] = (await send('POST', `${base}/labels`, { name, color })).id;
    }
    for (const title of milestones) ids[title] = (await send('POST', `${base}/milestones`, { title })).id;
    for (const { labels = [], milestone, to, reply, ...fields } of issues) {
      const { number } = await send('POST', `${base}/issues`, {
        ...fields,
        labels: labels.map((label) => ids[label]),
        milestone: ids[milestone],
        assignees: to && [to],
      });
      if (reply) await send('POST', `${base}/issues/${number}/comments`, { body: reply }, 'priya');
    }
  }
}
