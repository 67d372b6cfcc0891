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

/** Records what `demonstrate` does in the page that is open, and resolves with the draft. */
export async function record(deckhand, demonstrate) {
  await deckhand.call('recording.start');
  await demonstrate();
  // A page's reports are handled in order, so once its timers have run they are all ahead of Finish.
  for (const page of deckhand.context.pages())
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20))).catch(() => {});
  return deckhand.stored('routines', await deckhand.call('recording.finish'));
}

/** A routine's steps in short: the action, its element's name and its values. */
export const outlineOf = ({ steps }) =>
  steps.map(({ action, input }) => {
    const { target, value, key, find, replace } = input.fields?.[0] ?? input;
    const parts = [action, target?.text ?? target?.recorded.name, value ?? key ?? find, replace];
    return parts.filter((part) => part !== undefined).join(' | ');
  });

/** Runs a routine with values, allows whatever it asks for, and resolves as `deckhand.run` does. */
export async function replay(deckhand, { name }, values = {}, extra = {}) {
  let run = await deckhand.run([{ action: 'runRoutine', input: { name, values } }], extra);
  while (run.question?.kind === 'approval') run = await deckhand.answer(run, 'allow');
  return run;
}
