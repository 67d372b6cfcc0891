import { keyOf } from '../apps/pocketbase/seed';
import { list } from '../apps/pocketbase/support';
import { changed, created, type } from './steps';

const product = (name, fields) => changed(keyOf('products', name), fields);
const supplier = (name, email, country) => created('suppliers', { name, email, country });

// Model-labelled, against the app's seed.
export default [
  {
    start: list('products'),
    request: 'change the stock of Fjord Stool to 12',
    async show(page) {
      await page.getByText('Fjord Stool', { exact: true }).click();
      await type(page.getByRole('spinbutton', { name: 'stock' }), '12');
      await page.getByRole('button', { name: 'Save changes' }).click();
    },
    others: [
      ['we have 40 of the Alder Mug in stock now', product('Alder Mug', { stock: 40 })],
      ["set Heath Candle's stock to 5", product('Heath Candle', { stock: 5 })],
      ['stock for the cove vase should be 77', product('Cove Vase', { stock: 77 })],
    ],
    misses: [
      'the Alder Mug should cost 40 now',
      'add 5 to the stock of Heath Candle',
      'how many Cove Vase are in stock?',
    ],
  },
  {
    start: list('suppliers'),
    request: 'New supplier: Kiln Works from Spain, hola@kiln.example',
    async show(page) {
      await page.getByRole('button', { name: 'New record' }).first().click();
      await type(page.getByRole('textbox', { name: /\bname\b/ }), 'Kiln Works');
      await type(page.getByRole('textbox', { name: 'email' }), 'hola@kiln.example');
      await type(page.getByRole('textbox', { name: 'country' }), 'Spain');
      await page.getByRole('button', { name: 'Create', exact: true }).click();
    },
    others: [
      [
        'add the supplier Loom House, country Norway, email hei@loom.example',
        supplier('Loom House', 'hei@loom.example', 'Norway'),
      ],
      [
        'create a vendor named Pine Mill (post@pine.example) based in Sweden',
        supplier('Pine Mill', 'post@pine.example', 'Sweden'),
      ],
      [
        'Glass Yard in Austria is a new supplier, their email is info@glass.example',
        supplier('Glass Yard', 'info@glass.example', 'Austria'),
      ],
    ],
    misses: [
      'Ferro Forge moved to Spain, their email is now hola@ferro.example',
      'new supplier: Loom House from Norway, hei@loom.example, lead time 18 days',
      'new ticket: Broken Lid from hei@loom.example',
    ],
  },
];
