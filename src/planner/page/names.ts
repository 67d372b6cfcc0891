import { truncate } from '../../lib/text';
import { wordsOf } from '../../lib/words';
import { hintsOf } from './rank';
import { coverage, HOLDS_ALL, nameScore, SAME_TERMS, termsOf } from '../words/terms';
import { hintWords, isButton, isField, isHinted, isIcon, isToggle } from './controls';
import { isSynonym, saysAnyOf } from '../lexicons/synonyms';
import { isCell } from './tables';
import { isShown, lineage, type Part, roleOf, subtree, textOfContent } from './tree';

/** A tooltip, a synonym and the author's name for a part each count for less than its own name would. */
const WORTH = { hint: 0.9, synonym: 0.8, markup: HOLDS_ALL + 0.1, wholeMarkup: 0.1 };
const MAX_LABEL = 80;
const CLIMB = 4;
/** A widget library wraps a field many times over. */
const CLIMB_OUT_OF_A_WIDGET = 8;
/** Words that any field or box could have, so that its caption has to tell what it is for. */
const SAYS_NOTHING =
  /^(?:(?:please )?(?:select|choose|enter|pick)(?: an?| one)?(?: (?:item|value|option))?|enabled?)\W*$/i;
const LEVELS_TO_ITS_LABEL = 6;
/** A placeholder such as yyyy-mm-dd says how to write a value, and not what it is. */
const FORMAT = /^[dmyh]{1,4}(?:[-/.: ][dmyh]{1,4})+$/i;

/** The field or column that holds a record's own name. */
export const NAMING = /\b(?:name|title|subject|summary)\b/i;

const takesInput = (part: Part): boolean => isField(part) || isToggle(part);
const withoutMarks = (label: string): string => label.replace(/\s*[:*]+\s*$/, '').trim();

/** The text on one side of a child, as far as the next field or button. */
function textBeside(child: Part, side: 'before' | 'after'): string {
  const content = child.parent?.content ?? [];
  const at = content.indexOf(child);
  const outwards = side === 'before' ? content.slice(0, at).reverse() : content.slice(at + 1);
  const stop = outwards.findIndex(
    (item) => typeof item !== 'string' && subtree(item).some((part) => takesInput(part) || isButton(part)),
  );
  const run = stop < 0 ? outwards : outwards.slice(0, stop);
  const lines = textOfContent(side === 'before' ? run.reverse() : run, isShown(child)).split('\n');
  const [line = ''] = side === 'before' ? lines.slice(-1) : lines;
  return line.length <= MAX_LABEL ? withoutMarks(line) : '';
}

/** Many forms only put a label near its field. It is the nearest text that no other field comes before. */
function nearbyLabel(field: Part, climb = CLIMB): string {
  const isLabelledAfter = isToggle(field) && climb === CLIMB;
  const sides = isLabelledAfter ? (['after', 'before'] as const) : (['before', 'after'] as const);
  for (const child of lineage(field).slice(0, climb)) {
    if (!child.parent) break;
    const isShared = subtree(child.parent).some((part) => part !== field && isShown(part) && takesInput(part));
    const label = textBeside(child, sides[0]) || (isShared ? '' : textBeside(child, sides[1]));
    if (label || isShared) return label;
  }
  return '';
}

/** The box that a widget draws over a native list, which it keeps out of sight and sends with the form. */
export function boxOver({ tag, box, parent }: Part): Part | undefined {
  const isBox = (part: Part): boolean => part.tag === 'input' && roleOf(part) === 'combobox';
  const [over, ...others] = tag === 'select' && box && box.width <= 2 && parent ? subtree(parent).filter(isBox) : [];
  return others.length === 0 ? over : undefined;
}

/** The index names only what is shown. A field in a closed tab still has its label close by. */
function declaredLabel(field: Part): string | undefined {
  const { id } = field.attributes;
  const around = id ? lineage(field).slice(0, LEVELS_TO_ITS_LABEL).at(-1) : undefined;
  return around && subtree(around).find(({ attributes }) => attributes.for === id)?.text;
}

