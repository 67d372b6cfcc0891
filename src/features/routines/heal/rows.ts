import type { ElementSignature } from '../../../core/pages/element';
import { rowDigest } from '../../../core/pages/peers';
import { phraseOf, wordsOf } from '../../../lib/words';
import { isPartial } from '../targets';
import { isInRow, rowHolds } from './kinds';
import { likeness } from './wording';

/** `near` is the same row with something changed; `renamed` is a heading that gives no evidence either way. */
export type Place = 'same' | 'near' | 'renamed' | 'other';

/** What changes in a row from day to day: prices, clock times, ages, counters and states. */
const VOLATILE = new RegExp(
  [
    String.raw`\p{Sc}\s?\d[\d.,]*|\d[\d.,]*\s?(?:\p{Sc}|%|zł|usd|eur|gbp|in stock|left|unread)`,
    String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?|\d+\s?\p{L}+ ago|just now|yesterday|today|\(\d+\)`,
    String.raw`\b(?:pending|paid|unpaid|overdue|shipped|active|inactive|online|offline)\b`,
  ].join('|'),
  'giu',
);
const REPEATED_NAMES_WEIGHED = 20;

/** The labels of the controls that every row has, as they are now and as they were. They say nothing of any one row. */
function repeatedLabels(recorded: ElementSignature, page: ElementSignature[]): string[] {
  const byName = Map.groupBy(page, ({ name }) => name);
  const rowCount = Math.max(2, byName.get(recorded.name)?.length ?? recorded.peers?.rows.length ?? 0);
  const now = [...byName]
    .filter(([name, twins]) => name && twins.length >= rowCount)
    .map(([name]) => name)
    .slice(0, REPEATED_NAMES_WEIGHED);
  const isStillThere = (name: string): boolean =>
    now.some((other) => /equivalent|extended/.test(likeness(name, other)));
  return [recorded.name, ...now, ...(recorded.peers?.names ?? []).filter(isStillThere)];
}

/** Judges whether elements stand where a recorded one stood. */
export class RowJudge {
  private readonly labels: string[];

  constructor(
    private readonly recorded: ElementSignature,
    page: ElementSignature[],
  ) {
    const longestFirst = repeatedLabels(recorded, page).sort((a, b) => b.length - a.length);
    this.labels = longestFirst.map((label) => phraseOf(label)).filter((label) => label.trim());
  }

  /** `twins` are the elements that have its name, itself among them. */
  placeOf(element: ElementSignature, twins: ElementSignature[]): Place {
    const { recorded } = this;
    if (isPartial(recorded)) {
      return recorded.context === undefined || rowHolds(element, recorded.context) ? 'same' : 'other';
    }
    const digest = rowDigest(element.context);
    if (digest === rowDigest(recorded.context)) return 'same';
    if (recorded.peers?.rows.includes(digest)) return 'other';
    const [was, now] = [this.ownWords(recorded.context), this.ownWords(element.context)];
    if (twins.length === 1 && !isInRow(recorded)) {
      return was.filter((word) => now.includes(word)).length >= was.length / 2 ? 'same' : 'renamed';
    }
    if (was.length > 0 && was.join() === now.join()) return 'same';
    return this.isNear(element, twins) ? 'near' : 'other';
  }

  private ownWords(context?: string): string[] {
    return wordsOf(this.labels.reduce((words, label) => words.replace(label, ' '), phraseOf(context)));
  }

  /**
   * A row that lost a word is another row, unless the word was volatile. So is one that gained words, unless all the
   * rows changed with it, as they do when a column is added.
   */
  private isNear(element: ElementSignature, twins: ElementSignature[]): boolean {
    const { recorded } = this;
    const steadyWords = ({ context }: ElementSignature): string[] => this.ownWords(context?.replace(VOLATILE, ' '));
    const [was, now] = [steadyWords(recorded), steadyWords(element)];
    if (was.length === 0) return false;
    if (was.join() === now.join()) return true;
    const known = recorded.peers?.rows ?? [];
    const haveAllChanged =
      twins.length > known.length && !twins.some((twin) => known.includes(rowDigest(twin.context)));
    // A new label changes every row too, and so would be no evidence of a new column.
    return haveAllChanged && element.name === recorded.name && was.every((word) => now.includes(word));
  }
}
