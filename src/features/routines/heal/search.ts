import type { ActionContext } from '../../../core/actions/action';
import { delay } from '../../../lib/async';
import type { ElementSignature, PageElement, Use } from '../../../core/pages/element';
import { withPeers } from '../../../core/pages/peers';
import type { Tab } from '../../../core/tabs/tabs';
import { isPartial, type RecordedTarget } from '../targets';
import { kindOf } from './kinds';
import { type Match, matchRecorded } from './match';
import { describeElement, text } from './text';

const WAIT_LIMIT_MS = 8000;
const POLL_MS = 60;
/** A similar element may only be standing in for one that is still loading, so the page has to hold still first. */
const QUIET_MS = { confirmed: 250, unconfirmed: 2000 };

/** A scripted list is named after what it holds, and an editor in a frame by its library: the label tells which it is. */
async function byCaption(
  { role, tag, locators: { caption } }: ElementSignature,
  tab: Tab,
  { services, signal }: ActionContext,
): Promise<PageElement | undefined> {
  if (!caption) return undefined;
  const labelled = await services.pages.select(tab.id, `caption=${caption}`, signal);
  const [only, ...others] = labelled.filter((each) => each.visible && each.role === role && each.tag === tag);
  return only && others.length === 0 ? { ...only, name: caption, locators: { ...only.locators, caption } } : undefined;
}

async function look(
  { recorded, selector }: RecordedTarget,
  tab: Tab,
  use: Use,
  context: ActionContext,
): Promise<Match> {
  const { signal, services } = context;
  const standIn = await byCaption(recorded, tab, context);
  if (standIn) return { found: { element: standIn, how: 'exact', isConfirmed: true }, candidates: [standIn] };
  const [index, selected] = await Promise.all([
    // Asking every element for its listeners is slow, and finds no field.
    services.pages.index(tab.id, signal, { skipsListeners: kindOf(recorded) === 'field' && use === 'type' }),
    selector ? services.pages.select(tab.id, selector, signal).catch(() => []) : [],
  ]);
  const mustTakeText = use === 'type' && isPartial(recorded);
  const elements = mustTakeText ? index.elements.filter((element) => kindOf(element) !== 'press') : index.elements;
  let match = matchRecorded(recorded, elements, selected);
  if (!match.found && recorded.name && kindOf(recorded) === 'press' && !mustTakeText) {
    // Plain text, such as a row to drag or a heading to hover over, is not in the index.
    const texts = await services.pages.findText(tab.id, recorded.name, signal);
    const alike = texts.filter(({ role, tag }) =>
      isPartial(recorded) ? !recorded.role : role === recorded.role && tag === recorded.tag,
    );
    const amongTexts = matchRecorded(
      recorded,
      alike.filter(({ ref }) => !elements.some((listed) => listed.ref === ref)),
    );
    if (amongTexts.found?.how === 'exact' && match.candidates.every(({ name }) => name !== recorded.name))
      match = amongTexts;
  }
  const complete = (element: PageElement): PageElement => withPeers(element, index.elements);
  return {
    found: match.found && { ...match.found, element: complete(match.found.element) },
    candidates: match.candidates.map(complete),
  };
}

/** Watches a page until the recorded element is there, a similar one has stayed for a while, or time is up. */
export async function searchPage(target: RecordedTarget, tab: Tab, use: Use, context: ActionContext): Promise<Match> {
  const { signal, services, step } = context;
  const started = Date.now();
  const limit = typeof step.input.timeoutMs === 'number' ? step.input.timeoutMs : WAIT_LIMIT_MS;
  let quiet = { fingerprint: '', since: started };
  for (;;) {
    const match = await look(target, tab, use, context);
    const waited = Date.now() - started;
    if (match.found?.how === 'exact' || waited > limit) return match;
    if (match.found) {
      const fingerprint = await services.pages.fingerprint(tab.id, signal);
      if (fingerprint !== quiet.fingerprint) quiet = { fingerprint, since: Date.now() };
      if (Date.now() - quiet.since >= QUIET_MS[match.found.isConfirmed ? 'confirmed' : 'unconfirmed']) return match;
    }
    context.status(text.looking({ element: describeElement(target.recorded, target.selector) }));
    await delay(POLL_MS + waited / 10, signal);
  }
}
