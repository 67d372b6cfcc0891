import { type Encoder, similarity } from '../../../core/models/encoder';
import { wordsOf } from '../../../lib/words';
import { coverage, holdsPhrase, isFiller, nameScore, SAME_NAME, SAME_TERMS, termsOf } from '../../words/terms';
import { isEmpty, isList, isSecret, isSlider } from '../../page/controls';
import { authorsName, captionOf, nameOf } from '../../page/names';
import { saysAnyOf } from '../../lexicons/synonyms';
import type { Part } from '../../page/tree';
import type { Fact, Shape } from '../../words/facts';
import { optionFor } from '../../widgets/options';
import { splitAddress } from '../../widgets/split-address';

/** How far a value's own kind speaks for a field, or against it. */
const SHAPE_FIT = {
  same: 0.6,
  code: 0.4,
  year: 0.3,
  name: 0.25,
  anyField: -0.1,
  otherKind: -0.2,
  secret: -0.4,
  mereText: -0.45,
};
/** What a word near a value says for a field, where its label's own word says 1. */
const CUE = {
  synonym: 0.8,
  direction: 0.7,
  implied: 0.5,
  place: 0.3,
  lessPerWordAway: 0.3,
  nearest: 0.7,
  wholeLabel: 0.3,
};
/** Words after a value name its field most surely behind "as". */
const CUE_AFTER = { as: 1.2, in: 0.8, bare: 0.6 };
/** A field's label says more than its placeholder or its markup. */
const WEIGHT = { meaning: 0.9, placeholder: 0.8, markup: 0.6 };
/** The last value takes the last field unless their kinds clash. One with a label of its own needs a little more. */
const LAST_PAIRING = { any: -0.15, labelled: 0.05 };
/** What a pairing must score. One label word beside the value is enough; so is a close meaning. */
const ENOUGH = 0.3;
/** A pairing this good shows that the request was written for the form. */
export const SURE = 0.55;

const FIELD_SHAPES: [Shape, RegExp][] = [
  ['email', /\be ?mail/],
  ['phone', /\b(tel|phone|telephone|mobile)\b/],
  ['year', /\byear\b/],
  ['date', /date|\b(dob|birthday)\b|dd mm|mm dd/],
  ['time', /\btime\b/],
  ['number', /\b(number|range|age|quantity|qty|amount)\b/],
];

export interface Pairing {
  fact: Fact;
  field: Part;
  value: string;
  score: number;
  /** The request says which field it is for, or the value is one of the field's options. */
  named: boolean;
}

const describedBy = (field: Part): string =>
  wordsOf(
    `${field.attributes.type ?? ''} ${nameOf(field)} ${field.attributes.placeholder ?? ''} ${authorsName(field)}`,
  ).join(' ');

const shapeWanted = (field: Part): Shape | undefined =>
  isSlider(field) ? 'number' : FIELD_SHAPES.find(([, words]) => words.test(describedBy(field)))?.[0];

/** A time that the list of times lacks does not go into Name instead. */
const belongsElsewhere = ({ shape }: Fact, field: Part, fields: Part[]): boolean =>
  /^(?:email|date|time)$/.test(shape) &&
  !shapeWanted(field) &&
  fields.some((other) => shapeWanted(other) === shape && isList(other));

function shapeScore({ shape, value, before }: Fact, field: Part): number {
  if (field.tag === 'textarea' && saysAnyOf('message', before.slice(-2))) return SHAPE_FIT.same;
  if (isSecret(field)) return shape === 'secret' ? SHAPE_FIT.same : SHAPE_FIT.secret;
  const [described, wanted] = [describedBy(field), shapeWanted(field)];
  if (shape === 'secret') return SHAPE_FIT.secret;
  if (/^\p{Lu}\p{Ll}+ .*\p{Lu}\p{Ll}+$/u.test(value) && /\bname\b/.test(described)) return SHAPE_FIT.name;
  if (!wanted) return shape === 'text' ? 0 : SHAPE_FIT.anyField;
  if (wanted === shape) return SHAPE_FIT.same;
  // An order number or a number plate may hold letters too.
  if (wanted === 'number' && field.attributes.type !== 'number' && /^(?=.*\d)[\p{Lu}\d -]+$/u.test(value))
    return SHAPE_FIT.code;
  return shape === 'year' && /date|number/.test(wanted)
    ? SHAPE_FIT.year
    : shape === 'text'
      ? SHAPE_FIT.mereText
      : SHAPE_FIT.otherKind;
}

