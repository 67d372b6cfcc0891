import type { SiteGoal } from '../../../core/pages/site-goal';
import { fits } from './same-sentence';
import type { Skill, Slot } from './skill';
import {
  findSpan,
  isWords,
  literalsIn,
  outside,
  overlaps,
  shapeOf,
  type Span,
  spanAt,
  spanOver,
  stemsOf,
  type Token,
  tokensOf,
} from './spans';
import { ALTERS, areAlike, LEADS_TO_VALUE, NAMING, SMALL } from './vocabulary';

/** What each kind of evidence that a span is a slot's value counts for. */
const WEIGHT = { label: 4, reader: 3, shape: 2, lead: 1, order: 0.1 };
const FORMER = /\b(?:from|was|instead of) $/i;

export interface Filling {
  values: Map<Slot, Span>;
  /** Values that no slot takes. */
  extra: Span[];
  /** The words that are in no value. */
  rest: Token[];
  /** A value is only the words that nothing else explains. */
  isByElimination: boolean;
}

/** Gives a request's values to a skill's slots. */
export class Filler {
  private readonly tokens: Token[];
  private readonly values = new Map<Slot, Span>();

  constructor(
    private readonly request: string,
    private readonly skill: Skill,
    private readonly isKnown: (token: Token) => boolean,
    private readonly goal?: SiteGoal,
  ) {
    this.tokens = tokensOf(request);
  }

  fill(): Filling {
    const { request, skill } = this;
    const read = this.readSpans();
    const literals = literalsIn(request, this.isKnown).filter(
      (span) => span.isQuoted || shapeOf(span.text) !== 'name' || !this.tokensIn(span).every(this.isKnown),
    );
    const plain = literals.filter((span) => !read.some((other) => this.outweighs(other, span)));
    const former = plain.filter((span) => this.isFormer(span, plain));
    const usual = skill.slots.flatMap(
      ({ isChoice, example }) => (isChoice && example && findSpan(request, example, plain)) || [],
    );
    this.assign(outside([...plain, ...outside(read, plain), ...outside(usual, read)], former));
    for (const [slot, span] of this.values)
      if (slot.shape === 'text' || slot.isRecord) this.values.set(slot, this.extended(span));
    const isByElimination = this.eliminate([...plain, ...this.values.values()]);
    const taken = [...this.values.values(), ...former];
    return { values: this.values, extra: outside(plain, taken), rest: outside(this.tokens, taken), isByElimination };
  }

  private tokensIn(span: Span): Token[] {
    return this.tokens.filter((token) => overlaps(token, span));
  }

  private before(span: Span, count: number): Token[] {
    return this.tokens.filter(({ end }) => end <= span.start).slice(-count);
  }

  /** The reader knows where a name of several words ends, but may cut an address or run on into a figure. */
  private outweighs(read: Span, literal: Span): boolean {
    return (
      read.start <= literal.start &&
      literal.end <= read.end &&
      read.text !== literal.text &&
      !literal.isQuoted &&
      isWords(shapeOf(read.text))
    );
  }

