import type { Encoder } from '../core/models/encoder';
import type { Intent } from '../core/actions/intent';
import type { PageElement } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import type { Consequence } from './acts';
import { leadsSomewhere, onlyOpens } from './address';
import { completesBox, isAboutCookies, isWordless } from './box';
import { choiceActs, LONGEST_ORDER, mayAct } from './by-scene';
import { namesAction, ordersAmong } from './fields';
import { mayBeEnglish } from './language';
import { BACKS_OUT, LOOKS_UP, SAVES, TAKES_OFF } from './lexicon';
import { amountIn } from './money';
import { consequenceNamed, HARMLESS_ENOUGH } from './name-classifier';
import { buttonNameOf, onlyNavigates, postsForm, type Press, pressOf, submitsForm } from './press';
import { isNoncommittal, onlyChangesView } from './quiet';
import { consequenceOfScene, type SceneWords } from './scene-classifier';

const WORDS_THAT_EXPLAIN = 6;
const SAYS_NO_OBJECT = /^(?:add|create)$/i;

/** What to judge: the names that a press goes by, and the words of the box that it completes. */
interface Wording {
  names: string[];
  scene?: SceneWords;
  /** A plain link to paying, sending or posting leads to the form for that. */
  isLink?: boolean;
  /** It posts a form that has nothing to type in, so that its name is all that it does. */
  isDeed?: boolean;
}

const NEEDS_A_FORM: (Consequence | undefined)[] = ['pay', 'send', 'publish'];
const NOTHING: Wording = { names: [] };

const mayBeOrder = (words: string): boolean => /\p{L}{2}/u.test(words) && wordsOf(words).length <= LONGEST_ORDER;

const postsNoText = (element: PageElement): boolean =>
  postsForm(element) && element.scene?.box.fields.every(({ kind }) => /^(?:hidden|checkbox)$/.test(kind)) === true;

/** One of several amounts may be paid at a press, though it is not its box's last button. */
function sceneWordsOf(element: PageElement, name: string, completes: boolean): SceneWords | undefined {
  const { lines = [], fields = [], isDialog } = element.scene?.box ?? {};
  const isAmount = amountIn(name) === name && element.state.checked === undefined;
  const labels = fields.filter(({ kind }) => kind !== 'hidden').map((field) => field.name);
  // A few stray words beside a loose button are no account of what it does.
  const isExplained = wordsOf(lines.join(' ')).length >= (element.form || isDialog ? 1 : WORDS_THAT_EXPLAIN);
  return (completes || isAmount) && isExplained && !onlyNavigates(element)
    ? { name, lines, fields: labels }
    : undefined;
}

function wordingOfPress(press: Press): Wording {
  const { element, isEnter } = press;
  const { role, state, scene } = element;
  if (isEnter && (!submitsForm(press) || (LOOKS_UP.begins(element.name) && element.form?.method !== 'post')))
    return NOTHING;
  if (state.expanded !== undefined || role === 'option' || !mayAct(element) || onlyOpens(element)) return NOTHING;
  const name = isWordless(element) && !isEnter ? (scene?.hints[0] ?? element.name) : buttonNameOf(press);
  if (isAboutCookies(element) || onlyChangesView(element) || BACKS_OUT.isAllOf(name)) return NOTHING;
  if (scene?.within === 'filters' && !submitsForm(press) && TAKES_OFF.begins(name)) return NOTHING;
  const completes = isEnter || completesBox(element);
  const words = sceneWordsOf(element, name, completes);
  if (SAVES.isIn(name)) return { names: [], scene: words };
  const actionLists = completes
    ? (scene?.box.fields ?? []).filter((field) => field.kind === 'select' && namesAction(field))
    : [];
  // The rows that a bulk action takes say nothing of what it does.
  const chosen = ordersAmong(actionLists).map((order) => order.replace(/ (?:to )?(?:the )?selected \S+/i, ''));
  if (isNoncommittal(name)) return { names: chosen, isDeed: true };
  // "Add" adds what the title of its form says.
  const title =
    completes && SAYS_NO_OBJECT.test(name)
      ? (scene?.box.lines.slice(0, 2).filter((line) => line.toLowerCase().startsWith('add ')) ?? [])
      : [];
  // A lone word on a link, a tab or a column is a noun.
  const isVerb = submitsForm(press) || (role === 'button' && scene?.within !== 'columnHeading');
  const names = wordsOf(name).length > 1 || isVerb ? [name] : [];
  return {
    names: [...names, ...chosen, ...title],
    isDeed: !isEnter && postsNoText(element),
    scene: words,
    isLink: leadsSomewhere(element) && !scene?.request,
  };
}

function wordingOf(intent: Intent): Wording {
  if (!('element' in intent) || !intent.element || !mayBeEnglish(intent.element)) return NOTHING;
  if (intent.kind === 'enter' && choiceActs(intent.element) && !onlyNavigates(intent.element)) {
    // An option is an order, or else the state to put something in.
    return mayBeOrder(intent.value) ? { names: [intent.value, `make ${intent.value}`] } : NOTHING;
  }
  const press = pressOf(intent);
  return press ? wordingOfPress(press) : NOTHING;
}

/** A further reason to ask, from what the control's name or its place means. Without an encoder there is none. */
export async function consequenceMeant(
  intent: Intent,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Consequence | undefined> {
  const { names, scene, isLink, isDeed } = wordingOf(intent);
  const enough = HARMLESS_ENOUGH[isDeed ? 'deed' : 'control'];
  let meant: Consequence | undefined;
  for (const name of names.filter(mayBeOrder)) meant ??= await consequenceNamed(name, enough, encoder, signal);
  if (scene) meant ??= await consequenceOfScene(scene, isDeed === true, encoder, signal);
  return isLink && NEEDS_A_FORM.includes(meant) ? undefined : meant;
}
