import { ROLE_WORD } from './kinds';
import { ORDINAL, positionOf } from '../words/ordinals';
import { COLOUR } from './colours';
import { isSealed, parts, quotationsIn, SEALED, unseal } from '../words/sealed';
import { COUNT, countOf } from '../../lib/numbers';

export interface TextTest {
  how: 'starts' | 'ends' | 'holds';
  text: string;
}

/** A noun phrase, taken apart: "the second | Delete | button | in Bob's row". */
export interface Description {
  name?: string;
  /** The name was quoted or introduced as one, so it is to be taken letter for letter. */
  exact?: boolean;
  kind?: string;
  /** Sealed words for the row, card or section that holds it. */
  place?: string;
  nth?: number;
  /** How many are meant, where that is not one. */
  count?: number | 'all';
  /** Any that fits will do. */
  any?: boolean;
  colour?: string;
  tests: TextTest[];
  extreme?: { measure: string; most: boolean };
  /** The order in which to take them. */
  order?: 'ascending' | 'descending';
  bound?: { measure: string; above: boolean; limit: number };
}

const VALUE = String.raw`${SEALED}|[^\s,]+`;
const RELATIVE = String.raw`(?:(?:and|that|which|who|whose \w+) )?`;
const POINTING =
  / (?:(?:shown|listed|given|displayed|you see) )?(?:below|above|here|on (?:the|this) (?:page|screen))(?! ?\p{Sc}?\d)\b/giu;
const NAMING =
  'named|called|labell?ed|titled|marked|(?:that|which) (?:says|reads)|with (?:the )?(?:label|text|name|title|caption)';
const PLACE_FIRST = /^( .+?)(?<!\b(?:all|each|any|one|both)) (?:in|inside|within|for|of|on|next to|beside) (.+) $/i;
const QUALIFIED = /\b(?:with|that|which|whose|named|called|labell?ed|titled|ends?|ending|from|by)\b/;

const SUPERLATIVES: [words: string, measure: string, most: boolean][] = [
  ['cheapest|least expensive|lowest[- ]priced', 'price', false],
  ['most expensive|priciest|dearest|highest[- ]priced|(?:best|highest)[- ]pa(?:id|ying)', 'price', true],
  ['shortest|quickest|fastest', 'duration', false],
  ['longest|slowest', 'duration', true],
  ['oldest|earliest', 'date', false],
  ['newest|latest|most recent', 'date', true],
  ['(?:best|top|highest)[- ]rated', 'rating', true],
  ['(?:worst|lowest)[- ]rated', 'rating', false],
];
const MOST = 'highest|largest|biggest|greatest|most|maximum';
const LEAST = 'lowest|smallest|fewest|least|minimum';

export const RANKING_WORD = [...SUPERLATIVES.map(([words]) => words), MOST, LEAST].join('|').replace(/\[- \]| /g, '|');

/** Nouns that name no particular thing. */
export const GENERIC_NOUN =
  /^(?:(?:search |list )?(?:one|item|element|thing|entry|entries|result|row|card|record|line|word|name|value|number|option|choice|widget|control|section|panel|folder|file|heading|header|swatch|colou?r|square)(?:e?s)?(?: or \w+)?)$/i;

/** The start or the end of a year or a full date. Any other words give NaN, which no row is before or after. */
function momentOf(when: string, atEnd: boolean): number {
  const day = /^\d{4}$/.test(when) ? `${when}-${atEnd ? '12-31' : '01-01'}` : when;
  const isFullDate = /\d{4}/.test(day) && /(?<!\d)\d\d?(?!\d)/.test(day);
  return isFullDate ? Date.parse(`${day} ${atEnd ? '23:59:59' : '00:00'}`) : NaN;
}