  /** What a model took for the record and the values, without the known words that it left around a name. */
  private readSpans(): Span[] {
    const { goal, request } = this;
    const spans: Span[] = [];
    for (const value of goal ? [goal.name, goal.new, ...goal.values.map((each) => each.value)] : []) {
      const span = findSpan(request, value.replace(/['’]s\b.*/, ''), spans);
      const own = span ? this.tokensIn(span).filter((token) => !this.isKnown(token)) : [];
      const bare = spanOver(request, own);
      if (span && bare) spans.push(value === goal?.name && !span.isQuoted ? bare : span);
    }
    return spans;
  }

  /** In "from 140 to 165", the first is no value to set. */
  private isFormer(span: Span, all: Span[]): boolean {
    const shape = shapeOf(span.text);
    const slots = this.skill.slots.filter((slot) => !slot.isRecord && slot.shape === shape);
    const isReplaced =
      slots.length === 1 && !isWords(shape) && all.some((other) => other !== span && shapeOf(other.text) === shape);
    return isReplaced && !this.skill.makes && FORMER.test(this.request.slice(0, span.start));
  }

  private score(slot: Slot, span: Span, displacement: number): number {
    const { goal, skill } = this;
    const namesIt = (stem: string): boolean => slot.labels.some((label) => areAlike(label, stem));
    const leading = this.before(span, 3);
    const named = leading.findLast(({ word }) => !SMALL.has(word));
    const beside = this.tokens.filter(({ start, end }) => end + 1 === span.start || start === span.end + 1);
    const isNamed = slot.isRecord
      ? /^['’]s\b/.test(this.request.slice(span.end)) ||
        /^(?:of|on|for)$/.test(leading.findLast(({ word }) => word !== 'the')?.word ?? '') ||
        beside.some(({ stem }) => skill.nouns.some((noun) => areAlike(noun, stem)))
      : named !== undefined &&
        named.end + 4 >= span.start &&
        // What follows "rename" is the record, and not its new name.
        !(
          ALTERS.has(named.stem) &&
          skill.slots.some(({ isRecord }) => isRecord) &&
          !/\b(?:to|as)\b/.test(this.request.slice(named.end, span.start))
        ) &&
        (namesIt(named.stem) || (NAMING.has(named.stem) && namesIt('name')));
    const isRead = slot.isRecord
      ? Boolean(goal?.name && findSpan(goal.name, span.text))
      : Boolean(goal?.values.some(({ field, value }) => findSpan(value, span.text) && stemsOf(field).some(namesIt)));
    const shape = shapeOf(span.text);
    const hasItsShape = shape === slot.shape || (isWords(shape) && isWords(slot.shape)) || span.text === slot.example;
    return (
      WEIGHT.label * Number(isNamed && (hasItsShape || !slot.isRecord)) +
      WEIGHT.reader * Number(isRead && hasItsShape) +
      WEIGHT.shape *
        (Number(hasItsShape) +
          Number(!isWords(shape) && shape === slot.shape) +
          Number(slot.isChoice && span.text === slot.example)) +
      WEIGHT.lead * Number(slot.lead !== undefined && slot.lead === leading.at(-1)?.word) -
      WEIGHT.order * displacement
    );
  }

  /** The surest pair first. */
  private assign(spans: Span[]): void {
    const inOrder = spans.toSorted((a, b) => a.start - b.start);
    const pairs = this.skill.slots.flatMap((slot, position) =>
      inOrder.flatMap((span, at) =>
        fits(slot, span.text, span.isQuoted)
          ? { slot, span, score: this.score(slot, span, Math.abs(at - position)) }
          : [],
      ),
    );
    for (const { slot, span } of pairs.sort((a, b) => b.score - a.score))
      if (!this.values.has(slot) && ![...this.values.values()].includes(span)) this.values.set(slot, span);
  }

  /** The unknown words that follow one another from here, with only a space between. */
  private runFrom(first: Token): Token[] {
    const next = this.tokens[this.tokens.indexOf(first) + 1];
    const goesOn =
      next &&
      this.request.slice(first.end, next.start) === ' ' &&
      !this.isKnown(next) &&
      /^\p{Ll}/u.test(this.request.charAt(next.start));
    return goesOn ? [first, ...this.runFrom(next)] : [first];
  }

  /** "Desk lamp" has only its first word in capitals. */
  private extended(span: Span): Span {
    const [only, ...others] = this.tokensIn(span);
    if (!only || others.length > 0 || span.isQuoted || shapeOf(span.text) !== 'name') return span;
    return spanOver(this.request, [span, ...this.runFrom(only)]) ?? span;
  }

  /** With one slot open and one stretch of words unexplained, the two belong together. */
  private eliminate(taken: Span[]): boolean {
    const { request, skill } = this;
    const [slot, ...others] = skill.slots.filter(
      (each) => !this.values.has(each) && (isWords(each.shape) || each.shape === 'code'),
    );
    const unknown = outside(this.tokens, taken).filter((token) => !this.isKnown(token));
    const [first, last] = [unknown[0], unknown.at(-1)];
    if (!slot || others.length > 0 || !first || !last || this.runFrom(first).length !== unknown.length) return false;
    const span = spanAt(request, first.start, last.end);
    const [lead] = this.before(span, 1);
    // "Her city is wrong" gives no city.
    const isGiven =
      (LEADS_TO_VALUE.has(lead?.word ?? '') ||
        /:\s*$/.test(request.slice(0, span.start)) ||
        (skill.makes && skill.nouns.includes(lead?.stem ?? ''))) &&
      /^(?:\W*$|\s*[,.;)]|\s+(?:please|now)\W*$)/.test(request.slice(span.end));
    const mayBeAnotherField = unknown.length > 1 && skill.rivals.has(last.stem);
    if (slot.isRecord ? mayBeAnotherField : !slot.isChoice && !isGiven) return false;
    this.values.set(slot, span);
    return true;
  }
}
