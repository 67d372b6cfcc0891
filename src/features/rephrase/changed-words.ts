import { stemmer } from 'stemmer';
import { holdsWords, wordsOf } from '../../lib/words';
import { respell } from '../../planner/commands/respell';
import { clausesOf, type Reading } from '../../planner/read/fixed/clauses';
import { homeOfSite } from '../../planner/lexicons/known-sites';
import { lexiconFor } from '../../planner/lexicons/language';
import type { Lexicon, Verb } from '../../planner/lexicons/lexicon';
import { COURTESIES } from '../../planner/words/courtesies';
import { ORDINAL } from '../../planner/words/ordinals';
import { Phrase } from '../../planner/words/phrase';
import { consonantsOf, hasSameLetters, isAmong, isLike, isLikeWordForWord } from './alike';

/** The deeds that must neither come nor go, each with the verbs that ask for it. */
const DEEDS: Verb[][] = [
  ['close', 'remove', 'dedupe', 'keepOnly'],
  ['group', 'makeGroup', 'organise', 'tidy'],
  ['sort', 'organise'],
  ['move', 'newWindow', 'merge'],
  ['click', 'select', 'check'],
  ...(['ungroup', 'pin', 'unpin', 'mute', 'unmute', 'reload', 'sleep', 'save', 'uncheck'] as const).map((verb) => [
    verb,
  ]),
  // Buy, send and the like are one verb in the lexicons, so only the word itself can stand for it.
  ['page'],
];

/** Page verbs that a draft mostly leaves to be understood, and that do little. */
const HARMLESS = /^(?:scroll|fill|set|use|click|wait)$/;
const CHATTER = new Set(
  'like your should lemme gimme gotta wanna gonna thingy kinda sorta though mean hang secs yeah cheers porfa whats thats'.split(
    ' ',
  ),
);
/** Shorter words are mostly abbreviations and noises. */
const SHORTEST_NAME = 3;
const SHORTEST_OBJECT = 5;

function ordersIn(text: string, lexicon: Lexicon): { word: string; readings: Reading[] }[] {
  return clausesOf(Phrase.of(text), lexicon).flatMap(({ stance, words, readings }) => {
    if (stance !== 'order' || !readings[0]?.opens) return [];
    const rest = wordsOf(readings[0].rest.text);
    return { word: wordsOf(words.text).find((word) => !rest.includes(word)) ?? words.text, readings };
  });
}

/** The verbs of `text` that ask for a deed of which `other` says nothing. */
function deedsMissing(text: string, other: string, lexicon: Lexicon): string[] {
  const otherWords = Phrase.of(other);
  const isSaid = ({ verb }: Reading): boolean => {
    const kin = DEEDS.filter((deed) => deed.includes(verb)).flat();
    return kin.length === 0 || kin.some((each) => each !== 'page' && otherWords.has(lexicon.verbs[each]));
  };
  return ordersIn(text, lexicon)
    .filter(({ word, readings }) => !readings.some(isSaid) && !HARMLESS.test(word) && !isAmong(word, other))
    .map(({ word }) => word);
}

/** Words that say what a request is about: all that are neither a verb nor part of its grammar. */
function namesIn(text: string, { verbs, sentence, sets, details }: Lexicon): string[] {
  const { which, units, numbers, ...little } = sets;
  const { current, ...grammar } = sentence;
  const known = [verbs, grammar, little, which, units, numbers, details.by, [details.putting, details.naming]].flatMap(
    (table) => Object.values(table),
  );
  const phrase = Phrase.of(text);
  const spans = known.flatMap((wordings) => phrase.matches(wordings).flatMap((match) => match.spans));
  const prose = phrase.blank({ spans }).text.replace(/\S*[\d_@/]\S*|\S+\.\S+/g, ' ');
  return wordsOf(prose).filter((word) => word.length >= SHORTEST_NAME && !CHATTER.has(word));
}

/** "The rest" or "duplicates" that the rewrite has turned into all tabs. */
function setsMissing(text: string, other: string, { sets: { which } }: Lexicon): string[] {
  const [words, otherWords] = [Phrase.of(text), Phrase.of(other)];
  const { duplicates, others, left, right, pinned, next, previous } = which;
  return [duplicates, others, left, right, pinned, next, previous].flatMap((wordings = '') => {
    const match = words.find(wordings);
    return match && !otherWords.has(wordings) ? [words.slice(match.start, match.end).text] : [];
  });
}

