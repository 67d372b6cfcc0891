import { step } from '../../core/actions/step';
import { isArticle } from '../page/app';
import { isPressable, labelOf } from '../page/regions';
import { coverage, termsOf } from '../words/terms';
import { doing, type Goal } from './goal';
import type { Request } from './request';

/** Fewer words name a place to go to, and more make a sentence. */
const TERMS = { fewest: 3, most: 6 };
/** People ask partly in their own words. */
const SHARE_HELD = 0.5;

/** People ask an article as they would a search box. Its links hold many such a word, and are not to be clicked for it. */
export async function asKeywords({ words, clauses, page: look }: Request): Promise<Goal[] | undefined> {
  const terms = termsOf(words);
  const hasNoVerb = clauses.every(({ stance, readings }) => stance === 'unknown' && readings.length === 0);
  const page = hasNoVerb && terms.length >= TERMS.fewest && terms.length <= TERMS.most ? await look() : undefined;
  if (!page || !isArticle(page)) return undefined;
  const isSpokenOf = page.parts.some(({ tag, text }) => tag === 'p' && coverage(terms, termsOf(text)) >= SHARE_HELD);
  // A verb that code does not know may be a button's.
  const namesAButton = page.parts.some(
    (part) => isPressable(part) && part.parent?.tag !== 'p' && termsOf(labelOf(part))[0] === terms[0],
  );
  return isSpokenOf && !namesAButton ? [doing(step('askPage', { question: words }))] : undefined;
}