export function describe(phrase: string): Description {
  const description: Description = { tests: [] };
  let rest = ` ${phrase} `.replace(POINTING, ' ').replace(/\s+/g, ' ');
  /** Cuts the first match out of what is left, and hands over its groups. */
  const take = (pattern: string, use: (...groups: string[]) => unknown): boolean => {
    const match = new RegExp(pattern, 'iu').exec(rest);
    if (match) use(...match.slice(1));
    if (match) rest = rest.replace(match[0], ' ');
    return Boolean(match);
  };
  const set = (found: Partial<Description>): unknown => Object.assign(description, found);
  const test = (how: TextTest['how']) => (value: string) => description.tests.push({ how, text: unseal(value) });

  take(',? in (?:(ascending|increasing|alphabetical|numerical)|descending|decreasing) order $', (rising) =>
    set({ order: rising ? 'ascending' : 'descending', count: 'all' }),
  );
  take(
    String.raw` (?:from |dated |(?:that|which) (?:is|are) )?(?:(before|older than)|after|since|newer than) (\d{4}|.*\d.*|yesterday|today|(?:last|this|an?) .+|\p{L}+(?:day|ary|ber)) $`,
    (isEarlier, when) =>
      set({ bound: { measure: 'date', above: !isEarlier, limit: momentOf(unseal(when), !isEarlier) } }),
  );
  take('^ every(?:thing|one|body) ', () => set({ count: 'all' }));
  // In "Edit in the row with the highest total", all that follows the place's preposition is about the place.
  const [, head = '', tail] = PLACE_FIRST.exec(rest) ?? [];
  const namesHead =
    new RegExp(`(?:${ROLE_WORD}|item) *$`).test(head) &&
    !new RegExp(`${SEALED}|(?<=\\S) +\\p{Lu}`, 'u').test(head) &&
    new RegExp(` (?:${NAMING}) `).test(rest);
  if (tail && !namesHead && !QUALIFIED.test(head)) {
    description.place = tail;
    rest = `${head} `;
  }
  take(` ${RELATIVE}(?:start|begin|beginn)(?:s|ing)? with (?:the letters? )?(${VALUE}) `, test('starts'));
  take(` ${RELATIVE}end(?:s|ing)? (?:with|in) (?:the letters? )?(${VALUE}) `, test('ends'));
  take(` ${RELATIVE}(?:contain|includ|mention)(?:e?s|ing) (?:the words? )?(${VALUE}) `, test('holds'));
  take(
    String.raw` (?:(?:that|which) (?:is|are|costs?) |costing |priced |with (?:an? )?(\p{L}+) (?:of )?)?(under|below|less than|fewer than|cheaper than|over|above|more than|greater than) (\p{Sc})?(\d+(?:\.\d+)?)(?: (\p{L}+))? $`,
    (attribute, relation, currency, limit, unit) =>
      set({
        bound: {
          measure: attribute ?? (currency ? 'price' : (unit ?? '')),
          above: /over|above|more|greater/i.test(relation),
          limit: Number(limit),
        },
      }),
  );
  take(
    String.raw` (?:(?:that is|which is) )?(?:${NAMING}) (?:as |with )?(${SEALED}|.+?(?= (?:in|on|from|under|for) | $)) `,
    (name) => set({ name: unseal(name), exact: true }),
  );
  take(String.raw` (?:with|(?:that|which|who) has) the (?:(${MOST})|${LEAST}) (.+) $`, (most, measure) =>
    set({ extreme: { measure: GENERIC_NOUN.test(measure) ? '' : measure, most: Boolean(most) } }),
  );
  const placed =
    description.place ??
    take(
      String.raw`(?<=\S)(?<!\b(?:all|each|any|one|both)) (?:in|inside|within|under|for|of|on|from|by|with|about|next to|beside|near|belonging to) (.+) $`,
      (place) => set({ place }),
    );
  if (!placed) take(String.raw`^ (.+?)['’]s `, (place) => set({ place }));

  for (const [words, measure, most] of SUPERLATIVES) take(` (?:${words}) `, () => set({ extreme: { measure, most } }));
  take(` (?:(${MOST})|${LEAST}) `, (most) => set({ extreme: { measure: '', most: Boolean(most) } }));
  take(`^ (?:all|every|each|both)(?: of)? `, () => set({ count: 'all' }));
  take(`^ (?:an?|any|one of) `, () => set({ any: true }));
  take(`^ (?:the|my|this|that|these|those|their|his|her|its) (?:following )?`, () => undefined);
  if (!take(`^ (?:first|top) (${COUNT}) `, (count) => set({ count: countOf(count) }))) {
    take(`^ (${ORDINAL}|top(?:most)?|bottom(?:most)?) (?=\\S)`, (ordinal) =>
      set({ nth: /^top/i.test(ordinal) ? 1 : /^bottom/i.test(ordinal) ? -1 : positionOf(ordinal) }),
    );
    take(String.raw`^ (1|one|(?:${COUNT})(?= (?:\p{L}+ )?\p{Ll}+s )) (?=\p{L})`, (count) =>
      set({ count: countOf(count) }),
    );
  }
  // Alone and with a capital, "Image" or "Link" is a name.
  if (!/^ \p{Lu}\S* $/u.test(rest)) take(`(?: input)? (${ROLE_WORD})(?:e?s)? $`, (kind) => set({ kind }));
  if (!description.kind) take(`^ (${ROLE_WORD}) (?=\\S)`, (kind) => set({ kind }));
  take(` (${COLOUR})(?:[- ]colou?red)? `, (colour) => set({ colour: colour.toLowerCase() }));

  const words = rest.trim();
  const quoted = quotationsIn(words);
  if (!description.name && quoted.length === 1) set({ name: quoted[0], exact: true });
  else if (!description.name && words && (description.kind || !GENERIC_NOUN.test(words)))
    set({ name: unseal(words), exact: isSealed(words) });

  return description;
}

const EXCEPT = `except(?: for)?|apart from|other than|besides|but(?: not)?|(?:(?:that|which|who) )?(?:(?:are|is) )?not|(?:that|which|who) (?:are|is)n['’]t`;

/** Parts "all orders except Ada's" into what is meant and what is spared. Empty where nothing is spared. */
export const exceptionIn = (phrase: string): (string | undefined)[] => parts(phrase, `(.+?),? (?:${EXCEPT}) (.+)`);

export function passes(text: string, tests: TextTest[]): boolean {
  const shown = text.trim().toLowerCase();
  return tests.every(({ how, text: wanted }) => {
    const piece = wanted.toLowerCase();
    return how === 'starts'
      ? shown.startsWith(piece)
      : how === 'ends'
        ? shown.endsWith(piece.trimEnd())
        : shown.includes(piece);
  });
}

/** Whether it picks among like things by something other than a name. */
export function isSelective({ nth, count, extreme, bound, tests }: Description): boolean {
  return Boolean(nth ?? count ?? extreme ?? bound ?? tests[0]);
}
