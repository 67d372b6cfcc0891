import { parts, seal, SEALED, unseal } from './sealed';

export type Shape = 'secret' | 'email' | 'date' | 'time' | 'year' | 'phone' | 'number' | 'text';

/** A value in a request, with the words around it that tell what it is for. */
export interface Fact {
  value: string;
  shape: Shape;
  /** The words before it, in their order. */
  before: string[];
  /** The words that follow it, up to the next value. */
  after: string[];
  /** Plain lower-case words, which may be no value at all. The task can end without having used them. */
  loose: boolean;
  /** A value from memory goes into this field or into none. */
  fieldKey?: number;
}

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATE = String.raw`\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}|${MONTH} ${DAY}(?:,? \d{4})?|${DAY} (?:of )?${MONTH}(?:,? \d{4})?|today|tomorrow|next (?:mon|tues|wednes|thurs|fri|satur|sun)day`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|\d\d? ?[ap]m`;
const PHONE = String.raw`\+?\(?\d[\d ()-]{6,}\d`;

export const STREET = String.raw`\d+\w? (?:\p{Lu}\p{L}+ ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Way|Boulevard|Blvd|Place|Court)\b`;
const ADDRESS_LINE = String.raw`(?:[\p{Lu}\d][\p{L}\d-]*)(?: [\p{Lu}\d][\p{L}\d-]*)*(?![\p{L}\d@:-]|\.\w)`;

const SHAPES: [Shape, string][] = [
  ['secret', String.raw`SECRET_\d+`],
  ['email', String.raw`[^\s@]+@[^\s@]+\.\w+`],
  ['date', DATE],
  ['time', TIME],
  ['year', String.raw`(?:19|20)\d\d`],
  ['phone', PHONE],
  ['number', String.raw`-?\p{Sc}?\d[\d.,]*%?`],
];

export const shapeOf = (value: string): Shape =>
  SHAPES.find(([, pattern]) => parts(value, `(${pattern})`).length > 0)?.[0] ?? 'text';

const SMALL_WORD =
  /^(?:a|an|the|my|our|your|his|her|their|its|this|that|these|those|of|to|for|in|into|on|at|from|with|by|and|or|is|are|was|be|as|it|me|i|i'm|am|you|us|we|them|him|about|using|under|between|should|up|out|who|which|one|named|called|titled|saying|:|,)$/i;
const NAME_JOINT = /^(?:of|the|de|van|von|la|&)$/;
const CONTEXT_WORDS = 4;

/** Values of several words that their shape or their label marks out are sealed, as if they had been quoted. */
function sealValues(clause: string): string {
  const unquoted = (value: string): string => (new RegExp(SEALED).test(value) ? value : seal(value.trim()));
  return clause
    .replace(
      /\b(saying|that says|to say|telling (?:him|her|them)):? (.+)$/i,
      (_, _cue, words: string) => `saying ${unquoted(words)}`,
    )
    .replace(
      /(?<=^(?:add|create) an? (?:new )?(?:task|to-?do|reminder|note) to )(?!(?:my|the|this|our) )\p{Ll}.+$/iu,
      unquoted,
    )
    .replace(
      /(?<=^(?:change|update|rename|set) (?:(?! to ).)+ to )(?!an? |the |.* (?:and|to|for|in|on) )\p{Ll}[\p{L}' ]+$/iu,
      unquoted,
    )
    .replace(/(?<=\b(?:called|named|titled) )\p{Ll}[\p{L}' ]*?(?= (?:on|in|at|for|from|with|to|and)\b|,|$)/gu, unquoted)
    .replace(new RegExp(`${STREET}(?:, ${ADDRESS_LINE})+`, 'gu'), seal)
    .replace(new RegExp(String.raw`(?<![\w@/])(?:${DATE}|${TIME}|${PHONE})(?![\w@/])`, 'giu'), seal)
    .replace(/: (?=\p{Ll}+ [^,:]+, \p{Ll}+ [\p{Lu}\d][^:]*$)/u, ', ')
    .replace(/\b(form|following|details|with): /gi, '$1, ')
    .replace(
      /(?<=\p{L})(?::| =) ([^,:]+?)(?=, | and \w+[:=]| (?:to|on|from)\b|$)/gu,
      (_, value: string) => ` : ${unquoted(value)}`,
    );
}

function isLiteral(token: string, at: number, tokens: string[]): boolean {
  if (/[\d@\ue100]|\w\.\w/.test(token)) return true;
  if (SMALL_WORD.test(token) || !/^\p{Lu}/u.test(token) || tokens[at + 1] === ':') return false;
  // A clause starts with its verb, unless it is about someone: "Ada needs the report".
  return at > 0 || /^(?:wants|needs|is|has|would|asked|sent|['’]s)$/.test(tokens[1] ?? '');
}

const standsAlone = (token: string): boolean => /[@\ue100]|^SECRET_/.test(token);

export function factsOf(clause: string): Fact[] {
  const tokens =
    sealValues(clause).match(
      new RegExp(String.raw`${SEALED}|['’]s\b|[,:](?=\s|$)|[^\s\ue100]+?(?=['’]s\b|[,:](?:\s|$)|\s|\ue100|$)`, 'gu'),
    ) ?? [];
  const kinds = tokens.map((token, at) =>
    isLiteral(token, at, tokens)
      ? 'literal'
      : at === 0 || SMALL_WORD.test(token) || /^['’]s$/.test(token)
        ? 'small'
        : 'loose',
  );
  const isAlone = tokens.map(standsAlone);
  const continues = (at: number, loose: boolean): boolean => {
    if (loose) return kinds[at] === 'loose';
    const next = NAME_JOINT.test(tokens[at] ?? '') ? at + (tokens[at + 1] === 'the' ? 2 : 1) : at;
    return kinds[next] === 'literal' && !isAlone[next] && !isAlone[at - 1];
  };
  const facts: Fact[] = [];
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    if (kinds[start] === 'small') continue;
    const loose = kinds[start] === 'loose';
    while (continues(end, loose)) end++;
    const value = unseal(tokens.slice(start, end).join(' '));
    const before = tokens.slice(0, start).slice(-CONTEXT_WORDS);
    const after = tokens.slice(end, end + CONTEXT_WORDS);
    const cut = after.findIndex((token) => /^(?:,|and)$/.test(token));
    facts.push({
      value,
      shape: shapeOf(value),
      before: before
        .slice(before.findLastIndex((token) => /^(?:,|and)$/.test(token)) + 1)
        .map((token) => unseal(token).toLowerCase()),
      after: (cut < 0 ? after : after.slice(0, cut)).map((token) => unseal(token).toLowerCase()),
      loose,
    });
  }
  return facts;
}
