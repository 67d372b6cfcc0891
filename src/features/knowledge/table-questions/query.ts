import { stemmer } from 'stemmer';
import { wordsOf } from '../../../lib/words';
import { isRowNoun } from '../../../planner/page/records';
import { holdsTerms } from '../../../planner/page/rows';
import { numbersIn } from '../../../planner/page/values';
import { countOf } from '../../../lib/numbers';
import { isFiller } from '../../../planner/words/terms';
import { type Column, namingColumn } from '../extraction/sheet';
import { type Measure, measureOf } from './measures';

export type Operation = 'count' | 'sum' | 'average' | 'min' | 'max' | 'list';

export type Field = Column & { measure?: Measure };
export const fieldsOf = (columns: Column[]): Field[] =>
  columns.filter(({ address }) => !address).map((column) => ({ ...column, measure: measureOf(column) }));

export type Sign = '<' | '≤' | '>' | '≥' | '=';
/** A `bound` may be waiting for a model to name its column. */
export type Filter =
  | { kind: 'bound'; field?: Field; sign: Sign; amount: number; unit: string }
  | { kind: 'is' | 'has'; field: Field; values: string[]; not: boolean };

/** A question as code can compute it. */
export interface Query {
  operation?: Operation;
  /** What is added up or compared. */
  field?: Field;
  filters: Filter[];
  /** "The three cheapest". */
  top: number;
  /** Other columns that the question names, whose values it wants. */
  shown: Field[];
  /** What the question calls the rows, where the page does not. */
  strangeNoun?: string;
  /** Words that nothing above accounts for. */
  unread: string[];
  /** Something in the question names this table, a column or a value. */
  isTied: boolean;
}

const AMOUNT = String.raw`(\p{Sc}?) ?(-?\d(?:[\d.,]*\d)?) ?(k\b|thousand|million|billion)? ?(\p{Sc}|%|euros?|dollars?|pounds?)?`;
const SCALES: Record<string, number> = { k: 1e3, thousand: 1e3, million: 1e6, billion: 1e9 };
const SIGNS: [string, Sign][] = [
  ['at most|no more than|up to', '≤'],
  ['at least|no (?:less|fewer) than|since', '≥'],
  ['under|below|before|(?:less|fewer|lower|cheaper|smaller) than', '<'],
  ['over|above|after|(?:more|greater|higher|larger|bigger|more expensive) than', '>'],
  ['exactly', '='],
];
const CUES: [RegExp, Operation][] = [
  [/\b(?:average|mean)\b/, 'average'],
  [/\b(?:cheapest|least(?: expensive)?|lowest|smallest|fewest|shortest|minimum|earliest|oldest)\b/, 'min'],
  [
    /\b(?:most(?: expensive| recent)?|priciest|dearest|highest|largest|biggest|greatest|longest|maximum|latest|newest|youngest)\b/,
    'max',
  ],
  [/\b(?:how many|(?:total )?number of|count)\b/, 'count'],
  [/\b(?:total|sum|add up|altogether|combined)\b/, 'sum'],
  [/^(?:which|who|list|what)\b/, 'list'],
];
const OF_MONEY = /\b(?:cheap\w*|expensive|priciest|dearest|costs?|priced|worth)\b/;
const OF_TIME = /\b(?:earliest|oldest|latest|newest|youngest|recent|before|after|since)\b/;
const NEGATIONS = /^(?:not|non|no|never|t|except|excluding|without|outside)$/;
const SMALL_WORDS = new Set(
  `what which who whose how much there here has have had do does did was were been all any altogether total overall across
   among one ones s us we you tell show give list listed shown table page only currently now top value isn aren don doesn`.split(
    /\s+/,
  ),
);
const LONGEST_QUESTION = 300;
const LONGEST_VALUE = 6;
const YES = /^(?:true|yes|[✓✔])$/i;
const NO = /^(?:false|no|[✗✘-]|)$/i;

