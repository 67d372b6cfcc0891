import type { ElementSignature } from '../../core/element';
import { rowDigest } from '../../core/peers';
import { wordsOf } from '../../core/words';
import { isPartial } from '../targets';
import { isInRow, kindOf } from './kinds';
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

const equal = (a: string[], b: string[]): boolean => a.join(' ') === b.join(' ');

/** Judges whether elements stand where a recorded one stood, given all that share a name on the page now. */
export class RowJudge {
  /** The words of controls that every row repeats, which say nothing about any one row. */
  private readonly repeated: Set<string>;

  constructor(
    private readonly recorded: ElementSignature,
    private readonly byName: Map<string, ElementSignature[]>,
    page: ElementSignature[],
  ) {
    const buttons = Map.groupBy(
      page.filter(({ role }) => role === 'button' || role === 'link'),
      ({ name }) => name,
    );
    const rowCount = Math.max(2, byName.get(recorded.name)?.length ?? 0);
    const names = [...buttons].filter(([, twins]) => twins.length >= rowCount).map(([name]) => name);
    this.repeated = new Set(wordsOf([recorded.name, ...names].join(' ')));
  }

  placeOf(element: ElementSignature): Place {
    const { recorded } = this;
    const twins = this.byName.get(element.name) ?? [element];
    if (isPartial(recorded)) return holdsPhrase(element.context, recorded.context) ? 'same' : 'other';
    const digest = rowDigest(element.context);
    if (digest === rowDigest(recorded.context)) return 'same';
    if (recorded.peers?.rows.includes(digest)) return 'other';
    if (twins.length === 1 && !isInRow(recorded)) return this.sharesWords(element) ? 'same' : 'renamed';
    const [was, now] = [recorded.context, element.context].map((context) => this.ownWords(context)) as [
      string[],
      string[],
    ];
    if (was.length > 0 && equal(was, now)) return 'same';
    return this.isNear(element, twins) ? 'near' : 'other';
  }

  private ownWords(context = ''): string[] {
    return wordsOf(context).filter((word) => !this.repeated.has(word));
  }

  private steadyWords(context = ''): string[] {
    return this.ownWords(context.replace(VOLATILE, ' '));
  }

  private sharesWords({ context = '' }: ElementSignature): boolean {
    const now = this.ownWords(context);
    const was = this.ownWords(this.recorded.context);
    return was.length === 0 || was.filter((word) => now.includes(word)).length >= was.length / 2;
  }

  /**
   * A row whose words changed is another row, unless what changed is volatile, or the other rows changed with it, as
   * they do in a redesign.
   */
  private isNear(element: ElementSignature, twins: ElementSignature[]): boolean {
    const { recorded } = this;
    const was = this.steadyWords(recorded.context);
    const now = this.steadyWords(element.context);
    if (was.length === 0) return false;
    if (equal(was, now) || likeness(was.join(' '), now.join(' ')) === 'equivalent') return true;
    const known = recorded.peers?.rows ?? [];
    if (twins.some((twin) => known.includes(rowDigest(twin.context))) || twins.length <= known.length) return false;
    const lost = was.filter((word) => !now.includes(word));
    if (lost.length === 0) return true;
    const leading = was.slice(0, kindOf(recorded) === 'field' ? 1 : 2);
    const keepsIdentity = !lost.some((word) => leading.includes(word) || /\d/.test(word));
    return known.length > 0 && keepsIdentity && lost.length <= was.length / 2;
  }
}

function holdsPhrase(context = '', phrase = ''): boolean {
  return phrase === '' || ` ${wordsOf(context).join(' ')} `.includes(` ${wordsOf(phrase).join(' ')} `);
}
