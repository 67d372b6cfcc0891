import type { RunContext } from '../../../core/actions/action';
import type { Finding, PageToAsk } from '../../../core/knowledge/knowledge';
import { termsOf } from '../retrieval/terms';
import type { Conversation } from './conversation';
import { bestOf, findFact } from './find-fact';
import type { Inquiry } from './inquiry';
import { NOTHING } from './not-found';
import { findPassages, type Found, numbered } from './passages';
import { pickSentences } from './pick';
import { shortlist } from './shortlist';
import { isAbsent, isRivalled, type Pointed, readSpans, SURENESS } from './spans';
import { isVouchedFor } from './vouch';
import { extentOf, isQuestion, leansOnTheLastTurn } from './wording';
import { writeFrom } from './write';

const PASSAGES_SHOWN = 3;
const TERMS_OF_A_FOLLOW_UP = 2;

/** The question before, where this one is like "and when did she die?". */
function earlierQuestion({ question, conversation, pages: [page] }: Inquiry): string | undefined {
  const last = conversation.turns.at(-1);
  const isFollowUp = leansOnTheLastTurn(question) && termsOf(question).length <= TERMS_OF_A_FOLLOW_UP;
  const wasOnThesePages =
    page && last?.replies.some(({ card }) => card?.kind === 'citations') && last.visited.includes(page.url);
  return isFollowUp && wasOnThesePages ? last?.prompt.slice(0, 200) : undefined;
}

function inThePagesWords(span: Pointed, question: string): Finding {
  const { words, sureness, sentence } = span;
  const isSure = sureness >= SURENESS.sure && !isRivalled(span, question);
  return { kind: 'copied', words, citations: numbered([sentence]), isSure };
}

function bestPassages(found: Found[], [best]: Pointed[], pageCount: number): Finding {
  const first = best && best.sureness >= SURENESS.likely ? [best.passage] : [];
  const matching = found.filter((passage, i) => passage.matches || (pageCount > 1 && i < pageCount));
  const passages = [...new Set([...first, ...matching])].slice(0, Math.max(PASSAGES_SHOWN, pageCount));
  return passages.length > 0 ? { kind: 'passages', citations: numbered(passages) } : NOTHING;
}

/** Evidence first: the sentences that answer are picked, or none, and an answer is written from those alone. */
export async function findAnswer(
  question: string,
  pages: PageToAsk[],
  whole: Conversation,
  context: RunContext,
  onText?: (soFar: string) => void,
): Promise<Finding> {
  const size = (await context.model.capacity())?.size;
  const earlier = earlierQuestion({ question, pages, conversation: whole, context });
  // A small model answers from whatever else it is shown.
  const turns = size === 'large' ? whole.turns : earlier ? whole.turns.slice(-1) : [];
  const inquiry = { question, pages, conversation: { ...whole, turns }, context, onText };
  const found = await findPassages(earlier ? `${question} ${earlier}` : question, pages, context);

  const extent = earlier || pages.length > 1 ? 'more' : extentOf(question);
  const isFact = extent === 'fact';
  const isForReader = size ? size === 'small' && isFact : isQuestion(question);
  const spans = isForReader ? await readSpans(question, found, context) : [];
  if (isFact && isAbsent(question, spans, pages)) return NOTHING;
  if (!size) {
    const best = isFact ? bestOf(spans, question) : undefined;
    return best && best.sureness >= SURENESS.likely
      ? inThePagesWords(best, question)
      : bestPassages(found, spans, pages.length);
  }

  // "A or B?" is answered by words of the question, which pick nothing.
  if (isForReader && !/\bor\b/i.test(question)) return findFact(inquiry, found, spans);

  const isSifted = size === 'small' && extent !== 'more';
  const likeliest = isSifted ? await shortlist(question, found, spans, context) : undefined;
  const sentences = await pickSentences(inquiry, found, likeliest, size);
  if (sentences.length === 0) return NOTHING;
  const written = await writeFrom(inquiry, sentences, size);
  // What code finds in no sentence is a translation, a plain yes, or a small model's own knowledge.
  const isSuspect = size === 'small' && written.kind === 'unchecked';
  return isSuspect && !(await isVouchedFor(inquiry, { words: written.words, sentences })) ? NOTHING : written;
}
