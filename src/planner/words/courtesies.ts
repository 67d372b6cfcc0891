const OPENINGS = `please, pls, plz, kindly, now, just, ok(ay)?, hey, also, and, then, first, next(?=,), finally, lastly, afterwards,
  after that, (can|could|would|will) you, i( want| need| would like|'d like)( you)? to, go ahead and, try to, help me, let'?s,
  make sure (to|you)`;
const ENDINGS = 'please, pls, plz, thanks, thx, thank you, for me';

/** What may stand around an English order and leave it the same order, as `Wordings`. */
export const COURTESIES = `${OPENINGS}, ${ENDINGS}`;

const anyOf = (wordings: string): string => wordings.replace(/,\s+/g, '|').replaceAll("'", "['’]");
const OPENING = new RegExp(String.raw`^(?:(?:${anyOf(OPENINGS)})[,\s]+)+`, 'i');
/** "No thanks" is a button's name. */
const ENDING = new RegExp(String.raw`(?<!\bno,?)(?:,?\s(?:${anyOf(ENDINGS)})){1,3}$`, 'i');

export function withoutCourtesy(clause: string, { keepEnding = false } = {}): string {
  const words = clause.trim().replace(OPENING, '');
  if (keepEnding) return words;
  const isPoliteQuestion = /^(?:please\s+)?(?:can|could|would|will) you\b/i.test(clause.trim());
  return words
    .replace(isPoliteQuestion ? /[.!?]{1,3}$/ : /[.!]{1,3}$/, '')
    .replace(ENDING, '')
    .trim();
}
