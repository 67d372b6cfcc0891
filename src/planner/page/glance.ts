import type { RunContext } from '../../core/actions/action';
import { isWebAddress } from '../../lib/address';
import { abortable } from '../../lib/async';
import { truncate } from '../../lib/text';
import { isToggle } from './controls';
import { formsOf, onlyShows } from './forms';
import { lookOnceDrawn } from './loading';
import { mainRowsOf } from './rows';
import { lineage, type Page, type Part, subtree } from './tree';

const LIMIT_MS = 12_000;
const LONGEST_TITLE = 70;
const ROWS_OF_A_LIST = 4;
const FIELDS_OF_A_FORM = 3;
const CHARACTERS_OF_PROSE = 300;

/** A look that takes no hold of the tab and wakes none. Undefined where there is no page that may be read in time. */
export async function glance(context: RunContext): Promise<Page | undefined> {
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(LIMIT_MS)]);
  try {
    const tab = await context.tab();
    const mayRead = isWebAddress(tab.url) && !tab.discarded && !context.run.attachments?.withoutPage;
    return mayRead ? await abortable(lookOnceDrawn(tab.id, { ...context, signal }), signal) : undefined;
  } catch {
    context.signal.throwIfAborted();
    return undefined;
  }
}

export function kindOfPage(page: Page): 'form' | 'list' | 'text' | 'page' {
  const [first, ...others] = mainRowsOf(page, '');
  // Radio buttons may be a list's filters, and boxes with nothing to send them a column of it.
  const isOfAForm = (field: Part): boolean => !isToggle(field) || lineage(field).some(({ tag }) => tag === 'form');
  if (formsOf(page).some((form) => form.fields.filter(isOfAForm).length >= FIELDS_OF_A_FORM && !onlyShows(form)))
    return 'form';
  const prose = page.parts
    .filter(
      ({ tag, box, parent }) =>
        box &&
        (tag === 'p' ||
          (tag === 'li' && parent?.children.every((item) => !subtree(item).some(({ control }) => control)))),
    )
    .reduce((sum, { text }) => sum + text.length, 0);
  if (prose >= CHARACTERS_OF_PROSE) return 'text';
  return first && others.length + 1 >= ROWS_OF_A_LIST ? 'list' : 'page';
}

/** All that the reader is told of a page. The title is quoted, so that it cannot pass for the request. */
export const describePage = (page: Page, withTitle: boolean): string =>
  `${withTitle ? `${JSON.stringify(truncate(page.index.title, LONGEST_TITLE))} ` : ''}(${kindOfPage(page)})`;
