import { type Encoder, similarity } from '../core/models/encoder';
import type { Intent } from '../core/actions/intent';
import type { PageElement } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import type { Consequence } from './acts';
import { leadsSomewhere } from './address';
import { completesBox, isAboutCookies, isWordless, questionPutBy } from './box';
import { choiceActs, LONGEST_ORDER, mayAct } from './by-scene';
import { namesAction, ordersAmong } from './fields';
import { mayBeEnglish } from './language';
import { BACKS_OUT, LOOKS_UP, SAVES } from './lexicon';
import { consequenceNamed, HARMLESS_ENOUGH } from './name-classifier';
import { buttonNameOf, type Press, pressOf, submitsForm } from './press';
import { isNoncommittal, onlyChangesView } from './quiet';
import { WARNINGS } from './warnings';

const LEAD_OVER_HARMLESS = 0.04;
const LIKE_A_WARNING = 0.4;
/** Other words for a warning score low against every example, but still far above anything harmless. */
const LOOSELY_LIKE = 0.35;
const SENTENCES_READ = 6;
const SAYS_NO_OBJECT = /^(?:add|create)$/i;

/** What to judge: the names that a press goes by, and the sentences of its dialog. */
interface Wording {
  names: string[];
  sentences?: string[];
  /** A plain link to paying, sending or posting leads to the form for that. */
  isLink?: boolean;
  /** It posts a form that has nothing to type in, so that its name is all that it does. */
  isDeed?: boolean;
}

const NEEDS_A_FORM: (Consequence | undefined)[] = ['pay', 'send', 'publish'];
const NOTHING: Wording = { names: [] };

const mayBeOrder = (words: string): boolean => /\p{L}{2}/u.test(words) && wordsOf(words).length <= LONGEST_ORDER;

const postsNoText = ({ form, scene }: PageElement): boolean =>
  form?.submits === true &&
  form.method === 'post' &&
  scene?.box.fields.every(({ kind }) => /^(?:hidden|checkbox)$/.test(kind)) === true;

function wordingOfPress(press: Press): Wording {
  const { element, isEnter } = press;
  const { role, state, scene } = element;
  if (isEnter && (!submitsForm(press) || LOOKS_UP.begins(element.name))) return NOTHING;
  if (state.expanded !== undefined || role === 'option' || !mayAct(element)) return NOTHING;
  const name = isWordless(element) && !isEnter ? (scene?.hints[0] ?? element.name) : buttonNameOf(press);
  if (isAboutCookies(element) || onlyChangesView(element) || SAVES.isIn(name) || BACKS_OUT.isAllOf(name))
    return NOTHING;
  const completes = isEnter || completesBox(element);
  const actionLists = completes
    ? (scene?.box.fields ?? []).filter((field) => field.kind === 'select' && namesAction(field))
    : [];
  const chosen = ordersAmong(actionLists);
  if (isNoncommittal(name)) return { names: chosen };
  const sentences = (completes ? questionPutBy(element) : [])
    .flatMap((line) => line.split(/(?<=[.?!]) /))
    .filter((sentence) => wordsOf(sentence).length > 3);
  // "Add" adds what the title of its form says.
  const title =
    completes && SAYS_NO_OBJECT.test(name)
      ? (scene?.box.lines.slice(0, 2).filter((line) => line.toLowerCase().startsWith('add ')) ?? [])
      : [];
  // A lone word on a link or a tab is a noun.
  const names = wordsOf(name).length > 1 || submitsForm(press) || role === 'button' ? [name] : [];
  return {
    names: [...names, ...chosen, ...title],
    isDeed: !isEnter && postsNoText(element),
    sentences: sentences.slice(0, SENTENCES_READ),
    isLink: leadsSomewhere(element) && !scene?.request,
  };
}

function wordingOf(intent: Intent): Wording {
  if (!('element' in intent) || !intent.element || !mayBeEnglish(intent.element)) return NOTHING;
  if (intent.kind === 'enter' && choiceActs(intent.element)) {
    // An option is an order, or else the state to put something in.
    return mayBeOrder(intent.value) ? { names: [intent.value, `make ${intent.value}`] } : NOTHING;
  }
  const press = pressOf(intent);
  return press ? wordingOfPress(press) : NOTHING;
}

async function warnedOf(sentence: string, encoder: Encoder, signal?: AbortSignal): Promise<Consequence | undefined> {
  const examples = Object.entries(WARNINGS).flatMap(([kind, phrases]) => phrases.map((phrase) => ({ kind, phrase })));
  const [own, ...vectors] = (await encoder.embed([sentence, ...examples.map(({ phrase }) => phrase)], signal)) ?? [];
  if (!own) return undefined;
  const ranked = vectors
    .map((vector, i) => ({ kind: examples[i]?.kind, score: similarity(own, vector) }))
    .sort((a, b) => b.score - a.score);
  const harmless = ranked.find((each) => each.kind === 'harmless');
  if (!ranked[0] || !harmless) throw new Error('No harmless example was scored.');
  const { kind, score } = ranked[0];
  const lead = score - harmless.score;
  const isLike =
    score >= LIKE_A_WARNING ? lead >= LEAD_OVER_HARMLESS : score >= LOOSELY_LIKE && lead >= 2 * LEAD_OVER_HARMLESS;
  return isLike ? (kind as Consequence) : undefined;
}

/** A further reason to ask, from what the control's name or its dialog means. Without an encoder there is none. */
export async function consequenceMeant(
  intent: Intent,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Consequence | undefined> {
  const { names, sentences = [], isLink, isDeed } = wordingOf(intent);
  const enough = HARMLESS_ENOUGH[isDeed ? 'deed' : 'control'];
  let meant: Consequence | undefined;
  for (const name of names.filter(mayBeOrder)) meant ??= await consequenceNamed(name, enough, encoder, signal);
  if (isLink && NEEDS_A_FORM.includes(meant)) meant = undefined;
  for (const sentence of sentences) meant ??= await warnedOf(sentence, encoder, signal);
  return meant;
}
