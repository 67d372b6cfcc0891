import { z } from 'zod';
import type { ModelCapacity, ModelRequest } from '../../../core/models/model';
import { termsOf } from '../retrieval/terms';
import { disclosure, type Inquiry } from './inquiry';
import { declines } from './not-found';
import { type Found, type Sentence, sentenceQuoted, SHARE_COPIED } from './passages';
import { pickPrompt } from './prompts';
import { sharedTerms } from './spans';

const MOST_PICKED = { small: 6, large: 40 };
/** Enough to tell one sentence from the others. A large model is not held to it. */
const CHARACTERS_OF_A_PICK = { small: 70, large: 2000 };
const TOKENS_A_PICK = 40;
const SENTENCES_OF_A_FACT = 2;

/** The very words that answer, and the sentences that hold them. */
export interface Picked {
  sentences: Sentence[];
  words: string;
}

/** A request for a pick. `shown` is filled once it is known how many sentences the model has room for. */
function picking(
  by: Parameters<typeof pickPrompt>[0],
  inquiry: Inquiry,
  found: Found[],
  likeliest: Sentence[] | undefined,
): { request: Omit<ModelRequest, 'maxTokens'>; shown: () => Sentence[] } {
  let shown: Sentence[] = [];
  const prompt: ModelRequest['prompt'] = (capacity) => {
    const fitted = pickPrompt(by, inquiry.question, found, likeliest, inquiry.conversation, capacity);
    shown = fitted.shown;
    return fitted.prompt;
  };
  return { request: { purpose: 'evidence', ...disclosure(inquiry), prompt }, shown: () => shown };
}

export async function pickSentences(
  inquiry: Inquiry,
  found: Found[],
  likeliest: Sentence[] | undefined,
  size: ModelCapacity['size'],
): Promise<Sentence[]> {
  const most = Math.max(MOST_PICKED[size], inquiry.pages.length);
  const { request, shown } = picking('sentences', inquiry, found, likeliest);
  const { sentences } = await inquiry.context.model.json(
    { ...request, maxTokens: TOKENS_A_PICK * (most + 1) },
    z.object({ sentences: z.array(z.string().max(CHARACTERS_OF_A_PICK[size])).max(most) }),
  );
  const picked = sentences.map((words) => sentenceQuoted(words, shown()));
  return shown().filter((sentence) => picked.includes(sentence));
}

/** What some words say that the question does not. */
export const termsBeyond = (question: string, words: string): string[] =>
  termsOf(words).filter((term) => !termsOf(question).includes(term));

/** The fewest sentences that hold the terms. Of several that do, the one that is most about the question. */
function sentencesHolding(terms: string[], question: string, shown: Sentence[]): Sentence[] {
  const holding: Sentence[] = [];
  let left = terms;
  const lacking = ({ heading, prose }: Sentence): string[] =>
    left.filter((term) => !termsOf(`${heading} ${prose}`).includes(term));
  const worth = (one: Sentence): number => sharedTerms(question, one.leadIn + one.prose);
  const isOpen = (): boolean => left.length > terms.length * (1 - SHARE_COPIED);
  while (isOpen() && holding.length < SENTENCES_OF_A_FACT) {
    const [best] = shown.toSorted((a, b) => lacking(a).length - lacking(b).length || worth(b) - worth(a));
    if (!best) break;
    holding.push(best);
    left = lacking(best);
  }
  return isOpen() ? [] : shown.filter((one) => holding.includes(one));
}

/** The model copies the words that answer, and so picks their sentence. Words of the question itself answer nothing. */
export async function pickWords(inquiry: Inquiry, found: Found[], likeliest: Sentence[] | undefined): Promise<Picked> {
  const { question, context } = inquiry;
  const { request, shown } = picking('words', inquiry, found, likeliest);
  const reply = await context.model.text({ ...request, maxTokens: TOKENS_A_PICK });
  const words = declines(reply) ? '' : reply.replace(/\[\d+\]/g, '').trim();
  // "May" and "US" are no terms.
  const sentences =
    words && termsOf(words).length === 0
      ? shown()
          .filter(({ prose }) => prose.includes(words))
          .slice(0, 1)
      : sentencesHolding(termsBeyond(question, words), question, shown());
  return { words, sentences };
}
