import type { RunContext } from '../../core/actions/action';
import type { PageElement, PageIndex, Use } from '../../core/pages/element';
import type { Tab } from '../../core/tabs/tabs';
import { ORDINAL } from '../words/ordinals';
import { parts, sealQuotes, unseal } from '../words/sealed';
import { coverage, COVERS, HOLDS_ALL, nameScore, SAME_NAME, SAME_SPELLING, termsOf } from '../words/terms';
import { isTextField } from './controls';
import { describe } from './description';
import { find, named, namedWithRow } from './find';
import { hasRole, ROLE_WORD, rolesOf } from './kinds';
import { answersTo } from './names';
import { anchorsOf } from './records';
import { buildPage, hasOwnText, isShown, outlineOf, type Page, type Part } from './tree';

/** Text that is no control is given a number of its own, one call each. */
const MAX_PLAIN = 50;
const NUMBERED = String.raw`(?:the )?(?:(${ROLE_WORD})|element|item)?\s*(?:number\s*|no\.\s*|#)?(\d{1,6})`;

/** A step's target, and the controls that could take the step. */
export interface Wanted {
  words: string;
  role?: string;
  within?: string;
  use: Use;
  fitting: PageElement[];
}

export interface Match {
  elements: PageElement[];
  nth?: number;
  /** Something out of sight has that very name. */
  isHidden?: boolean;
}

type Fits = (part: Part) => boolean;

export const isWithin = ({ context = '', dialog = '' }: PageElement, place?: string): boolean =>
  !place || coverage(termsOf(place), termsOf(`${context} ${dialog}`)) >= COVERS.all;

type Control = Part & { control: PageElement };
const isControl = (part: Part): part is Control => part.control !== undefined;

export const controlsOf = (elements: PageElement[]): Control[] =>
  buildPage({ elements } as PageIndex, [outlineOf(elements)]).parts.filter(isControl);

/** A control's very name, or the 3 of "link 3": the number on a badge, or failing that a position. */
function inIndex({ words, role, use, fitting }: Wanted): Match | undefined {
  const controls = controlsOf(fitting);
  const name = unseal(sealQuotes(words));
  const pressable = use === 'click' && !role ? controls.filter((part) => !isTextField(part)) : [];
  const same = [pressable, controls]
    .map((pool) => named(pool, { name }, SAME_SPELLING))
    .find(({ length }) => length > 0);
  if (same) return { elements: same.filter(isControl).map(({ control }) => control) };
  const [kind, number] = parts(words, NUMBERED);
  const ofKind = number ? fitting.filter((element) => !kind || hasRole(element, rolesOf(kind))) : [];
  const badged = ofKind.filter(({ ref }) => ref === Number(number));
  return badged[0] ? { elements: badged } : kind && ofKind[0] ? { elements: ofKind, nth: Number(number) } : undefined;
}

/** A step takes one element that answers to its name. Rows, sets and "any field" are left to exploring. */
function inTree(page: Page, phrase: string, fits: Fits): { parts: Part[]; nth?: number } {
  const { name, kind, colour, nth } = describe(phrase);
  const words = unseal(phrase);
  const { parts: found, many, records } = find(page, phrase, fits);
  const answers: Fits = (part) => (!name && Boolean(kind ?? colour)) || answersTo(part, name ?? words) >= HOLDS_ALL;
  if (!many && !records && found.some(answers)) return { parts: found.filter(answers) };
  // Without its position, so that the error can say how many there are.
  const [counted] = parts(phrase, `(?:the )?(?:${ORDINAL}) (.+)`);
  if (counted) return { parts: inTree(page, counted, fits).parts, nth };
  const pool = page.parts.filter(fits);
  const holding = anchorsOf(pool, words);
  return { parts: holding.length > 0 ? holding : namedWithRow(pool, words) };
}

/** What may be meant, the likeliest sort first. */
function poolsFor({ use, fitting }: Wanted): Fits[] {
  const made = new Set<PageElement | undefined>(fitting);
  const isMade: Fits = ({ control }) => made.has(control);
  // A heading to scroll to, a card to drag, a span with a hidden listener.
  const isPlain: Fits = (part) => isShown(part) && part.key > 0 && hasOwnText(part);
  // A custom list, a cell or an upload area can be any element.
  const isStandIn: Fits = ({ control }) =>
    control?.visible === true && (use !== 'type' || /^(gridcell|clickable)$/.test(control.role));
  if (use === 'any') return [(part) => isMade(part) || isPlain(part)];
  return use === 'check' ? [isMade] : [isMade, use === 'click' ? isPlain : isStandIn];
}

/** The elements that a target's words fit. Most are a control's very name, which spares reading the whole page. */
export async function matchByWords(wanted: Wanted, tab: Tab, index: PageIndex, context: RunContext): Promise<Match> {
  const listed = inIndex(wanted);
  if (listed) return listed;
  const { pages } = context.services;
  const outlines = await pages.outline(tab.id, context.signal);
  const outlined = new Set(outlines.flat().map((item) => 'ref' in item && item.ref));
  const page = buildPage(index, [...outlines, outlineOf(index.elements.filter(({ ref }) => !outlined.has(ref)))]);
  const isInPlace: Fits = ({ control }) => !control || isWithin(control, wanted.within);
  for (const fits of poolsFor(wanted)) {
    const { parts: found, nth } = inTree(page, sealQuotes(wanted.words), (part) => fits(part) && isInPlace(part));
    const all = await Promise.all(
      found.map(
        ({ control, key }, i) => control ?? (i < MAX_PLAIN ? pages.byKey(tab.id, key, context.signal) : undefined),
      ),
    );
    const elements = all.filter((element) => element !== undefined).filter((each) => isWithin(each, wanted.within));
    if (elements.length > 0) return { elements, nth };
  }
  const name = describe(sealQuotes(wanted.words)).name ?? wanted.words;
  return {
    elements: [],
    isHidden: page.parts.some((part) => !isShown(part) && nameScore(name, part.text) >= SAME_NAME),
  };
}