/** The opening of a question that has become an order, or has been answered. */
export function askedNoMore(draft: string, rewrite: string): string[] {
  const words = Phrase.of(draft);
  const [first] = clausesOf(words, lexiconFor(words));
  const opening = first?.stance === 'question' ? first.words.text.split(' ').slice(0, 2).join(' ') : '';
  return opening && !rewrite.includes('?') && !holdsWords(rewrite, opening) ? [opening] : [];
}

/** A name that the user wrote with a capital is not the model's to respell: "Tomas" is not Thomas. */
function namesRespelt(draft: string, rewrite: string): string[] {
  const names = draft.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}{2,}/gu) ?? [];
  const hasItsLike = (name: string): boolean => wordsOf(name).some((word) => isAmong(word, rewrite));
  return names.filter((name) => hasItsLike(name) && !holdsWords(rewrite, name) && !homeOfSite(name));
}

/** Nor is one typed in lower case. A slip loses a vowel or a doubled letter, and leaves the other consonants. */
export function namesMadeOver(draft: string, rewrite: string): string[] {
  const names = (rewrite.match(/(?<=(?<!\bthe) )\p{Lu}\p{Ll}{2,}/gu) ?? []).flatMap(wordsOf);
  const lettersOf = (word: string): string => [...new Set(consonantsOf(word))].sort().join('');
  const isMadeOf = (word: string, name: string): boolean =>
    isLike(word, name) &&
    !homeOfSite(name) &&
    !name.startsWith(word.replace(/s$/, '')) &&
    lettersOf(word) !== lettersOf(name);
  const typed = wordsOf(draft);
  return typed.filter(
    (word) => !holdsWords(rewrite, word) && names.some((name) => !typed.includes(name) && isMadeOf(word, name)),
  );
}

const CANNOT_BE_UNDONE = /\b(?:delete|remove|erase|cancel|send|e-?mail|pay)\b(.*)/i;

/**
 * One letter turns a contact into a contract, and Maria into Mario. Where the deed cannot be undone, only swapped
 * letters and a site's name pass for a slip.
 */
export function objectsRespelt(draft: string, rewrite: string): string[] {
  const known = wordsOf(rewrite);
  const isOtherWord = (word: string, other: string): boolean =>
    isLike(word, other) && !homeOfSite(other) && !hasSameLetters(word, other) && stemmer(word) !== stemmer(other);
  return wordsOf(CANNOT_BE_UNDONE.exec(draft)?.[1] ?? '').filter(
    (word) =>
      word.length >= SHORTEST_OBJECT && !known.includes(word) && known.some((other) => isOtherWord(word, other)),
  );
}

const ARTICLE = /^(?:the|teh|an?|my|s)$/;
const NEGATION = /^(?:not|t|dont|never|no|except|without)$/;

/** A text's words, each spelt as the other text has it, and its negations as one word. */
function inCommonSpelling(text: string, other: string): string[] {
  const others = wordsOf(other);
  const spelt = (word: string): string =>
    others.includes(word) ? word : (others.find((each) => isLike(word, each)) ?? word);
  return wordsOf(text).flatMap((word) => (ARTICLE.test(word) ? [] : NEGATION.test(word) ? 'not' : spelt(word)));
}

/** Words that have changed places beside a third, as in "from savings to checking", and a "not" that has moved. */
function wordsExchanged(draft: string, rewrite: string): string[] {
  const [before, after] = [inCommonSpelling(draft, rewrite), inCommonSpelling(rewrite, rewrite)];
  const shared = (words: string[], others: string[]): string[] => words.filter((word) => others.includes(word));
  const [was, now] = [shared(before, after), shared(after, before)];
  const isFlipped = (a: string, b: string): boolean =>
    was.indexOf(a) < was.indexOf(b) !== now.indexOf(a) < now.indexOf(b);
  return was.flatMap((cue, at) => {
    if (was.lastIndexOf(cue) !== was.indexOf(cue) || now.lastIndexOf(cue) !== now.indexOf(cue)) return [];
    return [1, -1].flatMap((side) => {
      const [old, fresh] = [was[at + side], now[now.indexOf(cue) + side]];
      if (!old || !fresh || old === fresh) return [];
      // In a true exchange each word takes the other's place; a phrase that merely moves keeps its neighbours.
      const isExchange =
        was.indexOf(old) === now.indexOf(fresh) && was.indexOf(fresh) === now.indexOf(old) && isFlipped(old, fresh);
      // "Mute all but don't mute mail" says its verb twice, and a rewrite need not.
      const isOtherNegated = cue === 'not' && side === 1 && was.indexOf(old) === was.lastIndexOf(old);
      return isExchange || isOtherNegated ? [old, fresh] : [];
    });
  });
}

