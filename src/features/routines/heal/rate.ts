import type { ElementSignature, PageElement } from '../../../core/pages/element';
import { isPartial } from '../targets';
import { isInRow, isUsable, kindOf } from './kinds';
import { type Place, RowJudge } from './rows';
import { type Likeness, likeness } from './wording';

export interface Rating {
  element: PageElement;
  words: Likeness;
  place: Place;
  /** A recorded id, field name, link or selector leads to this element and no other. */
  isConfirmed: boolean;
  score: number;
}

export const WORDS_SCORE: Record<Likeness, number> = {
  same: 6,
  equivalent: 5,
  extended: 3,
  overlapping: 1,
  unrelated: 0,
  opposed: 0,
};
const PLACE_SCORE: Record<Place, number> = { same: 3, near: 1, renamed: 1, other: 0 };
const CONFIRMED_SCORE = 5;
const IDENTIFYING = ['testId', 'id', 'fieldName', 'href', 'autocomplete', 'placeholder'] as const;
const LEADS_NOWHERE = /#$|^javascript:/;

function confirmedAmong(recorded: ElementSignature, pool: PageElement[], selected: PageElement[]): Set<number> {
  const holders = IDENTIFYING.map((key) => {
    const value = recorded.locators[key];
    return value && !LEADS_NOWHERE.test(value) ? pool.filter((element) => element.locators[key] === value) : [];
  });
  return new Set([...holders, selected].flatMap((found) => (found.length === 1 ? found : [])).map(({ ref }) => ref));
}

export function hasSameClasses({ locators: was }: ElementSignature, { locators: now }: ElementSignature): boolean {
  return Boolean(was.classes?.length) && was.classes?.join(' ') === now.classes?.join(' ');
}

function poolFor(recorded: ElementSignature, elements: PageElement[], selected: PageElement[]): PageElement[] {
  if (isPartial(recorded) && !recorded.name) return selected;
  const isKindKnown = !isPartial(recorded) || recorded.role !== '';
  const fitting = elements.filter((element) => !isKindKnown || kindOf(element) === kindOf(recorded));
  return [...new Map([...fitting, ...selected].map((element) => [element.ref, element])).values()];
}

/** The elements that could be the recorded one, best first: none of another kind, row or meaning. */
export function rateElements(recorded: ElementSignature, elements: PageElement[], selected: PageElement[]): Rating[] {
  const pool = poolFor(recorded, elements, selected).filter(isUsable);
  const byName = Map.groupBy(pool, (element) => element.name);
  const rows = new RowJudge(recorded, elements);
  const confirmed = confirmedAmong(recorded, pool, selected.filter(isUsable));

  const rate = (element: PageElement, words: Likeness, twins: PageElement[]): Rating => {
    const isConfirmed = confirmed.has(element.ref);
    // A field's own name says what it is wherever it stands, unless it is numbered like a row.
    const { fieldName } = element.locators;
    const speaksForItself =
      isConfirmed &&
      kindOf(element) === 'field' &&
      fieldName === recorded.locators.fieldName &&
      /^\D+$/.test(fieldName ?? '');
    const judged = speaksForItself ? 'same' : rows.placeOf(element, twins);
    // An element that gains a twin is described by its card in place of its heading, but keeps its locators.
    const place = judged !== 'same' && isConfirmed && !isInRow(recorded) && !isPartial(recorded) ? 'renamed' : judged;
    const looks = Number(element.role === recorded.role) + Number(hasSameClasses(recorded, element));
    const score = WORDS_SCORE[words] + PLACE_SCORE[place] + (isConfirmed ? CONFIRMED_SCORE : 0) + looks;
    return { element, words, place, isConfirmed, score };
  };
  return [...byName]
    .flatMap(([name, twins]) => {
      const words = likeness(recorded.name, name);
      // Rows of unrelated controls would be most of the work on a long page, and none of them can win.
      const worthRating =
        words === 'unrelated' && twins.length > 1 ? twins.filter(({ ref }) => confirmed.has(ref)) : twins;
      return words === 'opposed' ? [] : worthRating.map((element) => rate(element, words, twins));
    })
    .filter(({ place }) => place !== 'other')
    .sort((a, b) => b.score - a.score);
}
