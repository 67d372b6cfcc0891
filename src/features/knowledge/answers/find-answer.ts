import type { RunContext } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import type { Finding, PageToAsk } from '../../../core/knowledge/knowledge';
import type { ModelCapacity } from '../../../core/models/model';
import { holdsWords } from '../../../lib/words';
import { termsOf } from '../retrieval/terms';
import { text } from '../text';
import { cite } from './citations';
import type { Conversation } from './conversation';
import { addsNameOrFigure, figuresOf } from './evidence';
import { disclosure, type Inquiry } from './inquiry';
import { declines, saysNotFound } from './not-found';
import { distinct, findPassages, type Found, numbered, type Sentence } from './passages';
import { MOST_PICKED, pickSentences, pickWords, termsBeyond } from './pick';
import { answerPrompt } from './prompts';
import { shortlist } from './shortlist';
import { isAbsent, type Pointed, readSpans, rivalsOf, SURENESS } from './spans';
import { extentOf, isQuestion, leansOnTheLastTurn } from './wording';

const PASSAGES_SHOWN = 3;
const ANSWER_TOKENS = { small: 250, large: 600 };
const TERMS_OF_A_FOLLOW_UP = 2;

const NOTHING: Finding = { kind: 'none', citations: [] };

/** The question before, where this one is like "and when did she die?". */
function earlierQuestion({ question, conversation, pages: [page] }: Inquiry): string | undefined {
  const last = conversation.turns.at(-1);
  const isFollowUp = leansOnTheLastTurn(question) && termsOf(question).length <= TERMS_OF_A_FOLLOW_UP;
  const wasOnThesePages =
    page && last?.replies.some(({ card }) => card?.kind === 'citations') && last.visited.includes(page.url);
  return isFollowUp && wasOnThesePages ? last?.prompt.slice(0, 200) : undefined;
}

function inThePagesWords(span: Pointed, question: string, isUnopposed = true): Finding {
  const { words, sureness, sentence } = span;
  const isSure = isUnopposed && sureness >= SURENESS.sure && rivalsOf(span, question).length === 0;
  return { kind: 'copied', words, citations: numbered([sentence]), isSure };
}

function bestPassages(found: Found[], [best]: Pointed[], pageCount: number): Finding {
  const first = best && best.sureness >= SURENESS.likely ? [best.passage] : [];
  const matching = found.filter((passage, i) => passage.matches || (pageCount > 1 && i < pageCount));
  const passages = [...new Set([...first, ...matching])].slice(0, Math.max(PASSAGES_SHOWN, pageCount));
  return passages.length > 0 ? { kind: 'passages', citations: numbered(passages) } : NOTHING;
}

function pickedByReader(question: string, spans: Pointed[]): Sentence[] {
  const likely = spans.filter(({ sureness }) => sureness >= SURENESS.likely);
  return distinct(likely.flatMap((span) => [span.sentence, ...rivalsOf(span, question)])).slice(0, MOST_PICKED.small);
}

async function writeFrom(
  inquiry: Inquiry,
  picked: Sentence[],
  size: ModelCapacity['size'],
  onText?: (soFar: string) => void,
): Promise<Finding> {
  const { question, conversation, context } = inquiry;
  context.status(text.writing());
  let isLarge = false;
  const written = await context.model.text(
    {
      purpose: 'answer',
      maxTokens: ANSWER_TOKENS[size],
      ...disclosure(inquiry),
      prompt(capacity) {
        isLarge = capacity.size === 'large';
        return answerPrompt(question, picked, conversation, capacity);
      },
    },
    (soFar) => onText?.(saysNotFound(soFar) ? '' : soFar),
  );
  if (!written.trim()) throw new UserError(text.emptyAnswer(), 'bad-reply');
  if (declines(written)) return NOTHING;

  const evidence = numbered(picked);
  const told = [question, ...conversation.memories, conversation.turns.at(-1)?.prompt].join('\n');
  const cited = cite(written, question, evidence, isLarge);
  const isInvented = addsNameOrFigure(cited.words, told, evidence);
  // A large model may have calculated its figure; a small one has made it up.
  if (isInvented && !isLarge) return { kind: 'withheld', citations: evidence };
  const { words, citations, isAllBorneOut } = cited;
  if (citations.length > 0)
    return { kind: 'written', marked: cited.text, words, citations, isSure: isAllBorneOut && !isInvented };
  return { kind: 'unchecked', words, citations: evidence };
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
  const inquiry = { question, pages, conversation: { ...whole, turns }, context };
  const found = await findPassages(earlier ? `${question} ${earlier}` : question, pages, context);

  const extent = earlier || pages.length > 1 ? 'more' : extentOf(question);
  const isFact = extent === 'fact';
  const isForReader = size ? size === 'small' && isFact : isQuestion(question);
  const spans = isForReader ? await readSpans(question, found, context) : [];
  if (isFact && isAbsent(question, spans, pages)) return NOTHING;
  const likely = isFact ? spans.find(({ sureness }) => sureness >= SURENESS.likely) : undefined;
  if (!size) return likely ? inThePagesWords(likely, question) : bestPassages(found, spans, pages.length);

  // Below this, the reader is often sure of the nearest name or figure to an answer that the page lacks.
  const needsNoPick = likely !== undefined && likely.sureness >= SURENESS.unrivalled;
  const isSifted = size === 'small' && extent !== 'more' && !needsNoPick;
  const likeliest = isSifted ? await shortlist(question, found, spans, context) : undefined;
  const { sentences, words } = needsNoPick
    ? { sentences: pickedByReader(question, spans), words: likely.words }
    : await (isForReader && !/\bor\b/i.test(question)
        ? pickWords(inquiry, found, likeliest)
        : pickSentences(inquiry, found, likeliest, size));
  if (sentences.length === 0) return NOTHING;
  const written = await writeFrom(inquiry, sentences, size, onText);
  if (words === undefined) return written;

  // Where the words that were picked open with a figure, that is the answer, and the rest only leads to it.
  const [figure] = /^\W*\d/.test(words) ? figuresOf(words) : [];
  const saysSo = (answer: string): boolean =>
    termsBeyond(question, answer).some((term) => termsOf(words).includes(term)) &&
    (figure === undefined || figuresOf(answer).includes(figure));
  const isSeconded = 'words' in written && saysSo(written.words);
  // The reader's sentence comes with its rivals, and the model may rightly answer from one of those.
  if (written.kind === 'written' && (isSeconded || needsNoPick)) return written;
  if (likely && saysSo(likely.words)) return inThePagesWords(likely, question, isSeconded);
  // The model felt the lack of a figure, and made one up.
  if (written.kind === 'withheld' && figuresOf(sentences.map(({ prose }) => prose).join(' ')).length === 0)
    return NOTHING;
  const citations = numbered(sentences);
  const isCopied = written.kind !== 'none' && citations.some((one) => holdsWords(`${one.heading} ${one.text}`, words));
  return isCopied ? { kind: 'copied', words, citations, isSure: isSeconded } : written;
}
