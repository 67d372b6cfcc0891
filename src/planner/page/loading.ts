import type { RunContext } from '../../core/actions/action';
import { delay } from '../../lib/async';
import { isField, isHinted } from './controls';
import { lookAt, type Page, type Part, roleOf, shownParts, subtree } from './tree';

const PATIENCE_MS = 10_000;
/** A page that has its frame may keep a spinner for good. */
const PATIENCE_WITH_A_FRAME_MS = 2500;
const POLL_MS = 150;
/** A page with this much to read has been drawn, whatever still turns on it. */
const CHARACTERS_OF_A_SHELL = 400;

const isWaitSign = (part: Part): boolean =>
  part.text.length < 20 &&
  (part.box?.width ?? 0) > 0 &&
  !subtree(part).some(isField) &&
  (isHinted(part, /^(?:spinner|loader|loading|skeleton|indeterminate)$/) ||
    /^loading\W*$/i.test(part.text) ||
    (roleOf(part) === 'progressbar' && !part.control));

/** An app that a script draws shows nothing, or only its frame and a sign of waiting, for a while after it has loaded. */
function isBeingDrawn(page: Page): boolean {
  const said = page.parts[0]?.text ?? '';
  const isBlank =
    said === '' &&
    page.parts.length > 1 &&
    !page.parts.some(({ tag }) => /^(?:a|button|input|textarea|select|img|canvas|video|iframe|embed)$/.test(tag));
  // The index was taken a moment before the outline.
  const isAheadOfIndex = page.index.elements.length === 0 && shownParts(page).some(({ attributes }) => attributes.href);
  return isBlank || isAheadOfIndex || (said.length < CHARACTERS_OF_A_SHELL && shownParts(page).some(isWaitSign));
}

/** Waits only for another document than the one seen `before`. One that never stops waiting is taken as it is. */
export async function lookOnceDrawn(tabId: number, context: RunContext, before?: Page): Promise<Page> {
  let deadline = Date.now() + PATIENCE_MS;
  let page = await lookAt(tabId, context);
  while (page.index.pageId !== before?.index.pageId && isBeingDrawn(page) && Date.now() < deadline) {
    if (page.parts[0]?.text) deadline = Math.min(deadline, Date.now() + PATIENCE_WITH_A_FRAME_MS);
    await delay(POLL_MS, context.signal);
    page = await lookAt(tabId, context);
  }
  return page;
}
