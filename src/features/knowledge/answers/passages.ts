import type { RunContext } from '../../../core/actions/action';
import type { Citation } from '../../../core/endpoints/knowledge';
import type { PageToAsk } from '../../../core/knowledge/knowledge';
import { squash } from '../../../lib/words';
import { judgesFor } from '../retrieval/meaning';
import { type Passage, rankPassages } from '../retrieval/rank';
import { spellOut } from '../retrieval/rows';
import { sentencesOf } from '../retrieval/sentences';
import { termsOf } from '../retrieval/terms';

const PASSAGES_KEPT = 40;
export const SHARE_COPIED = 0.7;
const LIST_ITEM = /^\d+[.)] /;
/** Such a sentence says nothing without the one before it. */
const POINTS_BACK = /^\W*(?:he|she|it|they|his|her|its|their|this|these|that|those)\b/i;

export type Quote = Omit<Citation, 'number'>;

export interface Sentence extends Quote {
  /** As a model reads it: a table's row has its values named. */
  prose: string;
  /** The sentence before it in its paragraph, or the line that leads into its list. */
  before: string;
  /** The same, only where this one leans on it. */
  leadIn: string;
}

export interface Found extends Quote, Pick<Passage, 'matches' | 'relevance'> {}

/** The best passage of each page, then the second best of each, so that a comparison hears from all. */
export async function findPassages(query: string, pages: PageToAsk[], context: RunContext): Promise<Found[]> {
  const found: (Found & { rank: number })[] = [];
  for (const { tabId, url, title, ...page } of pages) {
    const ranked = await rankPassages(query, page, judgesFor(context, page.sources));
    for (const [rank, { score, ...passage }] of ranked.slice(0, PASSAGES_KEPT).entries()) {
      found.push({ tabId, url, title, ...passage, rank });
    }
  }
  return found.sort((a, b) => a.rank - b.rank);
}

/** A row counts as one sentence. Their `prose` joins to the whole passage. */
export function sentencesIn({ tabId, url, title, heading, page, text }: Quote): Sentence[] {
  return text.split('\n').flatMap((line, at, lines) => {
    // A value on a line of its own has its label on the line before.
    const label = lines[at - 1]?.endsWith(':') && !/\p{L}/u.test(line) ? `${lines[at - 1]} ` : '';
    const sentences = line.includes(' | ') ? [`${line}\n`] : sentencesOf(`${line}\n`);
    return sentences.map((sentence, i) => ({
      ...{ tabId, url, title, heading, page },
      text: sentence.trim(),
      prose: spellOut(sentence, heading),
      before:
        sentences[i - 1] ??
        (LIST_ITEM.test(line) ? `${lines.slice(0, at).findLast((one) => one.endsWith(':')) ?? ''} ` : label),
      leadIn: (POINTS_BACK.test(sentence) && sentences[i - 1]) || label,
    }));
  });
}

export const numbered = (quotes: (Quote & { leadIn?: string })[]): Citation[] =>
  quotes.map(({ tabId, url, title, heading, page, text, leadIn = '' }, i) => ({
    ...{ number: i + 1, tabId, url, title, heading, page },
    text: leadIn + text,
  }));

/** The sentence that a model copied some words of: one that has them as they stand, or else the one with most of them. */
export function sentenceQuoted(words: string, sentences: Sentence[]): Sentence | undefined {
  const copied = words.replace(/^\[\d+\]/, '');
  const terms = termsOf(copied);
  const worth = ({ prose }: Sentence): number =>
    squash(prose).includes(squash(copied))
      ? 2 + Number(squash(prose).startsWith(squash(copied)))
      : terms.filter((term) => termsOf(prose).includes(term)).length / terms.length;
  const [best] = squash(copied) ? sentences.toSorted((a, b) => worth(b) - worth(a)) : [];
  return best && worth(best) >= SHARE_COPIED ? best : undefined;
}

/** Passages overlap, and pages repeat themselves. */
export const distinct = (sentences: Sentence[]): Sentence[] =>
  sentences.filter((one, i) => sentences.findIndex(({ url, text }) => url === one.url && text === one.text) === i);
