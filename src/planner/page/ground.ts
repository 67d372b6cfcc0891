import type { RunContext } from '../../core/action';
import type { PageElement, Target, Use } from '../../core/element';
import { UserError } from '../../core/errors';
import type { Outline } from '../../core/outline';
import { withPeers } from '../../core/peers';
import type { Tab } from '../../core/tabs';
import { chooseByMeaning, NEARLY_SAME } from './choose';
import { hasRole, isMadeFor } from './kinds';
import { atPosition } from '../words/ordinals';
import { isWithin, labelOf, rankByWords } from './rank';
import { type Reading, readingsOf } from './readings';
import { HOLDS_ALL, nameScore, SAME_NAME } from '../words/terms';
import { describeElement, text } from './text';

const MAX_CHOICES = 6;
/** Partial matches this close to the best are as likely to be meant. */
const TIE = 0.08;

interface Match {
  elements: PageElement[];
  score: number;
  nth?: number;
}

function matchReading(elements: PageElement[], reading: Reading): Match {
  const { number, roles, nth } = reading;
  if (number !== undefined) {
    const ofKind = elements.filter((element) => !roles || hasRole(element, roles));
    const badged = ofKind.filter((element) => element.ref === number);
    if (badged.length > 0 || !roles) return { elements: badged, score: badged.length > 0 ? SAME_NAME : 0 };
    return { elements: ofKind, score: ofKind.length > 0 ? SAME_NAME : 0, nth: number };
  }
  const ranked = rankByWords(elements, reading);
  const score = ranked[0]?.score ?? 0;
  const margin = score >= SAME_NAME && nth === undefined ? 0 : TIE;
  const best = new Set(ranked.filter((entry) => entry.score >= score - margin).map(({ item }) => item));
  return { elements: elements.filter((element) => best.has(element)), score, nth };
}

function matchByWords(elements: PageElement[], readings: Reading[]): Match | undefined {
  const matches = readings.map((reading) => matchReading(elements, reading));
  const best = matches.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score >= HOLDS_ALL ? best : undefined;
}

/** Of twins, those that a person could mean: an open dialog hides the rest, and links to one address are one link. */
function narrow(twins: PageElement[]): PageElement[] {
  const preferences: ((element: PageElement) => unknown)[] = [
    (element) => element.visible,
    (element) => element.dialog,
    (element) => !element.state.disabled,
  ];
  const left = preferences.reduce((kept, prefer) => (kept.some(prefer) ? kept.filter(prefer) : kept), twins);
  const href = left[0]?.locators.href;
  const isOneLink = href && !/#$|^javascript:/.test(href) && left.every(({ locators }) => locators.href === href);
  return isOneLink ? [left.find((element) => element.inViewport) ?? left[0]!] : left;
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

async function settle(
  { elements, nth }: Omit<Match, 'score'>,
  target: string,
  context: RunContext,
): Promise<PageElement> {
  if (nth !== undefined) {
    const element = atPosition(elements, nth);
    if (!element) throw new UserError(text.tooFew({ target, count: elements.length, position: nth }), 'not-found');
    return element;
  }
  const twins = narrow(elements);
  if (twins.length === 1) return twins[0]!;
  const question =
    twins.length > MAX_CHOICES ? text.whichOfMany({ target, count: twins.length }) : text.which({ target });
  return askWhich(twins, question, target, context);
}

/** Plain text that is no control: a heading to scroll to, a card to drag, a span with a hidden listener. */
async function matchPlainText(tab: Tab, readings: Reading[], context: RunContext): Promise<Match | undefined> {
  for (const { name, within, nth } of readings) {
    const found = name ? await context.services.pages.findText(tab.id, name, context.signal) : [];
    const placed = found.filter((element) => !within || isWithin(element, within));
    const exact = placed.filter((element) => nameScore(name!, element.name) >= SAME_NAME);
    if (exact.length > 0) return { elements: exact, score: SAME_NAME, nth };
    const whole = placed.filter((element) => nameScore(name!, element.name) >= HOLDS_ALL);
    if (whole.length > 0) return { elements: whole, score: HOLDS_ALL - 0.01, nth };
  }
  return undefined;
}

/** A control of that very name in a closed tab or menu is what was meant, however like it a shown one is. */
async function isOutOfSight(tab: Tab, name: string, { services, signal }: RunContext): Promise<boolean> {
  const isHiddenName = (item: Outline[number], _: number, outline: Outline): boolean =>
    'text' in item && !('box' in (outline[item.parent] ?? {})) && nameScore(name, item.text) >= SAME_NAME;
  return (await services.pages.outline(tab.id, signal)).some((outline) => outline.some(isHiddenName));
}

async function groundDescription(
  tab: Tab,
  all: PageElement[],
  target: Target,
  use: Use,
  context: RunContext,
): Promise<PageElement> {
  const readings = readingsOf(target);
  const words = typeof target === 'string' ? target : (target.text ?? target.recorded?.name ?? target.role ?? '');
  // A native checkbox or file input is often hidden behind a styled stand-in.
  const fitting = all.filter((element) => isMadeFor(element, use) && (element.visible || /check|upload/.test(use)));
  // A custom list, a cell or an upload area can be any element.
  const others = /select|upload|type/.test(use)
    ? all.filter(({ visible, role }) => visible && (use !== 'type' || /^(gridcell|clickable)$/.test(role)))
    : [];

  let match = matchByWords(fitting, readings) ?? matchByWords(others, readings);
  if ((match?.score ?? 0) < SAME_NAME && (use === 'any' || (use === 'click' && !match))) {
    const plain = await matchPlainText(tab, readings, context);
    if (plain && plain.score > (match?.score ?? 0)) match = plain;
  }
  if (match) return settle(match, words, context);

  const { name = words, within, nth } = readings.findLast((reading) => reading.name && !reading.within) ?? readings[0]!;
  const placed = fitting.filter((element) => !within || isWithin(element, within));
  const byWords = rankByWords(fitting, { name }).map(({ item }) => item);
  const likeliestFirst = [...new Set([...byWords, ...placed.filter(({ inViewport }) => inViewport), ...placed])];
  const candidates = within ? placed : likeliestFirst;
  // With a capital, the words are a label and no description: "Refund" is not Returns.
  const floor = /^\p{Lu}/u.test(name) ? NEARLY_SAME : undefined;
  const { chosen, nearest } = await chooseByMeaning(name, candidates, labelOf, tab.url, context, floor);
  if (chosen.length > 0 && !(await isOutOfSight(tab, name, context)))
    return settle({ elements: all.filter((item) => chosen.includes(item)), nth }, words, context);

  const near = [...new Set([...byWords.slice(0, 2), ...nearest, ...fitting])].slice(0, 3).map(describeElement);
  const message =
    near.length > 0 ? text.notFoundNear({ target: words, nearest: near.join(', ') }) : text.notFound({ target: words });
  throw new UserError(message, 'not-found');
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
  const { elements } = await pages.index(tab.id, context.signal);
  if (ref === undefined) return withPeers(await groundDescription(tab, elements, target, use, context), elements);
  const element = elements.find((item) => item.ref === ref) ?? (await pages.byRef(tab.id, ref, context.signal));
  if (!element) throw new UserError(text.noNumber({ number: ref }), 'not-found');
  return withPeers(element, elements);
}