/** A word that stands where another stood, between the same neighbours, or that has become a plural. */
function wordsReplaced(draft: string, rewrite: string, { sets, sentence, verbs }: Lexicon): string[] {
  const [before, after] = [inCommonSpelling(draft, rewrite), inCommonSpelling(rewrite, rewrite)];
  const vague = [
    sets.thing,
    sets.things,
    sets.filler,
    sets.except,
    sentence.courtesy,
    ...Object.values(sets.which),
  ].join(', ');
  const isOwn = (word: string, others: string[]): boolean =>
    /^\p{L}{3,}$/u.test(word) && !others.includes(word) && !CHATTER.has(word) && !Phrase.of(word).has(vague);
  const deedOf = (word: string): string => Phrase.of(word).which({ ...verbs, page: '' }) ?? word;
  const replaced = before.filter(
    (word, at) =>
      at > 0 &&
      isOwn(word, after) &&
      after.some(
        (other, i) =>
          isOwn(other, before) &&
          deedOf(other) !== deedOf(word) &&
          after[i - 1] === before[at - 1] &&
          after[i + 1] === before[at + 1],
      ),
  );
  return [...replaced, ...madePlural(draft, rewrite)];
}

function madePlural(draft: string, rewrite: string): string[] {
  const [before, after] = [wordsOf(draft), wordsOf(rewrite)];
  return before.filter((word) => word.length > 2 && !after.includes(word) && after.includes(`${word}s`));
}

/** Whether a rewrite has the draft's words in their order, apart from spelling, articles and courtesies. */
export function isRespelling(original: string, rewrite: string): boolean {
  const [before = [], after = []] = [original, rewrite].map((text) =>
    wordsOf(Phrase.of(text).without(COURTESIES).text).filter((word) => !ARTICLE.test(word)),
  );
  return (
    isLikeWordForWord(before, after) &&
    namesRespelt(original, rewrite).length === 0 &&
    madePlural(original, rewrite).length === 0
  );
}

/** What a rewrite is about and its draft is not. */
export function addedWords(original: string, rewrite: string): string[] {
  const lexicon = lexiconFor(Phrase.of(original));
  const widens = Phrase.of(rewrite).has('all, every*') && !Phrase.of(respell(original)).has(lexicon.sets.all);
  return [
    ...namesIn(rewrite, lexicon).filter(
      (word) => !isAmong(word, original) && !HARMLESS.test(word) && !new RegExp(`^(?:${ORDINAL})$`).test(word),
    ),
    ...(widens ? ['all'] : []),
  ];
}

/** The verbs and names that a rewrite has lost or exchanged, and the deeds that it has added. */
export function changedWords(original: string, rewrite: string): string[] {
  const lexicon = lexiconFor(Phrase.of(original));
  const draft = respell(original);
  // "When does it close?" has the word, but asks for no deed.
  const isQuestion = clausesOf(Phrase.of(draft), lexicon).every(({ stance }) => stance === 'question');
  const changed = [
    ...deedsMissing(draft, rewrite, lexicon),
    ...namesIn(draft, lexicon).filter((word) => !isAmong(word, rewrite)),
    ...setsMissing(draft, rewrite, lexicon),
    ...deedsMissing(rewrite, isQuestion ? '' : draft, lexicon),
    ...setsMissing(rewrite, draft, lexicon),
    ...namesRespelt(original, rewrite),
    ...wordsExchanged(draft, rewrite),
    ...wordsReplaced(draft, rewrite, lexicon),
  ];
  return [...new Set(changed)];
}
