import type { Arguments } from '../../../core/routines/routine';
import { en } from '../../../planner/lexicons/en';
import { withoutCourtesy } from '../../../planner/words/courtesies';
import { Phrase } from '../../../planner/words/phrase';
import { isQuoted, unquote } from '../../../planner/words/quotes';
import { PLACEHOLDER } from '../parameters';
import { type Skill, type Slot } from './skill';
import { hasShape, isCommon, isWords, literalsIn, tokensOf } from './spans';
import { BEYOND, SMALL } from './vocabulary';

/** Whether a slot can take these words at all. A quotation may hold anything. */
export function fits({ shape, isRecord }: Slot, value: string, wasQuoted = false): boolean {
  if (isRecord) return true;
  const isTyped = (['email', 'url', 'date', 'phone', 'number'] as const).some((other) => hasShape(value, other));
  if (shape === 'code') return wasQuoted || (!/\s/.test(value) && !hasShape(value, 'email'));
  return isWords(shape) ? wasQuoted || !isTyped : hasShape(value, shape);
}

/** Words without quotation marks may have swallowed a second order, a condition or another field's name. */
function isOneValue(slot: Slot, value: string, { rivals }: Skill): boolean {
  const { negation, condition, and } = en.sentence;
  const tokens = tokensOf(value);
  const literals = literalsIn(value, () => false);
  if (literals[0]?.text === value) return !tokens.every(isCommon) || !slot.isRecord;
  if (/[,;:?]|[.!]\s|['’]s\b/.test(value) || Phrase.of(value).has(`${negation}, ${condition}, ${and}, then`))
    return false;
  const isPlain = ({ word, stem }: (typeof tokens)[number]): boolean =>
    !SMALL.has(word) && !BEYOND.has(word) && !rivals.has(stem);
  return slot.isRecord ? tokens.every(isPlain) : !SMALL.has(tokens[0]?.word ?? '') || tokens.length > 1;
}

const plain = (words: string): string => withoutCourtesy(words).replaceAll('’', "'");

/** The ways to cut `words` at a sentence's fixed parts. Each value ends at the first place where the next part fits. */
function cut(words: string, [opening = '', ...parts]: string[]): string[] | undefined {
  const lower = words.toLowerCase();
  if (lower.length !== words.length || !lower.startsWith(opening)) return undefined;
  const values: string[] = [];
  let at = opening.length;
  for (const [position, part] of parts.entries()) {
    const quoteEnd = literalsIn(words.slice(at)).find((span) => span.isQuoted && span.start === 0)?.end ?? 1;
    const end = position === parts.length - 1 ? words.length - part.length : lower.indexOf(part, at + quoteEnd);
    if (end <= at || !lower.startsWith(part, end)) return undefined;
    values.push(words.slice(at, end).trim());
    at = end + part.length;
  }
  return at === words.length ? values : undefined;
}

/** The values of a request that is one of a routine's sentences, word for word and in any language. */
export function bySameSentence(request: string, skill: Skill): Arguments | undefined {
  for (const wording of skill.wordings) {
    const pieces = plain(wording).split(PLACEHOLDER);
    const fixed = pieces.filter((_, at) => at % 2 === 0).map((part) => part.toLowerCase());
    const given = /\p{L}/u.test(fixed.join('')) ? cut(plain(request), fixed) : undefined;
    const values = given?.map((words, at): [string, string] | undefined => {
      const slot = skill.slots.find(({ name }) => name === pieces[2 * at + 1]);
      const [literal] = literalsIn(words, () => false);
      const value = literal?.end === words.length && literal.start === 0 ? literal.text : unquote(words);
      const isSound =
        slot && value && fits(slot, value, isQuoted(words)) && (isQuoted(words) || isOneValue(slot, value, skill));
      return isSound ? [slot.name, value] : undefined;
    });
    if (values?.every((pair) => pair !== undefined)) return Object.fromEntries(values);
  }
  return undefined;
}