function columnOver(field: Part): string {
  const cell = lineage(field).slice(0, CLIMB_OUT_OF_A_WIDGET).find(isCell);
  const header =
    cell &&
    lineage(cell)
      .find(({ tag }) => tag === 'table')
      ?.children.find(({ tag }) => tag === 'thead')?.children[0];
  return header?.children[cell?.parent?.children.indexOf(cell) ?? -1]?.text ?? '';
}

/** The caption over a field whose own words say nothing, where the markup calls that a label. */
function captionOver(field: Part): string {
  const words = nearbyLabel(field, CLIMB_OUT_OF_A_WIDGET);
  const around = lineage(field)
    .slice(0, CLIMB_OUT_OF_A_WIDGET + 1)
    .find(({ text }) => words && text.includes(words));
  const isCaption = (part: Part): boolean =>
    withoutMarks(part.text) === words && (part.tag === 'label' || isHinted(part, /^label$/));
  return around && subtree(around).some(isCaption) ? words : '';
}

function findName(part: Part): string {
  const { attributes, control, text } = boxOver(part) ?? part;
  const given = attributes['aria-label'] ?? attributes.alt;
  const official = control?.nameGuessed || (takesInput(part) && FORMAT.test(control?.name ?? '')) ? '' : control?.name;
  if (takesInput(part))
    return withoutMarks(
      (SAYS_NOTHING.test(official ?? '') && captionOver(part)) ||
        official ||
        given ||
        (!isShown(part) && declaredLabel(part)) ||
        (isToggle(part) && text) ||
        (!isShown(part) && columnOver(part)) ||
        nearbyLabel(part) ||
        captionOver(part),
    );
  return given || text || official || attributes.title || part.value || '';
}

const names = new WeakMap<Part, string>();

/** What a person sees a part called. Empty for a bare icon. */
export function nameOf(part: Part): string {
  let name = names.get(part);
  if (name === undefined) names.set(part, (name = findName(part)));
  return name;
}

/** Its name, or else what its author called it. */
export const captionOf = (part: Part): string =>
  truncate(nameOf(part).replace(/\s+/g, ' ') || authorsName(part) || part.tag, MAX_LABEL);

/** The classes around an icon that has a name mostly say how it is drawn. */
function declaredIconName(icon: Part): string | undefined {
  const named = subtree(icon).find((each) => isShown(each) === isShown(icon) && each.attributes['data-icon']);
  const name = named?.attributes['data-icon'];
  if (!name) return undefined;
  const deeds = hintWords(icon).filter(
    (word) => saysAnyOf(word, ['edit', 'delete', 'more']) || /^(?:save|approve|view)$/.test(word),
  );
  return [...new Set([...deeds, ...wordsOf(name.replaceAll('_', ' '))])].join(' ');
}

export function authorsName(part: Part): string {
  const declared = isIcon(part) && declaredIconName(part);
  if (declared) return declared;
  const own = isIcon(part) ? subtree(part).flatMap(hintWords) : hintWords(part);
  const guessed = part.control?.nameGuessed ? wordsOf(part.control.name) : [];
  return [
    ...new Set([
      ...guessed,
      ...own,
      ...(part.control && takesInput(part) ? hintsOf(part.control).flatMap(wordsOf) : []),
    ]),
  ].join(' ');
}

/** How well a part answers to a name, from 0 to 1: by its own name, a synonym, or what its author called it. */
export function answersTo(part: Part, name: string): number {
  const own = nameOf(part);
  if (own.length > 400) return 0;
  const { title = '', placeholder = '' } = part.attributes;
  const byName = Math.max(
    nameScore(name, own),
    WORTH.hint * nameScore(name, title),
    WORTH.hint * nameScore(name, placeholder),
  );
  if (byName >= SAME_TERMS) return byName;
  if (isSynonym(name, own)) return WORTH.synonym;
  // Words that say nothing on their own, as in an icon font, leave the author's name as the only clue.
  if (/\p{L}{2}/u.test(own) && !takesInput(part)) return byName;
  const hint = authorsName(part);
  const wanted = termsOf(name);
  const isHinted = hint && (coverage(wanted, termsOf(hint)) === 1 || saysAnyOf(hint, [name]));
  return Math.max(byName, isHinted ? WORTH.markup + WORTH.wholeMarkup * coverage(termsOf(hint), wanted) : 0);
}
