import type { Citation } from '../../core/endpoints/knowledge';
import { sentencesOf } from '../retrieval/chunks';
import { termsOf } from '../retrieval/terms';

export const NOT_FOUND = 'NOT_FOUND';

const CODE = /(```[^]*?(?:```|$)|`[^`\n]*`)/;
const MARK = / ?\[(\d{1,3}(?:\s*,\s*\d{1,3})*)\](?!\()/g;
const OPENING_MARK = /^\s*\[1\]\s+(?=\S)/;
/** The share of a sentence's terms that a passage must hold to be given as its source. */
const SUPPORTED = 0.5;

/** Also true of a reply that has only begun to say so, which is then not shown as it streams. */
export function saysNotFound(reply: string): boolean {
  const letters = reply.toUpperCase().replace(/[^\p{L}\d]/gu, '');
  return (letters !== 'NO' && 'NOTFOUND'.startsWith(letters)) || letters.startsWith('NOTFOUND');
}

function sourceOf(sentence: string, asked: Set<string>, passages: Citation[]): Citation | undefined {
  const all = [...new Set(termsOf(sentence))];
  // Repeating the question proves nothing: what the sentence adds to it must be in the passage.
  const added = all.filter((term) => !asked.has(term));
  const share = (terms: string[], held: Set<string>): number =>
    terms.filter((term) => held.has(term)).length / (terms.length || 1);
  const [best] = passages
    .map((passage) => ({ passage, held: new Set(termsOf(`${passage.heading} ${passage.text}`)) }))
    .filter(({ held }) => share(added.length > 0 ? added : all, held) >= SUPPORTED)
    .sort((a, b) => share(all, b.held) - share(all, a.held));
  return best?.passage;
}

/** Small models seldom cite, so code finds the passage that each sentence came from. */
function withMarks(prose: string, question: string, passages: Citation[]): string {
  const asked = new Set(termsOf(question));
  return sentencesOf(prose)
    .map((sentence) => {
      const source = sentence.includes('|') ? undefined : sourceOf(sentence, asked, passages);
      const words = sentence.trimEnd();
      return source ? `${words} [${source.number}]${sentence.slice(words.length)}` : sentence;
    })
    .join('');
}

/** Drops marks that name no passage, adds marks if there are none, and numbers them in the order of reading. */
export function cite(reply: string, question: string, passages: Citation[]): { text: string; citations: Citation[] } {
  const citations: Citation[] = [];
  const numbers = new Map<Citation, number>();
  const renumber = (prose: string): string =>
    prose.replace(MARK, (_, list: string) => {
      const named = list.split(',').flatMap((n) => passages.find(({ number }) => number === Number(n)) ?? []);
      for (const passage of named) {
        if (!numbers.has(passage)) numbers.set(passage, citations.push({ ...passage, number: citations.length + 1 }));
      }
      return named.map((passage) => ` [${numbers.get(passage)}]`).join('');
    });
  const outsideCode = (words: string, change: (prose: string) => string): string =>
    words
      .split(CODE)
      .map((part, i) => (i % 2 ? part : change(part)))
      .join('');

  // A small model opens with "[1]" out of habit, whichever passage it then draws on.
  const own = outsideCode(reply.replace(OPENING_MARK, ''), renumber);
  if (citations.length > 0) return { text: own.trim(), citations };
  return { text: outsideCode(own, (prose) => renumber(withMarks(prose, question, passages))).trim(), citations };
}
