import type { PageElement } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import {
  actBeginning,
  actNamedIn,
  type Consequence,
  firstOf,
  furtherActBeginning,
  furtherActIn,
  stakeNamedIn,
} from './acts';
import { hasParticulars, isGuardedOrder, leadsSomewhere, ordersIn, ordersInQuery, orderToRecord } from './address';
import { completesBox, isWordless, questionPutBy } from './box';
import { byFields } from './fields';
import { ACTS, AGREES, CONSENTS, LOOKS_UP, MAY_PUBLISH, PICTURES, RIGHTS, SAVES, SHOWS, STAKES } from './lexicon';
import { amountsAround, namesAPrice, standsUnderBill } from './money';
import { postsForm } from './press';
import { isNoncommittal, isSideButton } from './quiet';

const LONGEST_ORDER = 6;
const LONGEST_OFFER = 8;
const GLYPHS: [RegExp, Consequence][] = [
  [/[🗑🚮]/u, 'delete'],
  [/[📤📨➤✈]/u, 'send'],
  [/💳/u, 'pay'],
];

const pictured = firstOf(PICTURES, 'isIn');
const ofGlyph = (name: string): Consequence | undefined => GLYPHS.find(([glyph]) => glyph.test(name))?.[1];

export function byIcon(element: PageElement): Consequence | undefined {
  if (!isWordless(element)) return undefined;
  const { hints = [], icon = '' } = element.scene ?? {};
  const hint = hints.join(' ');
  return actNamedIn(hint) ?? furtherActIn(hint) ?? ofGlyph(element.name) ?? pictured(icon);
}

const isPosted = ({ scene }: PageElement): boolean => /^(post|put|patch|delete)$/.test(scene?.request?.method ?? '');

/** A link that may do more than lead to a page. */
export const mayAct = (element: PageElement): boolean =>
  !leadsSomewhere(element) || isPosted(element) || hasParticulars(element.locators.href);

export function byAddress({ name, locators, scene }: PageElement): Consequence | undefined {
  if (scene?.request?.method === 'delete') return 'delete';
  // A bare # is the page's own address.
  const href = locators.href?.endsWith('#') ? '' : (locators.href ?? '');
  const orders = [ordersIn(scene?.request?.address ?? ''), ...ordersInQuery(href), orderToRecord(href) ?? ''];
  const named = actNamedIn(orders.join(' / '));
  return named ?? (isGuardedOrder(href, name) && !isNoncommittal(name) ? 'lasting' : undefined);
}

function byFurtherName(element: PageElement): Consequence | undefined {
  const { name } = element;
  if (isNoncommittal(name)) return undefined;
  const length = wordsOf(name.replace(/\d/g, '')).length;
  if (length <= LONGEST_OFFER && element.role !== 'option' && namesAPrice(element) && !leadsSomewhere(element))
    return 'pay';
  if (length > LONGEST_ORDER) return undefined;
  if (AGREES.begins(name) || CONSENTS.begins(name)) return actNamedIn(name) ?? furtherActIn(name) ?? stakeNamedIn(name);
  return leadsSomewhere(element) ? (actBeginning(name) ?? furtherActBeginning(name)) : furtherActIn(name);
}

function byBox(element: PageElement): Consequence | undefined {
  const { name, scene } = element;
  if (SAVES.isIn(name)) return undefined;
  if (standsUnderBill(element)) return 'pay';
  // To agree to an amount, or to post a form that shows nothing else, is to agree to pay it.
  if ((CONSENTS.begins(name) || questionPutBy(element).length > 0) && amountsAround(element).length > 0) return 'pay';
  if (questionPutBy(element).some((line) => STAKES.delete.isIn(line))) return 'delete';
  // In a list of tasks, each row says what its button runs.
  const task = scene?.box.lines.length === 1 ? scene.box.lines[0] : undefined;
  return task && wordsOf(name).length === 1 && ACTS.delete.begins(task) ? 'delete' : undefined;
}

/** A control whose own words name no act, judged by its icon, address, form and setting. */
export function byScene(element: PageElement): Consequence | undefined {
  const { name } = element;
  const own = byIcon(element) ?? byAddress(element);
  if (own || !mayAct(element)) return own;
  const named = byFurtherName(element);
  if (named) return named;
  const completes = completesBox(element);
  const onlyShows = SHOWS.begins(name) && !postsForm(element);
  // "Go" may run a bulk action, so the form is heard before the name excuses it.
  const sent = completes && !onlyShows && !isSideButton(element) ? byFields(element, name) : undefined;
  if (sent || isNoncommittal(name)) return sent;
  return completes ? byBox(element) : undefined;
}

export function bySceneOfEnter(field: PageElement): Consequence | undefined {
  const { role, tag, form, scene, name } = field;
  if (role === 'searchbox' || scene?.within === 'search' || LOOKS_UP.begins(name)) return undefined;
  const buttons = scene?.buttons ?? [];
  const sends = (button: string): boolean =>
    ACTS.send.isIn(button) || [furtherActIn(button), ofGlyph(button), pictured(button)].includes('send');
  if (buttons.some(sends)) return 'send';
  if (buttons.some((button) => ACTS.publish.isIn(button) || MAY_PUBLISH.isAllOf(button))) return 'publish';
  if (tag !== 'input') return undefined;
  // Enter presses the form's button, or else does what the button beside the field would.
  const button = form?.submitName ?? buttons.at(-1) ?? '';
  return byScene({
    ...field,
    name: button,
    nameGuessed: undefined,
    role: 'button',
    form: form && { ...form, submits: true },
  });
}

/** A list that acts as soon as an option is chosen, unless it only sorts or filters. */
export const choiceActs = ({ name, scene }: PageElement): boolean =>
  scene?.actsOnChange === true && !LOOKS_UP.isIn(name) && !/ by:?$/i.test(name) && scene.within === undefined;

export function byChoice(list: PageElement, option: string): Consequence | undefined {
  if (!choiceActs(list)) return undefined;
  return actNamedIn(option) ?? furtherActBeginning(option) ?? (RIGHTS.isIn(list.name) ? 'access' : undefined);
}