/** Small words that say what a value is, and the labels that they then suit. */
const IMPLIED: [RegExp, RegExp][] = [
  [/^(?:called|named|titled)$/, /\b(?:name|title|subject)\b/i],
  [/^(?:in|at|near)$/, /\b(?:where|location|destination|city|place)\b/i],
];

/** How well the words around a value name a field. The nearer a word stands, the more it counts. */
function cueScore({ before, after }: Fact, label: string): number {
  const terms = termsOf(label);
  const isSmallLabel = wordsOf(label).every(isFiller);
  const weigh = (words: string[]): number => {
    const hits = words.map((word) => {
      if (isFiller(word) && !isSmallLabel)
        return /^(from|to)$/.test(word) && saysAnyOf(label, [word]) ? CUE.direction : 0;
      return Math.max(coverage(termsOf(word), terms), saysAnyOf(label, [word]) ? CUE.synonym : 0);
    });
    const nearest = Math.max(
      0,
      ...hits.map(
        (hit, at) => hit * (1 - CUE.lessPerWordAway * words.slice(0, at).filter((word) => !isFiller(word)).length),
      ),
    );
    return CUE.nearest * nearest + CUE.wholeLabel * coverage(terms, termsOf(words.join(' ')));
  };
  const [joint = ''] = after;
  const afterWeight = /^(as|into)$/.test(joint)
    ? CUE_AFTER.as
    : /^(in|for)$/.test(joint)
      ? CUE_AFTER.in
      : isFiller(joint)
        ? 0
        : CUE_AFTER.bare;
  return Math.max(
    IMPLIED.some(([word, suited]) => word.test(before.at(-1) ?? '') && suited.test(label)) ? CUE.implied : 0,
    // In "jobs in Leeds", Leeds is no job.
    weigh(before.toReversed()) *
      (/^(?:in|near)$/.test(before.at(-1) ?? '') && !holdsPhrase(label, before.slice(-2).join(' ')) ? CUE.place : 1),
    afterWeight * weigh(isFiller(joint) ? after.filter((word) => !isFiller(word)) : [joint]),
  );
}

/** "A billing question" holds the option Billing. */
const optionIn = (field: Part, { value, loose }: Fact): string | undefined =>
  loose ? field.control?.state.options?.find((option) => option.length > 2 && holdsPhrase(value, option)) : undefined;

/**
 * In plain words, the value is what is left without the fields' own labels ("colour blue") and without the plural that
 * it describes ("vegan recipes"): that noun is what the whole form is about.
 */
function valueIn(fact: Fact, fields: Part[], isOnlyFact: boolean): Fact {
  if (!fact.loose || fact.before.at(-1) === 'is') return fact;
  const labels = fields.flatMap((field) => termsOf(nameOf(field)));
  const words = fact.value.split(' ');
  const isLabel = (word: string): boolean => coverage(termsOf(word), labels) > 0;
  const isHead = (word: string, i: number): boolean => !isOnlyFact && i > 0 && /[^s]s$|ed$/.test(word);
  const kept = words.filter((word, i) => !isLabel(word) && !isHead(word, i));
  const at = words.findIndex((word) => word === kept[0]);
  return {
    ...fact,
    value: kept.join(' '),
    before: [...fact.before, ...words.slice(0, at)],
    after: [...words.slice(at + kept.length), ...fact.after],
  };
}

