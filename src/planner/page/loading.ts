import type { RunContext } from '../../core/actions/action';
import { delay } from '../../lib/async';
import { isHinted } from './controls';
import { lookAt, type Page, type Part, roleOf, shownParts } from './tree';

const PATIENCE_MS = 10_000;
const POLL_MS = 150;
/** A page with this much to read has been drawn, whatever still turns on it. */
const CHARACTERS_OF_A_SHELL = 400;

const isWaitSign = (part: Part): boolean =>
  part.text.length < 20 &&
  (part.box?.width ?? 0) > 0 &&
  (isHinted(part, /^(?:spinner|loader|loading|skeleton|indeterminate)$/) ||
    /^loading\W*$/i.test(part.text) ||
    (roleOf(part) === 'progressbar' && !part.control));

/** An app that a script draws shows nothing, or only its frame and a sign of waiting, for a while after it has loaded. */
function isBeingDrawn(page: Page): boolean {
  const said = page.parts[0]?.text ?? '';
  const isBlank =
    said === '' &&
    page.parts.length > 1 &&
    !page.parts.some(({ tag }) => /^(?:a|button|input|img|canvas|video|iframe|embed)$/.test(tag));
  // The index was taken a moment before the outline.
  const isAheadOfIndex = page.index.elements.length === 0 && shownParts(page).some(({ attributes }) => attributes.href);
  return isBlank || isAheadOfIndex || (said.length < CHARACTERS_OF_A_SHELL && shownParts(page).some(isWaitSign));
}

/** Waits only for another document than the one seen `before`. One that never stops waiting is taken as it is. */
export async function lookOnceDrawn(tabId: number, context: RunContext, before?: Page): Promise<Page> {
  const deadline = Date.now() + PATIENCE_MS;
  let page = await lookAt(tabId, context);
  while (page.index.pageId !== before?.index.pageId && isBeingDrawn(page) && Date.now() < deadline) {
    await delay(POLL_MS, context.signal);
    page = await lookAt(tabId, context);
  }
  return page;
}