/** Whether a question may be one for a table at all. It costs nothing, unlike reading the page's tables. */
export const mayBeComputed = (question: string): boolean =>
  question.length <= LONGEST_QUESTION &&
  (/\b(?:which|who|list|\w{3,}est)\b/i.test(question) ||
    CUES.slice(0, -1).some(([cue]) => cue.test(question.toLowerCase())) ||
    SIGNS.some(([words]) => new RegExp(`\\b(?:${words}|between) ${AMOUNT}`, 'iu').test(question)));

const stemsOf = (words: string): string[] => wordsOf(words).map((word) => stemmer(word));
const only = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

/** Takes a question's words one meaning at a time. Whatever is left over is `unread`. */
class Reading {
  readonly filters: Filter[] = [];
  /** Each column that is named, with where. */
  readonly named = new Map<Field, number>();
  readonly words: string[];
  private readonly stems: string[];
  private readonly taken = new Set<number>();
  readonly boundsAt = new Map<Filter, number>();

  constructor(
    question: string,
    private readonly fields: Field[],
  ) {
    const bounds: Filter[] = [];
    const mark = (sign: Sign, [before = '', digits = '', scale = '', after = '']: (string | undefined)[]): string => {
      const [number = NaN] = numbersIn(digits);
      const amount = number * (SCALES[scale.toLowerCase()] ?? 1);
      return ` bound${bounds.push({ kind: 'bound', sign, amount, unit: before + after }) - 1}x `;
    };
    let rest = question.replace(
      new RegExp(`\\bbetween ${AMOUNT} ?and ${AMOUNT}`, 'giu'),
      (_, ...groups: string[]) => mark('≥', groups) + mark('≤', groups.slice(4)),
    );
    for (const [words, sign] of SIGNS)
      rest = rest.replace(new RegExp(`\\b(?:${words}) ${AMOUNT}`, 'giu'), (_, ...groups: string[]) =>
        mark(sign, groups),
      );
    this.words = wordsOf(rest);
    this.stems = stemsOf(rest);
    bounds.forEach((bound, i) => this.boundsAt.set(bound, this.take([`bound${i}x`], this.words)));
    this.filters.push(...bounds);
  }

  get left(): string[] {
    return this.words.filter((word, i) => !this.taken.has(i) && !isFiller(word) && !SMALL_WORDS.has(word));
  }

  /** The place of a run of words that is still free, or -1. */
  private find(run: string[], among = this.stems): number {
    if (run.length === 0) return -1;
    return among.findIndex((_, at) => run.every((word, i) => among[at + i] === word && !this.taken.has(at + i)));
  }

  take(run: string[], among = this.stems): number {
    const at = this.find(run, among);
    if (at >= 0) run.forEach((_, i) => this.taken.add(at + i));
    return at;
  }

  takeMatch(pattern: RegExp): { words: string; end: number } | undefined {
    const [words] = pattern.exec(this.words.map((word, i) => (this.taken.has(i) ? '_' : word)).join(' ')) ?? [];
    return words ? { words, end: this.take(words.split(' '), this.words) + words.split(' ').length } : undefined;
  }

  private isNegated(at: number): boolean {
    const before = this.words
      .slice(0, at)
      .findLastIndex((word, i) => !isFiller(word) && !SMALL_WORDS.has(word) && !this.taken.has(i));
    const word = this.words[before];
    const isSo = word !== undefined && at - before <= 3 && NEGATIONS.test(word);
    if (isSo) this.taken.add(before);
    return isSo;
  }

  /** By their whole names, or with `isLoose` by any word that only one column has. */
  takeColumns(isLoose: boolean): void {
    const own = (field: Field): string[] => stemsOf(field.name.replace(/\(.*\)|\[.*\]/g, ''));
    for (const field of this.fields.toSorted((a, b) => b.name.length - a.name.length)) {
      const isTelling = (stem: string): boolean =>
        !isFiller(stem) &&
        !/^(?:column|\d)$/.test(stem) &&
        this.fields.filter(({ name }) => stemsOf(name).includes(stem)).length === 1;
      const isCue = own(field).join() === 'number' || (own(field).join() === 'count' && !this.words.includes('the'));
      const runs = isLoose
        ? stemsOf(field.name)
            .filter(isTelling)
            .map((stem) => [stem])
        : isCue
          ? []
          : [own(field)];
      for (const at of runs.map((run) => this.take(run)).filter((place) => place >= 0)) {
        const isYesOrNo =
          field.values.every((value) => YES.test(value) || NO.test(value)) && field.values.some(Boolean);
        if (isYesOrNo && !this.named.has(field)) {
          const values = [...new Set(field.values.filter((value) => YES.test(value)))];
          this.filters.push({
            kind: 'is',
            field,
            values: values.length > 0 ? values : ['yes'],
            not: this.isNegated(at),
          });
        }
        if (!this.named.has(field)) this.named.set(field, at);
      }
    }
  }