/** Two values trade fields where that suits both better in all. The ends of a span go in the order of the form. */
function swapWhereBetter(pairings: Pairing[], scored: Pairing[], facts: Fact[]): void {
  const crossed = (a: Pairing, b: Pairing): Pairing => {
    const pairing = scored.find(({ fact, field }) => fact === a.fact && field === b.field);
    if (!pairing) throw new Error('A value was not scored against every field.');
    return pairing;
  };
  for (const i of pairings.keys()) {
    for (const [j, b] of pairings.entries()) {
      const a = pairings[i];
      if (!a || j <= i) continue;
      const [early, late] = facts.indexOf(a.fact) < facts.indexOf(b.fact) ? [a, b] : [b, a];
      const isSpan =
        a.fact.shape === b.fact.shape &&
        /^(?:date|time)$/.test(a.fact.shape) &&
        (/^(?:from|between)$/.test(early.fact.before.at(-1) ?? '') || !(a.named || b.named));
      const [direct, swapped] = [a.score + b.score, crossed(a, b).score + crossed(b, a).score];
      if (isSpan ? early.field.order > late.field.order : swapped > direct)
        [pairings[i], pairings[j]] = [crossed(a, b), crossed(b, a)];
    }
  }
}

/** "A table", "my list" and the unit in "2 people" say what the request is about, and are no values. */
const isMereNoun = ({ value, before }: Fact): boolean =>
  /^(?:my|our|your|this|\d+)$/.test(before.at(-1) ?? '') ||
  (!value.includes(' ') && before.length === 2 && /^(?:an?|the|for)$/.test(before[1] ?? '') && before[0] !== 'search');

/** Each value and each field is used once. Plain words that nothing ties to a field get only what the others leave. */
function assign(scored: Pairing[], facts: Fact[]): Pairing[] {
  const pairings: Pairing[] = [];
  const isFree = ({ fact, field }: Pairing): boolean =>
    pairings.every((taken) => taken.fact !== fact && taken.field !== field);
  const takeSurest = (among: Pairing[]): void => {
    for (const pairing of among) if (pairing.score >= ENOUGH && isFree(pairing)) pairings.push(pairing);
  };
  /** One value and one field left over go together, unless their kinds clash or the value has a label of its own. */
  const takeLast = (among: Pairing[]): void => {
    const floor = ({ before }: Fact): number =>
      before.length > 1 && !before.slice(-1).some(isFiller) ? LAST_PAIRING.labelled : LAST_PAIRING.any;
    const [last, ...rivals] = among.filter((pairing) => isFree(pairing) && pairing.score > LAST_PAIRING.any);
    if (last && rivals.length === 0 && last.score > floor(last.fact)) pairings.push(last);
  };
  const literal = scored.filter(({ fact }) => !fact.loose);
  const guesses = scored.filter(
    ({ fact, field, named }) => fact.loose && !named && field.tag !== 'textarea' && !isMereNoun(fact),
  );
  takeSurest(scored.filter(({ fact, named }) => !fact.loose || named));
  takeLast(literal);
  takeSurest(guesses);
  swapWhereBetter(pairings, scored, facts);
  takeLast(literal);
  if (pairings.length > 0 && !literal.some(isFree))
    takeLast(guesses.filter(({ fact }) => /^(for|a|an|the|some)$/.test(fact.before.at(-1) ?? '')));
  return pairings;
}

