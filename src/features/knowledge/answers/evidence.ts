import type { Citation } from '../../../core/endpoints/knowledge';
import { NUMBER_WORDS } from '../../../lib/numbers';
import { fold } from '../../../lib/words';
import { sentencesOf } from '../retrieval/sentences';
import { isEnglish, termsOf } from '../retrieval/terms';

interface SentencePair {
  passage: Citation;
  held: Set<string>;
  denies: boolean;
  /** The word that each "not" stands before. */
  denied: string[];
}

/** The share of a statement's own words that a passage must hold. */
const OWN_WORDS_HELD = 0.6;
/** The same for the words around its names and figures, so that these are not lifted from a text on something else. */
const SUBJECT_HELD = 0.5;
/** A statement that only repeats the question has nothing else to be checked by. */
const ECHO_HELD = 0.75;
/** The stemmer knows only English endings. */
const LETTERS_COMPARED = 6;

/** The manner of answering, which no passage needs to hold. */
const FRAMING = new Set(
  termsOf(
    'yes answer question passage text mention state based provided given approximately around roughly also however because',
  ),
);
const NUMBER = new RegExp(
  String.raw`\d+(?:[.,:]\d+|[\u00a0\u202f ]\d{3}\b)*|\b(?:${NUMBER_WORDS.slice(2).join('|')})\b`,
  'g',
);
const UNITS = {
  money: /\p{Sc}|\b(?:dollars?|euros?|usd|eur|gbp)\b/u,
  percent: /%|\b(?:per ?cent|prozent|pour cent)\b/,
};
const UNIT = new RegExp(
  Object.values(UNITS)
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
/** A bare "no" is left out, as it mostly opens a reply. */
const DENIAL = /\b(?:not|never|cannot)\b|n['’]t\b/i;
const LACK = /\b(?:no|without)\b/i;
/** A capital says nothing at the start of a sentence. */
const NAME = /(?<=[\p{L}\d,][\s"“‘(*_]+)\p{Lu}[\p{L}\p{M}]+/gu;

/** "1,200", "1 200" and "1200.00" are one figure, as are "seven" and "7"; "$7" is that and a sum of money. */
export function figuresOf(words: string): string[] {
  const plain = fold(words);
  const numbers = (plain.match(NUMBER) ?? []).map((number) =>
    NUMBER_WORDS.includes(number)
      ? String(NUMBER_WORDS.indexOf(number))
      : number.replace(/[., ](?=\d{3}(?!\d))|[.,:]00?$|^0(?=\d)/g, '').replace(',', '.'),
  );
  const units = Object.entries(UNITS).flatMap(([unit, pattern]) => (pattern.test(plain) ? `#${unit}` : []));
  return numbers.length > 0 ? [...numbers, ...units] : [];
}

const wordTermsOf = (words: string): string[] =>
  termsOf(fold(words).replace(NUMBER, ' ').replace(UNIT, ' '))
    .filter((term) => !FRAMING.has(term))
    .map((term) => term.slice(0, LETTERS_COMPARED));

const allTermsOf = (words: string): Set<string> => new Set([...figuresOf(words), ...wordTermsOf(words)]);

export const namesOf = (words: string): string[] => words.match(NAME) ?? [];

/** Whether an answer has a figure or a name that is neither in its evidence nor among what the user `told`. */
export function addsNameOrFigure(answer: string, told: string, evidence: Citation[]): boolean {
  const quoted = evidence.map(({ text }) => text).join('\n');
  const held = allTermsOf([told, quoted, ...evidence.flatMap(({ title, heading }) => [title, heading])].join('\n'));
  // A translation spells names otherwise, and German gives every noun a capital.
  const names = isEnglish(answer) && isEnglish(quoted) ? namesOf(answer).flatMap(wordTermsOf) : [];
  const figures = figuresOf(answer.replace(/^\s*\d+[.)] /gm, '')).filter((figure) => !figure.startsWith('#'));
  return [...figures, ...names].some((term) => !held.has(term));
}

/** Each two sentences that follow each other: words that stand further apart do not make one fact. */
function pairsOf(passage: Citation): SentencePair[] {
  const place = [...wordTermsOf(passage.title), ...allTermsOf(passage.heading)];
  return sentencesOf(passage.text).map((sentence, i, all) => ({
    passage,
    held: new Set([...place, ...allTermsOf(sentence), ...allTermsOf(all[i + 1] ?? '')]),
    denies: DENIAL.test(sentence) || LACK.test(sentence),
    denied: sentence
      .split(DENIAL)
      .slice(1)
      .flatMap((rest) => (/^\s*(?:only|just)\b/i.test(rest) ? [] : wordTermsOf(rest).slice(0, 1))),
  }));
}

const share = (terms: string[], { held }: SentencePair): number =>
  terms.filter((term) => held.has(term)).length / terms.length;

/** Judges by words whether passages bear out the statements of an answer. Repeating the question proves nothing. */
export class Evidence {
  private readonly asked: Set<string>;
  private readonly pairs: SentencePair[];

  constructor(
    private readonly question: string,
    passages: Citation[],
  ) {
    this.asked = allTermsOf(question);
    this.pairs = passages.flatMap(pairsOf);
  }

  /** Whether it says anything that the question does not. */
  addsSomething(statement: string): boolean {
    return this.added(allTermsOf(statement)).length > 0;
  }

  /** All that can be checked of a statement in other words, or in another language, than its sources. */
  holdsFiguresOf(statement: string, sources: Citation[]): boolean {
    const theirs = this.pairs.filter(({ passage }) => sources.includes(passage));
    return this.added(figuresOf(statement)).every((figure) => theirs.some(({ held }) => held.has(figure)));
  }

  /** The passage that holds every name and figure that a statement adds to the question, and most of its words. */
  sourceOf(statement: string): Citation | undefined {
    const all = [...allTermsOf(statement)];
    const own = this.added(all);
    // The answer to "who" mostly opens with its name.
    const opening = /^who\b/i.test(this.question) ? (/^\W*\p{Lu}\p{L}+/u.exec(statement) ?? []) : [];
    const exact = this.added([...figuresOf(statement), ...[...opening, ...namesOf(statement)].flatMap(wordTermsOf)]);
    const words = wordTermsOf(statement).filter((term) => !exact.includes(term));
    // A bare name or figure is said of whatever was asked.
    const subject = words.length > 0 ? words : wordTermsOf(this.question);
    const bearsOut = (pair: SentencePair): boolean =>
      own.length === 0
        ? all.length > 1 && share(all, pair) >= ECHO_HELD
        : exact.every((term) => pair.held.has(term)) &&
          share([...own, ...exact], pair) >= OWN_WORDS_HELD &&
          (subject.length === 0 || share(subject, pair) >= SUBJECT_HELD);
    const alike = this.pairs.filter(({ denies, denied }) =>
      DENIAL.test(statement) ? denies : LACK.test(statement) || !denied.some((term) => all.includes(term)),
    );
    return alike.filter(bearsOut).sort((a, b) => share(all, b) - share(all, a))[0]?.passage;
  }

  private added(terms: Iterable<string>): string[] {
    return [...terms].filter((term) => !this.asked.has(term));
  }
}
