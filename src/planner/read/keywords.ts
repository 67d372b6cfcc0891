import { step } from '../../core/actions/step';
import { isArticle } from '../page/app';
import { isPressable, labelOf } from '../page/regions';
import { coverage, termsOf } from '../words/terms';
import { doing, type Goal } from './goal';
import { answering, type Request } from './request';

/** Fewer words name a place to go to, and more make a sentence. */
const TERMS = { fewest: 3, most: 6 };
/** People ask partly in their own words. */
const SHARE_HELD = 0.5;
/** In an app such words are a polite order. */
const ASKS_WHETHER = /^(?:(?:where |how )?(?:can|could|may) i (?!get|have|see)|do (?!(?:the|an?|it|this|that|my|not)\b))/i;

/** People ask an article as they would a search box. Its links hold many such a word, and are not to be clicked for it. */
export async function asKeywords(request: Request): Promise<Goal[] | undefined> {
  const { words, clauses, page: look } = request;
  const terms = termsOf(words);
  const hasNoVerb = clauses.every(({ stance, readings }) => stance === 'unknown' && readings.length === 0);
  const asksWhether = ASKS_WHETHER.test(words) && clauses.every(({ readings }) => readings.length === 0);
  const isKeywords = hasNoVerb && terms.length >= TERMS.fewest && terms.length <= TERMS.most;
  const page = isKeywords || asksWhether ? await look() : undefined;
  if (!page || !isArticle(page)) return undefined;
  if (asksWhether) return [doing(answering(words, request))];
  const isSpokenOf = page.parts.some(({ tag, text }) => tag === 'p' && coverage(terms, termsOf(text)) >= SHARE_HELD);
  // A verb that code does not know may be a button's.
  const namesAButton = page.parts.some(
    (part) => isPressable(part) && part.parent?.tag !== 'p' && termsOf(labelOf(part))[0] === terms[0],
  );
  return isSpokenOf && !namesAButton ? [doing(step('askPage', { question: words }))] : undefined;
}
