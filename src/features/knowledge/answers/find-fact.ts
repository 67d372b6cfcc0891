import type { Finding } from '../../../core/knowledge/knowledge';
import { isEnglish, termsOf } from '../retrieval/terms';
import { figuresOf } from './evidence';
import { disclosure, type Inquiry } from './inquiry';
import { NOTHING } from './not-found';
import { type Found, numbered, type Sentence } from './passages';
import { type Picked, pickWords, termsBeyond } from './pick';
import { shortlist } from './shortlist';
import { type Pointed, SURENESS } from './spans';
import { vouchesFor } from './vouch';
import { writeFrom } from './write';

async function isVouchedFor(inquiry: Inquiry, { words, sentences }: Picked): Promise<boolean> {
  const { question, context } = inquiry;
  const text = sentences.map(({ before, prose }) => before + prose).join('');
  return vouchesFor({ question, answer: words, text }, disclosure(inquiry), context);
}

/** After a pick that does not hold, the model picks once more among the other sentences. */
async function pickedByModel(
  inquiry: Inquiry,
  found: Found[],
  likeliest: Sentence[] | undefined,
  mayRetry = true,
): Promise<Picked | undefined> {
  const { others, ...picked } = await pickWords(inquiry, found, likeliest);
  if (picked.sentences.length === 0) return undefined;
  if (await isVouchedFor(inquiry, picked)) return picked;
  return mayRetry && others.length > 0 ? pickedByModel(inquiry, found, others, false) : undefined;
}

/** The model's own sentence, if that says what was picked; else the page's words. */
async function worded(inquiry: Inquiry, { words, sentences }: Picked): Promise<Finding> {
  const written = await writeFrom(inquiry, sentences, 'small');
  // Where the words open with a figure, that is the answer, and the rest only leads to it.
  const [figure] = /^\W*\d/.test(words) ? figuresOf(words) : [];
  const saysSo =
    written.kind === 'written' &&
    termsBeyond(inquiry.question, written.words).some((term) => termsOf(words).includes(term)) &&
    (figure === undefined || figuresOf(written.words).includes(figure));
  return saysSo ? written : copied({ words, sentences });
}

const copied = ({ words, sentences }: Picked): Finding => ({
  kind: 'copied',
  words,
  citations: numbered(sentences),
  isSure: true,
});

/** A short answer from a small model. The reader and the model each put words forward, and only those vouched for count. */
export async function findFact(inquiry: Inquiry, found: Found[], spans: Pointed[]): Promise<Finding> {
  const { question, conversation, context } = inquiry;
  const best = spans.find(({ words }) => termsBeyond(question, words).length > 0);
  const sureness = best?.sureness ?? -Infinity;
  const pointed: Picked = { words: best?.words ?? '', sentences: best ? [best.sentence] : [] };
  const leads = sureness >= SURENESS.leads;
  if (leads && (sureness >= SURENESS.unrivalled || (await isVouchedFor(inquiry, pointed))))
    return worded(inquiry, pointed);

  const picked = await pickedByModel(inquiry, found, await shortlist(question, found, spans, context));
  if (picked) {
    // A third call is worth it only to translate, or to heed a wish about the manner.
    const texts = [question, ...picked.sentences.map(({ text }) => text)];
    return texts.every(isEnglish) && conversation.memories.length === 0 ? copied(picked) : worded(inquiry, picked);
  }
  return !leads && sureness >= SURENESS.likely && (await isVouchedFor(inquiry, pointed)) ? copied(pointed) : NOTHING;
}
