import type { Target } from '../../core/element';
import { unquote } from '../words/quotes';
import { ROLE_WORD, rolesOf } from './kinds';
import { ORDINAL, positionOf } from '../words/ordinals';

/** One way to take a description. "Second chance" may be a name, or the second of several. */
export interface Reading {
  name?: string;
  roles?: string[];
  within?: string;
  nth?: number;
  /** The 3 of "link 3": the number on a badge, or failing that a position. */
  number?: number;
}

const pattern = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'isu');
const ARTICLE = /^(?:the|a|an|my|this|that)\s+/i;
const NUMBERED = pattern(String.raw`(?:(${ROLE_WORD})|element|item)?\s*(?:number\s*|no\.\s*|#)?(\d{1,6})`);
const COUNTED = pattern(String.raw`(${ORDINAL})\s+(.+)`);
const KIND_ONLY = pattern(ROLE_WORD);
const KIND_LAST = pattern(String.raw`(.+?)\s+(${ROLE_WORD})`);
const KIND_FIRST = pattern(String.raw`(${ROLE_WORD})\s+(?:(?:named|called|labell?ed|that says|for|to)\s+)?(.+)`);
const PLACED = pattern(
  String.raw`(.+?)\s+(?:in|inside|within|under|for|of|on|next to|beside|near)\s+(?:the\s+)?(?:(?:row|card|section)\s+(?:for|of|with)\s+)?(.+?)(?:['’]s)?(?:\s+(?:row|card|section|dialog|form|item))?`,
);

function withKind(words: string): Reading[] {
  const last = KIND_LAST.exec(words);
  const first = KIND_FIRST.exec(words);
  return [
    { name: unquote(words) },
    ...(KIND_ONLY.test(words) ? [{ roles: rolesOf(words) }] : []),
    ...(last ? [{ name: unquote(last[1]!), roles: rolesOf(last[2]!) }] : []),
    ...(first ? [{ name: unquote(first[2]!), roles: rolesOf(first[1]!) }] : []),
  ];
}

function withPosition(words: string): Reading[] {
  const [, ordinal, rest] = COUNTED.exec(words) ?? [];
  const counted = ordinal ? withKind(rest!).map((reading) => ({ ...reading, nth: positionOf(ordinal) })) : [];
  return [...withKind(words), ...counted];
}

function readingsOfWords(text: string): Reading[] {
  const words = text.trim().replace(ARTICLE, '');
  const [, kind, number] = NUMBERED.exec(words) ?? [];
  const [, thing, place] = PLACED.exec(words) ?? [];
  return [
    ...(words === text.trim() ? [] : [{ name: text.trim() }]),
    ...withPosition(words),
    ...(number ? [{ number: Number(number), roles: kind ? rolesOf(kind) : undefined }] : []),
    ...(thing ? withPosition(thing).map((reading) => ({ ...reading, within: unquote(place!) })) : []),
  ];
}

/** The ways to take a target, the most literal first. */
export function readingsOf(target: Target): Reading[] {
  if (typeof target === 'string') return readingsOfWords(target);
  const { text = target.recorded?.name, role, within, nth } = target;
  return (text ? readingsOfWords(text) : [{}]).map((reading: Reading) => ({
    ...reading,
    roles: role ? rolesOf(role) : reading.roles,
    within: within ?? reading.within,
    nth: nth ?? reading.nth,
  }));
}
