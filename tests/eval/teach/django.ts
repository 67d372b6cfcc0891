import { button, changed, choose, created, deleted, link, search, type } from './steps';

const start = '/admin/';

// Model-labelled, against the app's seed.
export default [
  {
    start,
    request: "change Tomas Novak's phone to 555-9999",
    async show(page) {
      await link(page, 'Invoices').click();
      await link(page, 'Customers').click();
      await search(page.locator('#searchbar'), 'Novak');
      await link(page, 'Adam Novak').click();
      await page.goBack();
      await link(page, 'Tomas Novak').click();
      await type(page.locator('#id_phone'), '555-9999');
      await button(page, 'Save').click();
    },
    others: [
      ['Wanda Price has a new number, 555-0100', changed('customer/67', { phone: '555-0100' })],
      ['please put 555-0177 as the telephone for Ben Carter', changed('customer/10', { phone: '555-0177' })],
      ['you can reach Zuri Kamau on 555-0321 now, update her record', changed('customer/78', { phone: '555-0321' })],
    ],
    misses: [
      "change Wanda Price's email to wanda@price.example",
      'add a new customer Ola Berg, phone 555-0100',
      "don't change Ben Carter's phone to 555-0177",
    ],
  },
  {
    start,
    request: 'the standing desk costs 429 now, update it',
    async show(page) {
      await link(page, 'Products').click();
      await link(page, '2').click();
      await link(page, 'Standing desk').click();
      await type(page.locator('#id_price'), '429');
      await button(page, 'Save').click();
    },
    others: [
      ['set the price of the stapler to 10.50', changed('product/21', { price: 10.5 })],
      ['Desk lamp is now priced at $36', changed('product/8', { price: 36 })],
      ['we charge 199 for the mesh chair from now on', changed('product/16', { price: 199 })],
    ],
    misses: [
      'set the stock of the stapler to 80',
      'raise the price of the desk lamp by 5',
      'does the mesh chair cost 199?',
    ],
  },
  {
    start,
    request: 'new customer: Nora Ellis, nora@ellis.example, 555-0142',
    async show(page) {
      await link(page, 'Customers').click();
      await page.locator('.object-tools .addlink').click();
      await type(page.locator('#id_name'), 'Nora Ellis');
      await type(page.locator('#id_email'), 'nora@ellis.example');
      await type(page.locator('#id_phone'), '555-0142');
      await button(page, 'Save').click();
    },
    others: [
      [
        'add Ola Berg as a customer, phone 555-0190, email ola@berg.example',
        created('customer', { name: 'Ola Berg', email: 'ola@berg.example', phone: '555-0190' }),
      ],
      [
        'We have a new client called Ruth Adler (ruth@adler.example, 555-0111)',
        created('customer', { name: 'Ruth Adler', email: 'ruth@adler.example', phone: '555-0111' }),
      ],
      [
        'register customer Ivo Marek with ivo@marek.example and 555-0163',
        created('customer', { name: 'Ivo Marek', email: 'ivo@marek.example', phone: '555-0163' }),
      ],
    ],
    misses: [
      'update Ben Carter: ben@carter.example, 555-0190',
      'new customer: Ola Berg, ola@berg.example, 555-0190, works at Corner Books',
      'new company: Maple Opticians, Exeter',
    ],
  },
  {
    start: '/admin/crm/invoice/',
    request: 'INV-1019 got paid today, mark it',
    async show(page) {
      await link(page, '2').click();
      await page.getByRole('row', { name: 'INV-1019' }).getByRole('checkbox').click();
      await choose(page.locator('select[name=action]'), 'Mark selected invoices as paid');
      await page.locator('button[name=index]').click();
    },
    others: [
      ['mark invoice INV-1012 as paid', changed('invoice/12', { status: 'paid' })],
      ['INV-1040 has been paid', changed('invoice/40', { status: 'paid' })],
      ['the payment for INV-1027 came in, set it to paid', changed('invoice/27', { status: 'paid' })],
    ],
    misses: ['mark invoice INV-1042 as sent', 'INV-1012 is still not paid', 'mark INV-1007 as unpaid'],
  },
  {
    start,
    request: 'delete the fax paper roll product',
    async show(page) {
      await link(page, 'Products').click();
      await link(page, 'Fax paper roll').click();
      await page.locator('.deletelink').click();
      await page.locator('#content input[type=submit]').click();
    },
    others: [
      ['remove Ring binder from the products', deleted('product/18')],
      ['get rid of the clip light', deleted('product/6')],
      ['the Visitor chair product can be erased', deleted('product/22')],
    ],
    misses: [
      'discontinue the clip light product',
      'delete the customer Ben Carter',
      'delete all the lighting products',
    ],
  },
  {
    start: '/admin/crm/customer/',
    request: 'take Ben Carter off the newsletter',
    async show(page) {
      await link(page, 'Ben Carter').click();
      await page.locator('#id_newsletter').click();
      await button(page, 'Save').click();
    },
    others: [
      ['unsubscribe Zara Ahmed from the newsletter', changed('customer/75', { newsletter: 0 })],
      ['remove Leo Fischer from our newsletter list', changed('customer/40', { newsletter: 0 })],
      ['turn the newsletter off for Tara Quinn', changed('customer/60', { newsletter: 0 })],
    ],
    misses: ['put Adam Novak on the newsletter', 'remove Leo Fischer', 'is Tara Quinn off the newsletter?'],
  },
];
