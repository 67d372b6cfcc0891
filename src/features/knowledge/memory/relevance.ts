import type { Memory } from '../../../core/knowledge/memory';
import { wordsOf } from '../../../lib/words';
import { termsOf } from '../retrieval/terms';
import { factsAmong, lookUp } from './look-up';
import { mentionsIn } from './mentions';
import { isKnownKind, keyOfSubject, subjectOfPhrase } from './subjects';
import { shareATopic } from './topics';

const MOST_RECALLED = 6;
/** Enough by meaning alone, as "my pet" is to "my dog", where the user speaks of themselves; and where they do not. */
const CLOSE = 0.35;
const VERY_CLOSE = 0.55;
const NEARLY_AS_CLOSE = 0.08;
/** Below this, one shared word is a coincidence. */
const RELATED = 0.2;

const SPEAKS_OF_SELF = /\b(?:i|me|my|mine)\b/i;
/** "What is an IP address?" shares a word with the user's address, and nothing else. */
const COMMON = new Set(termsOf('name address email phone number work home live like prefer called always'));
const ASKS_FOR_DETAILS = /\bmy (?:\p{L}+ )?(?:details|info|information|data|profile)\b/iu;
const IS_A_DETAIL = /\b(?:name|surname|e-?mail|phone|mobile|address|(?:post|postal|zip) ?code|live|birthday|birth)\b/i;
const ABOUT_REPLIES = /\b(?:answers?|repl(?:y|ies)|respon(?:d|ses?)|explanations?|units|call me)\b/i;

/** A wish about how to be answered bears on every answer. */
export const isAboutManner = ({ text }: Memory): boolean => ABOUT_REPLIES.test(text);

/**
 * The memories that bear on a request, best first. `closeness` has one similarity a memory, where there is an encoder.
 * Where it names a fact, that fact's neighbours are left out: a model that is shown the home address gives it for work.
 */
export function relevantMemories(request: string, memories: Memory[], closeness?: number[]): Memory[] {
  const facts = factsAmong(memories);
  const stored = facts.map(({ subject }) => keyOfSubject(subject));
  const subjects = mentionsIn(request, stored).map(({ name }) => subjectOfPhrase(name));
  const named = subjects.flatMap((subject) => lookUp(subject, facts)).flatMap(({ sources }) => sources);
  const asksForFactsAlone = subjects.length > 0 && subjects.every(({ kind }) => kind !== 'details');
  const neighbours = facts
    .filter(
      ({ subject }) =>
        asksForFactsAlone && (isKnownKind(subject) || subjects.some(({ kind }) => kind === subject.kind)),
    )
    .flatMap(({ sources }) => sources);
  const alike = alikeMemories(request, memories, closeness).filter((memory) => !neighbours.includes(memory));
  return [...new Set([...named, ...alike])];
}

function alikeMemories(request: string, memories: Memory[], closeness?: number[]): Memory[] {
  const asked = new Set(termsOf(request));
  const wantsDetails = ASKS_FOR_DETAILS.test(request);
  const scored = memories.map((memory, i) => ({
    memory,
    shared: [...new Set(termsOf(memory.text))].filter((term) => asked.has(term)),
    closeness: closeness?.[i],
  }));
  type Scored = (typeof scored)[number];

  const isPersonal = SPEAKS_OF_SELF.test(request);
  const sharesEnough = ({ shared, closeness = RELATED }: Scored): boolean =>
    shared.length > 1 || (closeness >= RELATED && shared.some((term) => isPersonal || !COMMON.has(term)));
  // Asked for the work address, "my home address" and "my work email" share a word each, and lose to the one with both.
  const isOutdone = ({ shared }: Scored): boolean =>
    scored.some((other) => other.shared.length > shared.length && shared.every((term) => other.shared.includes(term)));
  const byWords = scored.filter((one) => sharesEnough(one) && !isOutdone(one));
  const byTopic = scored.filter(({ memory }) => shareATopic(memory.text, request));
  const bar = Math.max(isPersonal ? CLOSE : VERY_CLOSE, ...(closeness ?? []).map((value) => value - NEARLY_AS_CLOSE));
  const byMeaning = byWords.length + byTopic.length > 0 ? [] : scored.filter(({ closeness = 0 }) => closeness >= bar);
  const details = wantsDetails ? scored.filter(({ memory }) => IS_A_DETAIL.test(memory.text)) : [];

  return [...new Set([...byWords, ...byTopic, ...byMeaning, ...details])]
    .sort((a, b) => b.shared.length - a.shared.length || (b.closeness ?? 0) - (a.closeness ?? 0))
    .slice(0, wantsDetails ? 2 * MOST_RECALLED : MOST_RECALLED)
    .map(({ memory }) => memory);
}

/** The memories that hold every word of a phrase; if one is the phrase itself, that one. */
export function memoriesNamed(phrase: string, memories: Memory[]): Memory[] {
  const terms = termsOf(phrase);
  const holding = memories.filter(({ text }) => {
    const held = new Set(termsOf(text));
    return terms.length > 0 && terms.every((term) => held.has(term));
  });
  const exact = memories.filter(({ text }) => wordsOf(text).join(' ') === wordsOf(phrase).join(' '));
  const stating = lookUp(subjectOfPhrase(phrase), factsAmong(memories))
    .filter(({ subject, sources }) => factsAmong(sources).some((told) => told.subject.kind === subject.kind))
    .flatMap(({ sources }) => sources);
  return exact.length > 0 ? exact : [...new Set([...stating, ...holding])];
}
