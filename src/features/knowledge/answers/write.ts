import { UserError } from '../../../core/app/errors';
import type { Finding } from '../../../core/knowledge/knowledge';
import type { ModelCapacity } from '../../../core/models/model';
import { text } from '../text';
import { cite } from './citations';
import { addsNameOrFigure } from './evidence';
import { disclosure, type Inquiry } from './inquiry';
import { declines, NOTHING, saysNotFound } from './not-found';
import { numbered, type Sentence } from './passages';
import { answerPrompt } from './prompts';

const ANSWER_TOKENS = { small: 250, large: 600 };

/** A model's answer from these sentences alone, as code finds it when it compares the two. */
export async function writeFrom(inquiry: Inquiry, picked: Sentence[], size: ModelCapacity['size']): Promise<Finding> {
  const { question, conversation, context, onText } = inquiry;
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
