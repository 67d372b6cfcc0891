import { distance } from 'fastest-levenshtein';
import { fold } from '../../../lib/words';
import { patternFor } from '../../words/literals';
import { QUOTED } from '../../words/quotes';
import { coverage, isFiller, termsOf } from '../../words/terms';

const WORD = /[\p{L}\p{N}]+/gu;
/** A small model drops or changes a word here and there, so a span may have this many that it did not write. */
const LONGEST_GAP = 1;

function isSameWord(a: string, b: string): boolean {
  if (/\d/.test(a + b)) return a === b;
  // A model respells a name more freely than a word.
  const stem = /^\p{Lu}\p{Ll}/u.test(a) ? 2 : 4;
  return (
    coverage(termsOf(a), termsOf(b)) > 0 ||
    (a.length > 5 && distance(fold(a), fold(b)) <= 2 && fold(a).slice(0, stem) === fold(b).slice(0, stem))
  );
}

/** The user's own spelling of what a model wrote, where all of it stands in their words. */
export function verbatim(written: string, usersWords: string): string | undefined {
  const wanted = written.trim().replace(/^["“](.*)["”]$/s, '$1');
  const bare = (words: string): string => fold(words).replace(/[\s.!]+$/, '');
  if (!wanted) return undefined;
  const quoted = usersWords.match(QUOTED)?.find((each) => bare(each.slice(1, -1)) === bare(wanted));
  if (quoted) return quoted.slice(1, -1);
  const found = (flags: string): string | undefined => patternFor(wanted, flags).exec(usersWords)?.[0];
  return found('u') ?? found('iu');
}

/** The run of the user's words that a model was copying, and the share of what it wrote that the run has. */
export function nearestSpan(written: string, usersWords: string): { span: string; share: number } {
  const exact = verbatim(written, usersWords);
  if (exact) return { span: exact, share: 1 };
  const wanted = (written.match(WORD) ?? []).filter((word) => !isFiller(word.toLowerCase()));
  const runs: { start: number; end: number; last: number; words: Set<string> }[] = [];
  for (const [position, { 0: word, index }] of [...usersWords.matchAll(WORD)].entries()) {
    const copied = wanted.find((each) => isSameWord(each, word));
    if (!copied) continue;
    const run = runs.at(-1);
    if (run && position - run.last <= LONGEST_GAP + 1 && !run.words.has(copied))
      Object.assign(run, { end: index + word.length, last: position }).words.add(copied);
    else runs.push({ start: index, end: index + word.length, last: position, words: new Set([copied]) });
  }
  const [best] = runs.sort((a, b) => b.words.size - a.words.size);
  return best
    ? { span: usersWords.slice(best.start, best.end), share: best.words.size / wanted.length }
    : { span: '', share: 0 };
}
