import type { Finding } from '../../../core/knowledge/knowledge';
import { isEnglish, termsOf } from '../retrieval/terms';
import { figuresOf } from './evidence';
import type { Inquiry } from './inquiry';
import { NOTHING } from './not-found';
import { type Found, numbered } from './passages';
import { type Picked, pickWords, termsBeyond } from './pick';
import { shortlist } from './shortlist';
import { type Pointed, sharedTerms, SURENESS } from './spans';
import { isVouchedFor } from './vouch';
import { writeFrom } from './write';

const copied = ({ words, sentences }: Picked, isSure: boolean): Finding => ({
  kind: 'copied',
  words,
  citations: numbered(sentences),
  isSure,
});

/** The model's own sentence, if that says what was picked; else the page's words. */
async function worded(inquiry: Inquiry, picked: Picked, isSure: boolean): Promise<Finding> {
  const written = await writeFrom(inquiry, picked.sentences, 'small');
  // Where the words open with a figure, that is the answer, and the rest only leads to it.
  const [figure] = /^\W*\d/.test(picked.words) ? figuresOf(picked.words) : [];
  const saysSo = (words: string): boolean =>
    termsBeyond(inquiry.question, words).some((term) => termsOf(picked.words).includes(term)) &&
    (figure === undefined || figuresOf(words).includes(figure));
  if (!('words' in written) || !saysSo(written.words)) return copied(picked, isSure && written.kind !== 'none');
  return written.kind === 'written' ? { ...written, isSure: written.isSure && isSure } : written;
}

/** Words of the question itself answer nothing. */
export const bestOf = (spans: Pointed[], question: string): Pointed | undefined =>
  spans.find(({ words }) => (termsOf(words).length === 0 ? words !== '' : termsBeyond(question, words).length > 0));

/** A short answer from a small model. The reader and the model each put words forward, and only those vouched for count. */
export async function findFact(inquiry: Inquiry, found: Found[], spans: Pointed[]): Promise<Finding> {
  const { question, conversation, context } = inquiry;
  const best = bestOf(spans, question);
  const sureness = best?.sureness ?? -Infinity;
  const pointed: Picked = { words: best?.words ?? '', sentences: best ? [best.sentence] : [] };
  const leads = sureness >= SURENESS.leads;
  if (leads && (sureness >= SURENESS.unrivalled || (await isVouchedFor(inquiry, pointed))))
    return worded(inquiry, pointed, true);

  const picked = await pickWords(inquiry, found, await shortlist(question, found, spans, context));
  if (picked.sentences.length > 0 && (await isVouchedFor(inquiry, picked))) {
    // A model that vouches for its own pick is still one witness.
    const isSeconded = spans.length === 0 || spans.some(({ words }) => sharedTerms(picked.words, words) > 0);
    // A third call is worth it only to translate, or to heed a wish about the manner.
    const texts = [question, ...picked.sentences.map(({ text }) => text)];
    const needsNoWording = texts.every(isEnglish) && conversation.memories.length === 0;
    return needsNoWording ? copied(picked, isSeconded) : worded(inquiry, picked, isSeconded);
  }
  const isLeft = !leads && sureness >= SURENESS.possible && pointed.words !== picked.words;
  return isLeft && (await isVouchedFor(inquiry, pointed)) ? copied(pointed, false) : NOTHING;
}
