export const FORM = 'http://shop.test/form';

export const form = ({ name = 'Name', button = 'Next', extra = '' } = {}) => `<title>Order</title><h1>Order</h1>
  <form action="/done">
    <label>${name} <input id="name" name="name"></label>
    <label>Country <select id="country" name="country"><option>France</option><option>Poland</option></select></label>
    ${extra}<button id="next">${button}</button>
  </form>`;

/** The values of each form that reached the server. */
export const orders = (sites) =>
  sites.requests
    .filter(({ url }) => url.includes('/done?'))
    .map(({ url }) => [...new URL(url).searchParams.values()].join(' '));

/** The form, filled in and sent, as DevTools Recorder exports it. */
export const recordedOrder = (button = 'Next') => ({
  title: 'Order',
  steps: [
    { type: 'navigate', url: FORM },
    { type: 'change', selectors: [['aria/Name'], ['#name']], value: 'Ada' },
    { type: 'change', selectors: [['aria/Country'], ['#country']], value: 'Poland' },
    {
      type: 'click',
      selectors: [[`aria/${button}`], ['#next']],
      assertedEvents: [{ type: 'navigation', url: 'http://shop.test/done' }],
    },
  ],
});

export const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export const openRoutines = ({ panel }) => panel.getByRole('tab', { name: 'Routines' }).click();

/** Imports a routine called Order through the panel, and leaves it open there. */
export async function importRoutine(deckhand, content) {
  await openRoutines(deckhand);
  await deckhand.panel.getByLabel('Import routine').setInputFiles(file('Order.json', JSON.stringify(content)));
  await deckhand.panel.getByRole('heading', { name: 'Order', exact: true }).waitFor();
}