/** Pairs a request's values with a form's fields, the surest first. Each is used once, and a poor fit not at all. */
export async function pairUp(
  facts: Fact[],
  fields: Part[],
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Pairing[]> {
  for (const fact of facts) {
    const own = fields.filter(({ key }) => key === fact.fieldKey).map((field) => ({ field, value: fact.value }));
    const pieces = fact.fieldKey === undefined ? splitAddress(fact, fields) : own;
    if (pieces.length === 0 && fact.fieldKey === undefined) continue;
    const otherFields = fields.filter((field) => pieces.every((piece) => piece.field !== field));
    const others = await pairUp(
      facts.filter((other) => other !== fact),
      otherFields,
      encoder,
      signal,
    );
    const placed = pieces.map(({ field, value }) => ({
      fact,
      field,
      value: optionFor(field, value) ?? value,
      score: 1,
      named: true,
    }));
    return [...placed, ...others].sort((a, b) => a.field.order - b.field.order);
  }
  const isLabel = (fact: Fact): boolean => fields.some((field) => nameScore(fact.value, nameOf(field)) >= SAME_TERMS);
  const isUnit = ({ loose, before, value }: Fact): boolean => {
    const count = before.at(-1) ?? '';
    return loose && /^\d+$/.test(count) && fields.some((field) => holdsPhrase(optionFor(field, count) ?? '', value));
  };
  const values = facts
    .filter((fact) => !isLabel(fact) && !isUnit(fact))
    .map((fact) => ({ fact, read: valueIn(fact, fields, facts.length === 1) }))
    .filter(({ read }) => read.value);
  if (values.length === 0 || fields.length === 0) return [];
  const gist = ({ before, value, after, shape }: Fact): string =>
    [
      ...before.slice(-2),
      shape === 'secret' ? 'password' : value,
      ...after.slice(0, 1).filter((word) => !isFiller(word)),
    ].join(' ');
  const vectors = await encoder.embed([...values.map(({ read }) => gist(read)), ...fields.map(captionOf)], signal);

  const scored = values.flatMap(({ fact, read }, i) =>
    fields.map((field, j): Pairing => {
      const withUnit =
        fact.shape === 'number' && fact.after[0] ? optionFor(field, `${fact.value} ${fact.after[0]}`) : undefined;
      const option = withUnit ?? optionFor(field, fact.value) ?? optionFor(field, read.value) ?? optionIn(field, fact);
      const cue = Math.max(
        cueScore(read, nameOf(field)),
        WEIGHT.placeholder * cueScore(read, field.attributes.placeholder ?? ''),
        WEIGHT.markup * cueScore(read, authorsName(field)),
      );
      // A stray word of the request must not replace what a field already holds.
      const overwrites = fact.loose && !option && cue < CUE.implied && !isEmpty(field);
      const [ofValue, ofField] = [vectors?.[i], vectors?.[values.length + j]];
      const meaning = overwrites ? -2 : ofValue && ofField ? similarity(ofValue, ofField) : 0;
      const listed = withUnit
        ? 2
        : option
          ? 1
          : field.control?.state.options || belongsElsewhere(fact, field, fields)
            ? -2
            : 0;
      return {
        fact,
        field,
        value:
          option ?? (read.shape === 'number' && field.tag === 'input' ? read.value.replace(/\p{Sc}/u, '') : read.value),
        named: option !== undefined || cue >= (isMereNoun(read) ? SURE + 0.1 : ENOUGH),
        score: cue + WEIGHT.meaning * meaning + shapeScore(read, field) + listed - (fact.loose ? 0.05 : 0),
      };
    }),
  );
  const pairings = assign(
    scored.sort((a, b) => b.score - a.score),
    facts,
  );
  return withSplitNames(withRepeats(pairings, fields), fields).sort((a, b) => a.field.order - b.field.order);
}

export const isRepeatField = (field: Part): boolean =>
  /confirm|verif|repeat|re-?(type|enter)|again/i.test(captionOf(field));

/** A "confirm" field takes the value of the field before it. */
function withRepeats(pairings: Pairing[], fields: Part[]): Pairing[] {
  const repeats = fields.flatMap((field, i) => {
    const original = pairings.find((pairing) => pairing.field === fields[i - 1]);
    const isRepeat = isRepeatField(field) && !pairings.some((pairing) => pairing.field === field);
    return original && isRepeat && isSecret(field) === isSecret(original.field) ? [{ ...original, field }] : [];
  });
  return [...pairings, ...repeats];
}

/** A whole name goes into a form that asks for it in two halves. */
function withSplitNames(pairings: Pairing[], fields: Part[]): Pairing[] {
  const halves = [
    ['first name', 'given name'],
    ['last name', 'surname', 'family name'],
  ].map((labels) => fields.find((field) => labels.some((label) => nameScore(label, nameOf(field)) >= SAME_NAME)));
  const [whole, ...others] = pairings.filter(({ field }) => halves.includes(field));
  if (!whole || others.length > 0 || !halves[0] || !halves[1]) return pairings;
  const [, given, family] = /^(.+) (\S+)$/.exec(whole.value) ?? [];
  const namesHalf = whole.fact.before.some((word) => /^(first|last|given|family|surname)$/.test(word));
  if (!given || !family || namesHalf) return pairings;
  return [
    ...pairings.filter((pairing) => pairing !== whole),
    { ...whole, field: halves[0], value: given },
    { ...whole, field: halves[1], value: family },
  ];
}