  /** Cells that the question spells out, the longest first. Two of one column mean either. */
  takeValues(): void {
    const said = new Set(this.words);
    const cells = this.fields
      .filter(({ measure }) => !measure || measure.kind === 'year')
      .flatMap((field) =>
        [...new Set(field.values)].map((value) => ({ field, value, words: value.length < 80 ? wordsOf(value) : [] })),
      )
      .filter(
        ({ value, words }) =>
          words.length <= LONGEST_VALUE &&
          !YES.test(value) &&
          !NO.test(value) &&
          words.slice(0, -1).every((word) => said.has(word)),
      )
      .filter(({ words }) => words.some((word) => !isFiller(word) && !SMALL_WORDS.has(word)))
      .sort(
        (a, b) => b.words.length - a.words.length || Number(this.named.has(b.field)) - Number(this.named.has(a.field)),
      );
    for (const { field, value, words } of cells) {
      // Only a plural is the same value: stems would take "Activity" for "Active".
      const at = ['', 's', 'es']
        .map((ending) => this.take(words.with(-1, `${words.at(-1)}${ending}`), this.words))
        .find((place) => place >= 0);
      if (at === undefined) continue;
      const earlier = this.filters.find((filter) => filter.kind === 'is' && filter.field === field);
      if (earlier?.kind === 'is') earlier.values.push(value);
      else this.filters.push({ kind: 'is', field, values: [value], not: this.isNegated(at) });
    }
  }

  /** A word of the rows' names, as "kettles" is of "Steel kettle". */
  takeParts(field: Field | undefined): void {
    if (!field || field.measure) return;
    const cells = field.values.filter((value) => value.length < 80).map(stemsOf);
    const standTogether = (words: string[]): boolean =>
      cells.some((cell) => words.every((word) => cell.includes(stemmer(word))));
    const parts = this.left.filter((word) => word.length > 2 && standTogether([word]) && !NEGATIONS.test(word));
    // Titles that are sentences hold most everyday words between them, each by chance.
    if (!standTogether(parts) && !this.left.some((word) => NEGATIONS.test(word))) return;
    for (const word of parts)
      this.filters.push({ kind: 'has', field, values: [word], not: this.isNegated(this.take([stemmer(word)])) });
  }
}

