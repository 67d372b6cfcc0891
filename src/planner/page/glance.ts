import type { RunContext } from '../../core/actions/action';
import { isWebAddress } from '../../lib/address';
import { abortable } from '../../lib/async';
import { truncate } from '../../lib/text';
import { formsOf, onlyShows } from './forms';
import { mainRowsOf } from './rows';
import { lookAt, type Page, subtree } from './tree';

const LIMIT_MS = 4000;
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
    return mayRead ? await abortable(lookAt(tab.id, { ...context, signal }), signal) : undefined;
  } catch {
    context.signal.throwIfAborted();
    return undefined;
  }
}

export function kindOfPage(page: Page): 'form' | 'list' | 'text' | 'page' {
  const [first, ...others] = mainRowsOf(page, '');
  if (formsOf(page).some((form) => form.fields.length >= FIELDS_OF_A_FORM && !onlyShows(form))) return 'form';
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
