import type { ElementSignature, PageElement } from '../../../core/pages/element';
import { rowDigest } from '../../../core/pages/peers';
import { isPartial } from '../targets';
import { kindOf } from './kinds';
import { hasSameClasses, rateElements, type Rating, WORDS_SCORE } from './rate';
import { likeness } from './wording';

export interface Match {
  /** `exact` has the recorded name in the recorded place; `similar` is its one clear heir. */
  found?: { element: PageElement; how: 'exact' | 'similar'; isConfirmed: boolean };
  /** What could be meant, best first, with nothing that is known to be another element. */
  candidates: PageElement[];
}

const CLEAR_MARGIN = 2;
const CANDIDATES_WEIGHED = 30;
const CANDIDATES_KEPT = 3;
/** A redesign renames ids, but these carry meaning: where they differ, it is another control. */
const MEANINGFUL = ['fieldName', 'href', 'autocomplete'] as const;

function contradicts({ locators: was }: ElementSignature, { locators: now }: ElementSignature): boolean {
  return MEANINGFUL.some((key) => was[key] && now[key] && was[key] !== now[key]);
}

/** The recorded element's id has gone while its neighbours keep theirs: it was removed, not renamed. */
function looksRemoved({ locators, peers }: ElementSignature, page: PageElement[]): boolean {
  const ids = new Set(page.map((element) => element.locators.id));
  const known = peers?.ids ?? [];
  return (
    locators.id !== undefined && !ids.has(locators.id) && known.filter((id) => ids.has(id)).length > known.length / 2
  );
}

/** How many others had the very same name and row. */
function doublesOf({ peers, context }: ElementSignature): number | undefined {
  return peers?.rows.filter((row) => row === rowDigest(context)).length;
}

/** The element stood beside the recorded one, under a name that is more like its present one. */
function isKnownPeer(recorded: ElementSignature, { element, words }: Rating): boolean {
  if (words === 'same') return false;
  return (recorded.peers?.names ?? []).some((name) => {
    const score = WORDS_SCORE[likeness(name, element.name)];
    return score >= WORDS_SCORE.extended && score >= WORDS_SCORE[words];
  });
}

function isExact(recorded: ElementSignature, { element, words, place, isConfirmed }: Rating): boolean {
  if (!recorded.name && isPartial(recorded)) return isConfirmed;
  if (words !== 'same') return false;
  if (!recorded.name) return place === 'same' && (isConfirmed || hasSameClasses(recorded, element));
  return place === 'same' || (place === 'renamed' && isConfirmed);
}

function isHeir(
  recorded: ElementSignature,
  { element, words, place, isConfirmed }: Rating,
  isRemoved: boolean,
): boolean {
  if (!recorded.name || !element.name)
    return isConfirmed || (words === 'same' && place === 'same' && doublesOf(recorded) === 0);
  if (words === 'same' || words === 'equivalent') return true;
  if (words === 'extended')
    return isConfirmed || (place !== 'renamed' && !isRemoved && !contradicts(recorded, element));
  // A button's id is easily handed on to another button; a field's name or a link's address is not.
  const keepsAddress = recorded.locators.href !== undefined && recorded.locators.href === element.locators.href;
  const isSameField = kindOf(element) === 'field' && !contradicts(recorded, element);
  return isConfirmed && (words === 'overlapping' || isSameField || keepsAddress);
}

/** The best by a clear margin. Among doubles, position counts only while there are as many as there were. */
function clearWinner(recorded: ElementSignature, contenders: Rating[]): Rating | undefined {
  const [best] = contenders;
  if (!best) return undefined;
  const tied = contenders.filter(({ score }) => best.score - score < CLEAR_MARGIN);
  const doubles = doublesOf(recorded);
  const [, second] = tied;
  const isSingledOut =
    best.isConfirmed || hasSameClasses(recorded, best.element) || best.element.role !== second?.element.role;
  if (!second) return doubles && recorded.name && !best.isConfirmed && contenders.length <= doubles ? undefined : best;
  if (best.score > second.score && isSingledOut && isExact(recorded, best)) return best;
  const { xpath } = recorded.locators;
  return doubles === tied.length - 1 && xpath
    ? tied.find(({ element }) => element.locators.xpath === xpath)
    : undefined;
}

/** Looks for a recorded element among a page's. `selected` is what an imported step's own selector finds. */
export function matchRecorded(
  recorded: ElementSignature,
  elements: PageElement[],
  selected: PageElement[] = [],
): Match {
  const ratings = rateElements(recorded, elements, selected)
    .slice(0, CANDIDATES_WEIGHED)
    .filter((rating) => !isKnownPeer(recorded, rating));
  const exact = (rating: Rating): boolean => isExact(recorded, rating);
  const isRemoved = looksRemoved(recorded, elements);
  const heirs = ratings.filter((rating) => exact(rating) || isHeir(recorded, rating, isRemoved));
  // An exact match needs no margin over a look-alike, unless that has the recorded locators and much the same name.
  const isRival = (rating: Rating): boolean => rating.isConfirmed && WORDS_SCORE[rating.words] >= WORDS_SCORE.extended;
  const contenders = heirs.some(exact) ? heirs.filter((rating) => exact(rating) || isRival(rating)) : heirs;
  const winner = clearWinner(recorded, contenders);
  if (winner) {
    const { element, isConfirmed } = winner;
    return { found: { element, how: exact(winner) ? 'exact' : 'similar', isConfirmed }, candidates: [element] };
  }
  // An unrelated name is worth offering only where it is known to be new on the page.
  const plausible = ratings.filter(
    ({ words, place, isConfirmed }) => words !== 'unrelated' || isConfirmed || (place === 'same' && recorded.peers),
  );
  return { candidates: plausible.slice(0, CANDIDATES_KEPT).map(({ element }) => element) };
}