/** The column that words such as "cheapest" or "newest" mean without naming it. */
function implied(words: string, fields: Field[]): Field | undefined {
  const ofKind = (kind: RegExp): Field[] => fields.filter(({ measure }) => measure && kind.test(measure.kind));
  const money = ofKind(/money/);
  if (OF_MONEY.test(words) || /\p{Sc}|euro|dollar|pound/u.test(words))
    return only(money) ?? money.find(({ name }) => /^price$/i.test(name));
  if (OF_TIME.test(words))
    return only(ofKind(/./).filter(({ name }) => /^age$/i.test(name))) ?? only(ofKind(/date|year/));
  return only(ofKind(/money|number/).filter(({ name }) => !/^(?:id|no\.?|#|rank|pos\w*)$/i.test(name)));
}

/** `about` is what the page calls the table: its title, its heading and the page's own. */
export function readQuery(question: string, fields: Field[], about: string): Query {
  const reading = new Reading(question, fields);
  const { filters, named, words } = reading;
  reading.takeColumns(false);
  reading.takeValues();
  const [cue, found] =
    CUES.map(([pattern, operation]) => [operation, reading.takeMatch(pattern)] as const)
      .filter(([, match]) => match)
      .at(0) ?? [];
  reading.takeColumns(true);
  const sense = [reading.takeMatch(OF_MONEY)?.words, found?.words].join(' ');
  const count = /min|max/.test(cue ?? '')
    ? reading.left.find((word) => countOf(word) > 1 && countOf(word) <= 50)
    : undefined;
  if (count) reading.take([count], words);

  const aboutStems = new Set(stemsOf(about));
  const nouns = reading.left.filter((word) => aboutStems.has(stemmer(word)));
  for (const noun of nouns) reading.take([stemmer(noun)]);
  reading.takeParts(namingColumn(fields));
  const general = reading.left.filter((word) => isRowNoun(word) || /^(?:people|records?)$/.test(word));
  for (const noun of general) reading.take([stemmer(noun)]);

  const measured = [...named].filter(([{ measure }]) => measure);
  for (const [bound, at] of reading.boundsAt) {
    if (bound.kind !== 'bound') continue;
    const [near] = measured
      .filter(([, place]) => place - at <= 2 && at - place <= 3)
      .sort(([, a], [, b]) => Math.abs(a - at) - Math.abs(b - at));
    const says =
      bound.unit || (OF_TIME.test(question) && bound.amount > 1000 ? 'before' : sense.replace(OF_TIME, '') || '');
    bound.field = near?.[0] ?? implied(/cheaper|expensive than/i.test(question) ? 'cheap' : says, fields);
    for (const unit of bound.field?.measure?.units ?? []) reading.take(stemsOf(unit));
  }
  const filtered = new Set(filters.map(({ field }) => field));
  const free = measured.filter(([field]) => !filtered.has(field));
  const after = (found && measured.find(([, at]) => at >= found.end && at <= found.end + 1)?.[0]) ?? free[0]?.[0];

  // "How many points" adds them up, and so does "what is the total" of a column called Total.
  const asksAmount = cue === 'count' || (cue === 'list' && filters.length === 0 && /^total$/i.test(after?.name ?? ''));
  const isSum = asksAmount && found && free.some(([each, at]) => each === after && at <= found.end + 2);
  let operation = isSum ? 'sum' : cue;
  const field = /count|list/.test(operation ?? '')
    ? undefined
    : OF_MONEY.test(found?.words ?? '')
      ? implied(sense, fields)
      : (after ?? implied(sense, fields));
  if (/^age$/i.test(field?.name ?? '') && /oldest|youngest/.test(sense))
    operation = operation === 'min' ? 'max' : 'min';
  if (operation === 'list' && filters.length === 0) operation = undefined;

  const isTied =
    named.size > 0 ||
    filters.some((filter) => filter.field) ||
    nouns.length > 0 ||
    (field !== undefined && (OF_MONEY.test(sense) || OF_TIME.test(sense)));
  const [lone] = reading.left;
  const isWhereNounStands = (word: string): boolean =>
    /^(?:many|which|what|of|\w+est|expensive)$/.test(words[words.indexOf(word) - 1] ?? '');
  const strangeNoun =
    lone &&
    reading.left.length === 1 &&
    isTied &&
    nouns.length + general.length === 0 &&
    isWhereNounStands(lone) &&
    question.includes(lone) &&
    !/est$/.test(lone)
      ? lone
      : undefined;
  // A column of numbers that is named and then not used, as in "how many are in stock", is a condition that was not read.
  const idle = operation === 'count' ? free.map(([{ name }]) => name) : [];
  // Beside a row called Customers, "how many customers" does not ask how many such rows there are.
  const namesOneRow = (filter: Filter): boolean =>
    filter.kind !== 'bound' &&
    !filter.not &&
    filter.field === namingColumn(fields) &&
    filter.values.length === 1 &&
    filter.values.every((value) => filter.field.values.filter((cell) => holdsTerms(cell, value)).length === 1);
  if (operation === 'count' && filters.some(namesOneRow)) operation = undefined;
  return {
    operation,
    field,
    filters,
    top: count ? countOf(count) : 1,
    shown: [...named.keys()].filter((each) => each !== field && !filtered.has(each)),
    strangeNoun,
    unread: [...(strangeNoun ? [] : reading.left), ...idle],
    isTied: isTied || (operation === 'count' && general.length > 0),
  };
}
