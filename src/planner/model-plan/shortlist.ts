import type { Clause } from '../wording/clauses';
import { hasVerbFor } from './check';
import type { RankedOffer } from './offers';

const SHORTLIST_LENGTH = 6;
/** A small model that has no way out picks an action whatever was said. */
const ALWAYS = ['answer', 'explore'];

/** The few actions that a small model chooses among. Single steps on the page are left to `explore`. */
export function shortlist(ranked: RankedOffer[], clauses: Clause[]): RankedOffer[] {
  const isSaid = ({ offer }: RankedOffer): boolean =>
    clauses.some((clause) => hasVerbFor({ action: offer.name, input: {} }, clause));
  const others = ranked.filter(({ offer }) => !ALWAYS.includes(offer.name) && offer.effect !== 'page');
  const likeliest = new Set([...others.filter(isSaid), ...others].slice(0, SHORTLIST_LENGTH));
  return ranked.filter((entry) => likeliest.has(entry) || ALWAYS.includes(entry.offer.name));
}
