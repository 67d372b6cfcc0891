import { isAction } from '../../../core/actions/step';
import type { ElementSignature } from '../../../core/pages/element';
import { rowDigest } from '../../../core/pages/peers';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { isInRow, kindOf, rowHolds } from '../heal/kinds';
import {
  findSpan,
  isCommon,
  literalsIn,
  opensSentence,
  outside,
  type Place,
  type Span,
  spanOver,
  stemsOf,
  tokensOf,
} from './spans';
import { SMALL } from './vocabulary';
import { elementOf, type Move } from './way';

/** The move that chose the request's record among others. */
export interface RecordMove {
  position: number;
  /** The request's words for the record. */
  span: Span;
  /** The site's. */
  title: string;
  take: NonNullable<SiteGoal['take']>;
  /** The row's own button or box, where the record was not opened. */
  control: string;
}

const IS_A_COMMAND = /^(?:button|menuitem\w*|tab|option|combobox)$/;

/** The longest stretch of the request that is made of a title's words: "the blurry logo" for "Logo is blurry". */
function describing(request: string, title: string, taken: Place[]): Span | undefined {
  const own = stemsOf(title);
  const tokens = tokensOf(request);
  const free = new Set(outside(tokens, taken));
  const phrases = tokens.map((first, at) => {
    const end = tokens.findIndex((token, i) => i >= at && !(free.has(token) && own.includes(token.stem)));
    return isCommon(first) ? [] : tokens.slice(at, end < 0 ? undefined : end);
  });
  const [longest = []] = phrases.sort((a, b) => b.length - a.length);
  return spanOver(request, longest);
}

/** How the request names what was clicked, unless that is a section or a deed, whose names a request has too. */
function byOwnName(element: ElementSignature, request: string, taken: Place[], goal?: SiteGoal): Span | undefined {
  if (IS_A_COMMAND.test(element.role) || kindOf(element) !== 'press') return undefined;
  const whole = findSpan(request, element.name.replace(/^.*\//s, ''), taken);
  const span = whole ?? describing(request, element.name, taken);
  if (!span) return undefined;
  const tokens = tokensOf(span.text).filter(({ word }) => !SMALL.has(word));
  const literal = literalsIn(request).find(({ start, end }) => start <= span.start && span.end <= end);
  const isRead = [goal?.name, goal?.place].some((name) => name && stemsOf(name).join() === stemsOf(span.text).join());
  if (literal && literal.text !== span.text) return undefined;
  if (isRead || span.isQuoted) return span;
  if (!tokens[0] || isCommon(tokens[0])) return undefined;
  const isOneWordName = literal ?? (whole && isInRow(element) && !/s$/.test(span.text));
  return tokens.length > 1 || (isOneWordName && !opensSentence(request, span)) ? span : undefined;
}

/** How the request names the row that holds what was clicked. */
function byRow(element: ElementSignature, request: string, taken: Place[], goal?: SiteGoal): Span | undefined {
  if (!element.context || !isInRow(element) || kindOf(element) === 'field') return undefined;
  const described = describing(request, element.context, taken);
  const spans = [
    ...outside(literalsIn(request), taken),
    goal?.name ? findSpan(request, goal.name, taken) : undefined,
    described && stemsOf(described.text).length > 1 ? described : undefined,
  ];
  return spans.find((span) => span && rowHolds(element, span.text));
}

function recordAt(
  move: Move,
  request: string,
  taken: Place[],
  goal?: SiteGoal,
): Omit<RecordMove, 'position'> | undefined {
  const element = elementOf(move);
  if (!element || !isAction(move.action, 'clickElement', 'setChecked')) return undefined;
  const named = byOwnName(element, request, taken, goal);
  if (named) return { span: named, title: element.name, take: 'open', control: '' };
  const span = byRow(element, request, taken, goal);
  if (!span) return undefined;
  const isInOtherRows = element.peers?.rows.some((row) => row !== rowDigest(element.context));
  // A link that no other row has is the record's own, under its id or its login.
  const isOwnLink = element.role === 'link' && !isInOtherRows && !tokensOf(element.name).some(isCommon);
  const tick = move.input.checked === false ? 'untick' : 'tick';
  const take = isOwnLink ? 'open' : move.action === 'setChecked' ? tick : 'press';
  const isGeneral = (take === 'press' || isInOtherRows) && !findSpan(element.name, span.text);
  return { span, title: span.text, take, control: isGeneral ? element.name : '' };
}

/**
 * Of the moves that name something which the request names, the one that has most of its words. Of equals it is the
 * last, since a record that was opened and left again is opened once more.
 */
export function recordMoveIn(moves: Move[], request: string, taken: Place[], goal?: SiteGoal): RecordMove | undefined {
  const found = moves.flatMap((move, position) => {
    const record = recordAt(move, request, taken, goal);
    return record ? [{ ...record, position }] : [];
  });
  const weight = ({ span }: RecordMove): number => stemsOf(span.text).length;
  return found.findLast((each) => found.every((other) => weight(other) <= weight(each)));
}
