import { taughtDraft } from '../../../src/features/routines/teach/show-me';
import { toRoutine } from '../../../src/features/routines/check';
import { draftFromRecording } from '../../../src/features/routines/record/to-draft';
import { actions } from './support';

export const SITE = 'https://crm.test';

const FORM = ['Name', 'Email', 'Phone', 'City', 'Price', 'Stock', 'Notes', 'Newsletter', 'Delete', 'Save'];

const seen = (name, role, tag, more = {}) => ({
  name,
  role,
  tag,
  locators: { xpath: `/html/${tag}/${name}` },
  peers: { names: FORM.filter((other) => other !== name), rows: [] },
  ...more,
});
const inRow = (name, role, tag, context, rows = []) =>
  seen(name, role, tag, {
    context,
    locators: { xpath: `/table/tr/${tag}`, href: '/next' },
    peers: { names: [], rows },
  });

export const follows = (name) => ({ kind: 'click', element: seen(name, 'link', 'a', { locators: { href: '/next' } }) });
export const opens = (name) => ({ kind: 'click', element: inRow(name, 'link', 'a', `${name} Active`) });
export const presses = (name, context) => ({ kind: 'click', element: seen(name, 'button', 'button', { context }) });
export const pressesInRow = (name, row) => ({ kind: 'click', element: inRow(name, 'button', 'button', row, ['x']) });
export const types = (name, value) => ({ kind: 'type', element: seen(name, 'textbox', 'input'), value });
export const ticks = (name, checked) => ({ kind: 'check', element: seen(name, 'checkbox', 'input'), checked });

/** The draft of a recording. Each page is a path, followed by what the user did there. */
export function recorded(...pages) {
  return draftFromRecording(
    pages.flatMap(([path, ...events], at) =>
      [at === 0 ? { kind: 'switch' } : { kind: 'load', cause: 'page' }, ...events].map((event) => ({
        ...event,
        tabId: 1,
        url: SITE + path,
      })),
    ),
  );
}

export function taught(prompt, pages, { hasSent = true, steps = [] } = {}) {
  const { draft, name } = taughtDraft({ prompt, steps, visited: [] }, recorded(...pages), hasSent, actions);
  return toRoutine(draft, name);
}

/** From the list to a record's form, and back once it is saved. */
export const editing = (name, ...events) => [
  ['/customers', opens(name)],
  ['/customers/63', ...events, presses('Save', name)],
  ['/customers'],
];
