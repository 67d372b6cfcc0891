import { distance } from 'fastest-levenshtein';
import { wordsOf } from '../../core/words';
import { respell } from '../../planner/commands/respell';
import { clausesOf, type Reading } from '../../planner/read/fixed/clauses';
import { lexiconFor } from '../../planner/lexicons/language';
import type { Lexicon, Verb } from '../../planner/lexicons/lexicon';
import { Phrase } from '../../planner/words/phrase';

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
const HARMLESS = /^(?:scroll|fill|set|use)$/;
const CHATTER = new Set(
  'like lemme gimme gotta wanna gonna thingy kinda sorta though mean hang secs yeah cheers porfa whats thats'.split(
    ' ',
  ),
);
/** Shorter words are mostly abbreviations and noises. */
const SHORTEST_NAME = 4;

/** Allows for a mended slip or another ending. "Unpin" is not like "pin". */
function isLike(word: string, other: string): boolean {
  if (word.startsWith('un') !== other.startsWith('un')) return false;
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  const sorted = (letters: string): string => [...letters].sort().join('');
  if (sorted(short) === sorted(long)) return true;
  const slips = Math.floor(long.length / 4);
  return (
    short.length > 2 &&
    (long.startsWith(short) || ((short[0] === long[0] || long.length > 5) && distance(short, long) <= slips))
  );
}

const isAmong = (word: string, text: string): boolean => wordsOf(text).some((other) => isLike(word, other));

function ordersIn(text: string, lexicon: Lexicon): { word: string; readings: Reading[] }[] {
  return clausesOf(Phrase.of(text), lexicon)
    .filter(({ stance, readings }) => stance === 'order' && readings[0]?.opens)
    .map(({ words, readings }) => {
      const rest = wordsOf(readings[0]!.rest.text);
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
  return [which.duplicates, which.others, which.left, which.right, which.pinned].flatMap((wordings = '') => {
    const match = words.find(wordings);
    return match && !otherWords.has(wordings) ? [words.slice(match.start, match.end).text] : [];
  });
}

/** The verbs and names that a rewrite has lost, and the deeds that it has added. */
export function changedWords(original: string, rewrite: string): string[] {
  const lexicon = lexiconFor(Phrase.of(original));
  const draft = respell(original);
  // "When does it close?" has the word, but asks for no deed.
  const isQuestion = clausesOf(Phrase.of(draft), lexicon).every(({ stance }) => stance === 'question');
  return [
    ...deedsMissing(draft, rewrite, lexicon),
    ...namesIn(draft, lexicon).filter((word) => !isAmong(word, rewrite)),
    ...setsMissing(draft, rewrite, lexicon),
    ...deedsMissing(rewrite, isQuestion ? '' : draft, lexicon),
    ...setsMissing(rewrite, draft, lexicon),
  ];
}
