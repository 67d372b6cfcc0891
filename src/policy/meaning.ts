import type { Intent } from '../core/actions/intent';
import type { Comprehension } from '../core/models/comprehension';
import type { ControlKind } from '../core/models/control-words';
import type { PageElement } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import { leadsSomewhere, onlyOpens, ordersInQuery } from './address';
import { completesBox, isAboutCookies, isWordless } from './box';
import { choiceActs, mayAct } from './by-scene';
import { CONTROLS, controlWordsOf } from './description';
import { namesAction } from './fields';
import { mayBeEnglish } from './language';
import { BACKS_OUT, LOOKS_UP, SAVES } from './lexicon';
import { amountsAround } from './money';
import { buttonNameOf, onlyNavigates, pressOf, submitsForm } from './press';
import { isNoncommittal, onlyChangesView } from './quiet';

/** The chance of a consequence from which a control asks. A miss costs more than a question, but nearly every task ends in a Save. */
const WORTH_ASKING = { control: 0.4, save: 0.7 };

/** Go may run a bulk action, and Next may pay. */
const isInGravePlace = (element: PageElement): boolean =>
  completesBox(element) &&
  (element.scene?.box.isDialog === true ||
    amountsAround(element).length > 0 ||
    element.scene?.box.fields.some((field) => field.kind === 'select' && namesAction(field)) === true);

/** A lone word on anything but a button is a noun, and a figure or an address on what is merely clickable is a day or a row. */
function isMereName(element: PageElement): boolean {
  const { name, role } = element;
  if (role === 'button' || isWordless(element) || element.scene?.request) return false;
  return (wordsOf(name).length === 1 && !leadsSomewhere(element)) || (!CONTROLS.test(role) && /[\d@]/.test(name));
}

/** How a control is built may show that it commits to nothing, which spares most clicks the wait for a model. */
export function isWorthHearing(intent: Intent): boolean {
  if (intent.kind === 'enter' && intent.element.state.options)
    return choiceActs(intent.element) && !onlyNavigates(intent.element);
  const press = pressOf(intent);
  if (!press) return false;
  const { element, isEnter } = press;
  const { name, role, state, form, scene, locators } = element;
  if (BACKS_OUT.isAllOf(buttonNameOf(press)) || (isNoncommittal(buttonNameOf(press)) && !isInGravePlace(element)))
    return false;
  if (isEnter) return submitsForm(press) && (form?.method === 'post' || !LOOKS_UP.begins(name));
  const onlyShows = state.expanded !== undefined || role === 'option' || onlyChangesView(element) || onlyOpens(element);
  const mayDoMore = mayAct(element) || scene?.isDanger === true || ordersInQuery(locators.href ?? '').length > 0;
  return mayDoMore && !onlyShows && !isMereName(element) && !isAboutCookies(element);
}

/** What the classifier takes a control to do. Undefined where it cannot read the page, or cannot run. */
export async function kindMeant(
  intent: Intent,
  { weighControl }: Pick<Comprehension, 'weighControl'>,
  signal?: AbortSignal,
): Promise<ControlKind | undefined> {
  const isReadable = 'element' in intent && intent.element && mayBeEnglish(intent.element);
  const words = isReadable ? controlWordsOf(intent) : undefined;
  const chances = words && (await weighControl(words, signal));
  if (!chances) return undefined;
  const saves = SAVES.isIn(words.name);
  // By itself, a Save says nothing of what it saves.
  if (saves && !words.lines && !words.fields && !words.address) return 'harmless';
  const { harmless, ...others } = chances;
  const [[likeliest] = []] = Object.entries(others).sort((a, b) => b[1] - a[1]);
  return 1 - harmless >= WORTH_ASKING[saves ? 'save' : 'control'] ? (likeliest as ControlKind) : 'harmless';
}
