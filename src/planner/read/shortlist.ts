import type { Clause } from './fixed/clauses';
import { sitesMentioned, speaksOfTabs } from '../tabs/names';
import type { Scene } from './fixed/scene';
import { hasVerbFor } from './check';
import { isSideline, type RankedOffer } from './offers';

const SHORTLIST_LENGTH = 6;
/** Less like the request than this, an action only tempts a small model. */
const WORTH_OFFERING = 0.3;
/** A small model that has no way out picks an action whatever was said. */
const ALWAYS = ['answer', 'explore'];

/** The few actions that a small model chooses among. Single steps on the page are left to `explore`. */
export function shortlist(ranked: RankedOffer[], clauses: Clause[], scene: Scene): RankedOffer[] {
  const isOfTabs = clauses.some(({ words }) => speaksOfTabs(words, scene));
  const namesSite = clauses.some(({ words }) => sitesMentioned(words, scene).length > 0);
  const isSaid = ({ offer }: RankedOffer): boolean =>
    clauses.some((clause) => hasVerbFor({ action: offer.name, input: {} }, clause));
  const isPlausible = ({ offer, score, isHinted }: RankedOffer): boolean =>
    isHinted || (namesSite ? 'tabs' in offer.plan.fields : score >= WORTH_OFFERING || (isOfTabs && !isSideline(offer)));
  const others = ranked.filter(({ offer }) => !ALWAYS.includes(offer.name) && offer.effect !== 'page');
  // Closing is what people have most words for, so the examples are least likely to cover it.
  const closing = others.filter(({ offer }) => isOfTabs && offer.name === 'closeTab');
  const likeliest = [...new Set([...others.filter(isSaid), ...closing, ...others.filter(isPlausible)])];
  return ranked.filter(
    (entry) => likeliest.slice(0, SHORTLIST_LENGTH).includes(entry) || ALWAYS.includes(entry.offer.name),
  );
}
