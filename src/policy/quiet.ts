import type { PageElement } from '../core/pages/element';
import { wordsOf } from '../lib/words';
import { actBeginning } from './acts';
import { hasParticulars } from './address';
import {
  ALSO_NOUNS,
  BACKS_OUT,
  LOOKS_UP,
  MESSAGE_FIELDS,
  MOVES_ON,
  OBJECTS,
  ORDER_CHOICES,
  PLACES,
  SAVES,
  SHOWS,
  TAKES_OFF,
  VIEW_SETTINGS,
} from './lexicon';
import { postsForm } from './press';

/** A shorter name may be an order, whose button has a tooltip to unfold. */
const WORDS_OF_A_HEADING = 4;
const TURNS_A_CALENDAR = /^(?:prev(?:ious)?|next) (?:month|year)$/i;

/** Where a control sits shows that it unfolds, sorts or filters, whatever its name seems to order. */
export function onlyChangesView(element: PageElement): boolean {
  const { name, state, scene, locators } = element;
  const isPlain = !postsForm(element) && !scene?.request && !scene?.isDanger;
  if (!isPlain || scene?.box.isDialog) return false;
  const within = scene?.within;
  // A column is sorted by its number.
  if (within === 'sorter') return true;
  if (TURNS_A_CALENDAR.test(element.nameGuessed ? wordsOf(name).slice(-2).join(' ') : name)) return true;
  if (hasParticulars(locators.href ?? '')) return false;
  const isHeading = name.endsWith('?') || wordsOf(name).length >= WORDS_OF_A_HEADING;
  if (within === 'fold' || (state.expanded !== undefined && isHeading)) return true;
  const rest = wordsOf(name).slice(1).join(' ');
  // A heading or a chip names one thing, where an order points at "all" or "this".
  if (within === 'columnHeading') return rest !== '' && ALSO_NOUNS.begins(name) && !OBJECTS.isIn(rest);
  return within === 'filters' && rest !== '' && !OBJECTS.begins(rest) && (TAKES_OFF.isIn(name) || /[×✕]$/.test(name));
}

/** A text area or an empty file input does not turn an edit form into a message. */
export function isOrdinarySave({ scene }: PageElement, buttonName: string): boolean {
  if (!scene || !SAVES.isIn(buttonName)) return false;
  if (/\bdraft\b/i.test(buttonName)) return true;
  return !scene.box.fields.some(
    ({ kind, name, fieldName = '', filled }) =>
      (kind === 'file' && filled) || (/^(textarea|editor)$/.test(kind) && MESSAGE_FIELDS.isIn(`${name} ${fieldName}`)),
  );
}

/** Cancel or Preview beside the button that really sends the form. */
export const leavesForm = ({ name, form }: PageElement): boolean =>
  form?.submits === true && BACKS_OUT.isAllOf(name) && !BACKS_OUT.isAllOf(form.submitName ?? name);

/** Search, Next or Edit in a form that has another button to carry it out. */
export function isSideButton({ name, form, scene }: PageElement): boolean {
  const isMild = (label: string): boolean => isNoncommittal(label) || BACKS_OUT.begins(label);
  // "Go" runs a bulk action, and "Change" saves.
  const onlyLooks = isNoncommittal(name) && !/^(?:go|change)\b/i.test(name);
  const carriesOut = (other: string): boolean =>
    MOVES_ON.isAllOf(name) ? Boolean(actBeginning(other)) : !isMild(other);
  return form?.submits === true && onlyLooks && scene?.box.buttons.some(carriesOut) === true;
}

/** A name that says plainly that it commits to nothing, and so takes no meaning from what is around it. */
export const isNoncommittal = (name: string): boolean =>
  [BACKS_OUT, MOVES_ON, ORDER_CHOICES, PLACES, VIEW_SETTINGS].some((words) => words.isAllOf(name)) ||
  // Alone or before "to", Go looks something up. Otherwise it takes its sense from what follows.
  ([LOOKS_UP, SHOWS].some((words) => words.begins(name)) && !/^go (?!to\b)/i.test(name)) ||
  /^[×✕✖+−–-]$/.test(name);
