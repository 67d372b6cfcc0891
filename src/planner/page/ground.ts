import type { RunContext } from '../../core/actions/action';
import type { PageElement, PageIndex, Target, Use } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import { withPeers } from '../../core/pages/peers';
import type { Tab } from '../../core/tabs/tabs';
import { atPosition } from '../words/ordinals';
import { sealQuotes } from '../words/sealed';
import { chooseByMeaning, floorFor } from './choose';
import { describe } from './description';
import { hasRole, isMadeFor, rolesOf } from './kinds';
import { answersTo } from './names';
import { bestFirst, labelOf } from './rank';
import { controlsOf, isWithin, type Match, matchByWords, type Wanted } from './target';
import { describeElement, text } from './text';

const MAX_CHOICES = 6;

/** Of twins, those that a person could mean: an open dialog hides the rest, and links to one address are one link. */
function narrow(twins: PageElement[]): PageElement[] {
  const preferences: ((element: PageElement) => unknown)[] = [
    (element) => element.visible,
    (element) => element.dialog,
    (element) => !element.state.disabled,
  ];
  const left = preferences.reduce((kept, prefer) => (kept.some(prefer) ? kept.filter(prefer) : kept), twins);
  const [first] = left;
  const href = first?.locators.href;
  const isOneLink = href && !/#$|^javascript:/.test(href) && left.every(({ locators }) => locators.href === href);
  return first && isOneLink ? [left.find((element) => element.inViewport) ?? first] : left;
}

async function askWhich(
  among: PageElement[],
  question: string,
  target: string,
  context: RunContext,
): Promise<PageElement> {
  const shown = among.slice(0, MAX_CHOICES);
  const choices = shown.map((element) => ({ id: String(element.ref), label: describeElement(element) }));
  const answer = await context.ask({
    kind: 'choice',
    text: question,
    choices: [...choices, { id: 'none', label: text.none() }],
  });
  const chosen = shown.find((element) => String(element.ref) === answer);
  if (!chosen) throw new UserError(text.noneChosen({ target }), 'ambiguous');
  return chosen;
}

async function settle({ elements, nth }: Match, target: string, context: RunContext): Promise<PageElement> {
  if (nth !== undefined) {
    const element = atPosition(elements, nth);
    if (!element) throw new UserError(text.tooFew({ target, count: elements.length, position: nth }), 'not-found');
    return element;
  }
  const twins = narrow(elements);
  const [first, second] = twins;
  if (first && !second) return first;
  const question =
    twins.length > MAX_CHOICES ? text.whichOfMany({ target, count: twins.length }) : text.which({ target });
  return askWhich(twins, question, target, context);
}

async function matchByMeaning(
  { words, fitting }: Wanted,
  { isHidden }: Match,
  tab: Tab,
  context: RunContext,
): Promise<Match> {
  const { name, place, nth } = describe(sealQuotes(words));
  const meant = (!place && name) || words;
  const scored = controlsOf(fitting).map((part) => ({ item: part.control, score: answersTo(part, meant) }));
  const byWords = bestFirst(scored.filter(({ score }) => score > 0)).map(({ item }) => item);
  const likeliest = [...new Set([...byWords, ...fitting.filter(({ inViewport }) => inViewport), ...fitting])];
  const floor = floorFor(words, fitting.map(labelOf));
  const { chosen, nearest } = await chooseByMeaning(meant, likeliest, labelOf, tab.url, context, floor);
  // A control of that very name in a closed tab or menu is what was meant, however like it a shown one is.
  if (chosen.length > 0 && !isHidden) return { elements: fitting.filter((item) => chosen.includes(item)), nth };
  const near = [...new Set([...byWords.slice(0, 2), ...nearest, ...fitting])].slice(0, 3).map(describeElement);
  const message =
    near.length > 0 ? text.notFoundNear({ target: words, nearest: near.join(', ') }) : text.notFound({ target: words });
  throw new UserError(message, 'not-found');
}

async function groundDescription(
  tab: Tab,
  index: PageIndex,
  target: Target,
  use: Use,
  context: RunContext,
): Promise<PageElement> {
  const given: Exclude<Target, string> = typeof target === 'string' ? { text: target } : target;
  const { text: name = given.recorded?.name, role, within, nth } = given;
  const words = name ?? role ?? '';
  // A native checkbox or file input is often hidden behind a styled stand-in.
  const fitting = index.elements.filter(
    (element) => isWithin(element, within) && isMadeFor(element, use) && (element.visible || /check|upload/.test(use)),
  );
  const ofRole = (elements: PageElement[]): PageElement[] =>
    elements.filter((each) => role && hasRole(each, rolesOf(role)));
  const wanted = { words, role, within, use, fitting };
  let match: Match = name ? await matchByWords(wanted, tab, index, context) : { elements: ofRole(fitting) };
  if (match.elements.length === 0) match = await matchByMeaning(wanted, match, tab, context);
  // A role that does not fit is no bar: many a "button" is a link underneath.
  const elements = ofRole(match.elements).length > 0 ? ofRole(match.elements) : match.elements;
  return settle({ elements, nth: nth ?? match.nth }, words, context);
}

/** The one element that a target names. Asks when several fit, and throws `not-found` rather than guess. */
export async function groundElement(tab: Tab, target: Target, use: Use, context: RunContext): Promise<PageElement> {
  const { pages } = context.services;
  const { ref, selector, nth } = typeof target === 'string' ? ({} as Exclude<Target, string>) : target;
  if (selector !== undefined) {
    const elements = await pages.select(tab.id, selector, context.signal);
    if (elements.length === 0) throw new UserError(text.noSelector({ selector }), 'not-found');
    return settle({ elements, nth }, selector, context);
  }
  const index = await pages.index(tab.id, context.signal);
  const { elements } = index;
  if (ref === undefined) return withPeers(await groundDescription(tab, index, target, use, context), elements);
  const element = elements.find((item) => item.ref === ref) ?? (await pages.byRef(tab.id, ref, context.signal));
  if (!element) throw new UserError(text.noNumber({ number: ref }), 'not-found');
  return withPeers(element, elements);
}
