import type { RunContext } from '../../../core/actions/action';
import type { Claim } from '../../../core/knowledge/knowledge';
import type { ModelMessage, ModelRequest } from '../../../core/models/model';
import { disclosure, type Inquiry } from './inquiry';
import type { Picked } from './pick';

const SYSTEM =
  'Say whether the text really gives this answer to this very question. Being on the same topic is not enough. Reply yes or no.';
const TOKENS_OF_A_VERDICT = 2;

const asking = ({ text, question, answer }: Claim): string =>
  `Text: ${text.trim()}\nQuestion: ${question}\nAnswer: ${answer}`;

const CASES: [text: string, question: string, answer: string, verdict: 'yes' | 'no'][] = [
  ['The shop shuts at six.', 'When does it open?', 'six', 'no'],
  ['Mira Holt drew the bridge.', 'who designed it', 'Mira Holt', 'yes'],
  ['In 2019 the club had 40 members.', 'How many members did it have in 2021?', '40', 'no'],
  ['A single fare is £3, and children ride free.', 'what do i pay for a ticket', '£3', 'yes'],
  ['On 4 May the board said that the ferry would be sold.', 'When was the ferry built?', '4 May', 'no'],
  ['Lena came with her brother, Tom.', 'Who is Lena’s husband?', 'Tom', 'no'],
  ['Night crossings begin next year, the firm says.', 'when can i sail at night', 'next year', 'yes'],
];
const EXAMPLES = CASES.flatMap(([text, question, answer, verdict]): ModelMessage[] => [
  { role: 'user', content: asking({ text, question, answer }) },
  { role: 'assistant', content: verdict },
]);

/**
 * Asked for an answer, a small model takes the nearest name or figure. Shown one answer beside its sentence, it can tell
 * whether that is what was asked; giving its reason first makes it agree to anything.
 */
export async function vouchesFor(
  claim: Claim,
  disclosed: Pick<ModelRequest, 'holds' | 'sources'>,
  { model }: RunContext,
): Promise<boolean> {
  const verdict = await model.text({
    purpose: 'evidence',
    maxTokens: TOKENS_OF_A_VERDICT,
    ...disclosed,
    prompt: { system: SYSTEM, examples: EXAMPLES, messages: [{ role: 'user', content: asking(claim) }] },
  });
  return /^\W*yes\b/i.test(verdict);
}

export function isVouchedFor(inquiry: Inquiry, { words, sentences }: Picked): Promise<boolean> {
  const { question, context } = inquiry;
  const text = sentences.map(({ before, prose }) => before + prose).join('');
  return vouchesFor({ question, answer: words, text }, disclosure(inquiry), context);
}
