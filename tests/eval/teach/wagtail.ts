import { button, changed, created, link, type } from './steps';

const author = (name, title) => created('author', { name, job_title: new RegExp(`^${title}$`, 'i') });

// Model-labelled, against the app's seed.
export default [
  {
    start: '/admin/snippets/',
    request: "add Wen Zhao to our authors, she's the Gallery curator",
    async show(page) {
      await link(page, 'Authors').click();
      await link(page, 'Add author').click();
      await type(page.locator('#id_name'), 'Wen Zhao');
      await type(page.locator('#id_job_title'), 'Gallery curator');
      await button(page, 'Save').click();
    },
    others: [
      ['new author: Ola Berg, job title Stage manager', author('Ola Berg', 'Stage manager')],
      ['create an author named Ruth Adler who is our Fundraiser', author('Ruth Adler', 'Fundraiser')],
      ['Ivo Marek joins as Head technician, add him as an author', author('Ivo Marek', 'Head technician')],
    ],
    misses: [
      "change Theo Abara's job title to Head of learning",
      'remove Lucia Moreno from our authors',
      'add a category called Outreach',
    ],
  },
  {
    start: '/admin/documents/',
    request: 'Rename the "Board minutes June 2025" document to "Summer minutes"',
    async show(page) {
      await page.getByRole('link', { name: 'Board minutes June 2025' }).first().click();
      await type(page.locator('#id_title'), 'Summer minutes');
      await button(page, 'Save').click();
    },
    others: [
      ['change the title of "Hire price list" to "Room rates"', changed('document/1', { title: 'Room rates' })],
      ['the document "Fire safety plan" should be called "Fire plan"', changed('document/2', { title: 'Fire plan' })],
      ['retitle "Volunteer handbook" as "Helper handbook"', changed('document/3', { title: 'Helper handbook' })],
    ],
    misses: [
      'rename the "IMG_4471" image to "Foyer"',
      'tag the "Fire safety plan" document with "safety"',
      'delete the "Seating plan (old)" document',
    ],
  },
];
