/**
 * Everyday tasks on small sites. A control is written `label | reworded | look-alike`; one with a `value`, or that is
 * marked `use`, is a step of the flow, in the order written. The rewordings and look-alikes are model-written.
 */
const control =
  (kind) =>
  (labels, options = {}) => {
    const [label, reworded = label, lookAlike] = labels.split(' | ');
    return { kind, label, reworded, lookAlike, ...options, use: options.use ?? options.value !== undefined };
  };
const [field, area, list, tick, radio, button, link] = [
  'text',
  'area',
  'list',
  'checkbox',
  'radio',
  'button',
  'link',
].map(control);
const use = true;

const group = (title, ...controls) => ({ kind: 'group', title, controls });
/** Rows that repeat their controls. The one at `use` is the flow's; `lookAlike` is a row that a redesign puts beside it. */
const rows = (layout, cells, controls, { use: chosen, lookAlike }) => ({
  kind: 'rows',
  layout,
  cells,
  controls,
  chosen,
  lookAlike,
});

const flow = (name, ...pages) => ({ name, pages: pages.map(([title, ...blocks]) => ({ title, blocks })) });

export const FLOWS = [
  flow('contact', [
    'Contact us',
    field('Name | Your name | Company name', { value: 'Ada' }),
    field('Email | Email address | Confirm email', { value: 'ada@example.test' }),
    area('Message | Your message | Message subject', { value: 'Hello' }),
    button('Send | Send message | Send a copy', { use }),
  ]),
  flow('search', [
    'Catalogue',
    field('Search | Search products | Search help', { value: 'kettle' }),
    button('Go | Go! | Go back', { use }),
  ]),
  flow('newsletter', [
    'Stay in touch',
    field('Email address | E-mail | Friend’s email address', { value: 'ada@example.test' }),
    tick('Weekly digest | Weekly digest email | Monthly digest', { use }),
    tick('Offers | Special offers'),
    button('Subscribe | Subscribe now | Unsubscribe', { use }),
  ]),
  flow('profile', [
    'Your profile',
    field('First name | Given name | First pet’s name', { value: 'Ada' }),
    field('Last name | Surname | Former last name', { value: 'Byron' }),
    button('Save draft | Save as draft'),
    button('Save | Save changes | Save and close', { use }),
  ]),
  flow('addresses', [
    'Addresses',
    group('Billing address', field('Street | Street address'), field('City | Town')),
    group(
      'Shipping address',
      field('Street | Street address | Street (line 2)', { value: '1 Main St' }),
      field('City | Town | City district', { value: 'Leeds' }),
    ),
  ]),
  flow('invoices', [
    'Invoices',
    rows(
      'table',
      [
        ['1041', 'Acme', '$120'],
        ['1042', 'Acme', '$80'],
        ['1043', 'Globex', '$120'],
        ['1044', 'Initech', '$15'],
      ],
      [button('View | View invoice'), button('Download | Download PDF', { use })],
      { use: 1, lookAlike: ['1142', 'Acme', '$80'] },
    ),
  ]),
  flow('members', [
    'Team members',
    rows(
      'table',
      [
        ['Ada Lovelace', 'Admin'],
        ['Ada Byron', 'Admin'],
        ['Grace Hopper', 'Editor'],
      ],
      [button('Edit | Edit member'), button('Delete | Remove', { use })],
      { use: 0, lookAlike: ['Ada Lovell', 'Admin'] },
    ),
  ]),
  flow('shop', [
    'Kitchen',
    rows(
      'cards',
      [
        ['Blue kettle', '£20'],
        ['Red kettle', '£20'],
        ['Toaster', '£35'],
      ],
      [button('Add to cart | Add to basket', { use })],
      { use: 1, lookAlike: ['Red kettle descaler', '£4'] },
    ),
  ]),
  flow('todo', [
    'Tasks',
    rows('items', [['Water the plants'], ['Call the bank'], ['Call the vet']], [tick('Done | Mark done', { use })], {
      use: 1,
      lookAlike: ['Call the bakery'],
    }),
  ]),
  flow('quantities', [
    'Basket',
    rows('table', [['Apples'], ['Pears'], ['Plums']], [field('Quantity | Qty', { value: '3' })], {
      use: 2,
      lookAlike: ['Dried plums'],
    }),
    button('Update basket | Update my basket | Empty basket', { use }),
  ]),
  flow(
    'wizard',
    [
      'Account',
      field('Username | User name | Username hint', { value: 'ada' }),
      button('Next | Continue | Next tip', { use, leadsOn: true }),
    ],
    [
      'Details',
      list('Country | Country or region | Country of birth', { value: 'Poland', options: ['France', 'Poland'] }),
      button('Finish | Finish setup | Finish later', { use }),
    ],
  ),
  flow(
    'documentation',
    [
      'Home',
      link('Pricing | Plans'),
      link('Documentation | Documentation home | Documentation archive', { use, leadsOn: true }),
    ],
    ['Documentation', link('Changelog'), link('Getting started | Get started | Getting help', { use })],
  ),
  flow('preferences', [
    'Preferences',
    list('Language | Display language | Second language', { value: 'Polski', options: ['English', 'Polski'] }),
    tick('Dark mode | Use dark mode | Dark mode at night', { use }),
    button('Apply | Apply changes | Apply to all', { use }),
  ]),
  flow('delivery', [
    'Delivery',
    group(
      'Speed',
      radio('Standard | Standard delivery'),
      radio('Express | Express delivery | Express international', { use }),
    ),
    button('Review order | Review your order | Review policy', { use }),
  ]),
  flow('report', [
    'Reports',
    field('From | From date | From account', { value: 'January' }),
    button('Export PDF | Export as PDF'),
    button('Export CSV | Export CSV file | Export XML', { use }),
  ]),
  flow('booking', [
    'Book a table',
    list('Guests | Number of guests | Guests under 12', { value: '4', options: ['2', '4'] }),
    field('Phone | Phone number | Work phone', { value: '555 0100' }),
    button('Check availability | Check availability now | Check my booking', { use }),
  ]),
  flow('ticket', [
    'New ticket',
    field('Subject | Ticket subject | Subject prefix', { value: 'Printer' }),
    list('Priority | Priority level | Priority reason', { value: 'High', options: ['Low', 'High'] }),
    area('Description | Describe the problem | Short description', { value: 'It is jammed' }),
    button('Create ticket | Create a ticket | Create template', { use }),
  ]),
  flow('inbox', [
    'Inbox',
    rows(
      'items',
      [
        ['Grace', 'Lunch on Friday'],
        ['Grace', 'Lunch on Monday'],
        ['Alan', 'Test results'],
      ],
      [button('Archive | Archive it', { use }), button('Snooze')],
      { use: 0, lookAlike: ['Grace', 'Re: Lunch on Friday'] },
    ),
  ]),
  flow('timesheet', [
    'Timesheet',
    rows('table', [['Monday'], ['Tuesday'], ['Wednesday']], [field('Hours | Hours worked', { value: '8' })], {
      use: 1,
      lookAlike: ['Tuesday overtime'],
    }),
    button('Submit | Submit timesheet | Submit for review', { use }),
  ]),
  flow('filters', [
    'Flats to rent',
    field('Min price | Minimum price', {}),
    field('Max price | Maximum price | Max price per room', { value: '900' }),
    tick('Pets allowed | Pets are allowed | No pets allowed', { use }),
    button('Show results | See results | Show map', { use }),
  ]),
  flow(
    'orders',
    [
      'Orders',
      rows(
        'cards',
        [
          ['Order 5501', 'Lamp'],
          ['Order 5502', 'Desk'],
          ['Order 5503', 'Lamp'],
        ],
        [link('Details | View details', { use, leadsOn: true })],
        { use: 2, lookAlike: ['Order 5530', 'Lamp'] },
      ),
    ],
    ['Your order', button('Print'), button('Track parcel | Track my parcel | Track return', { use })],
  ),
  flow('login', [
    'Welcome back',
    field('Member number | Membership number | Member name', { value: 'A-17' }),
    tick('Remember me | Remember me on this device | Remember my choices', { use }),
    button('Sign in | Log in | Sign in with a code', { use }),
    link('Sign up | Register'),
  ]),
];
