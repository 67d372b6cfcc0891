import { isQuoted, unquote } from '../words/quotes';

const LONGEST_NAME = 10;
const QUOTED_PART = /"[^"]*"|“[^”]*”/g;
const KINDS = 'button|link|field|box|checkbox|tab|icon|menu|option|input|dropdown|list|switch';
const CALLED = new RegExp(`^(?:the )?(${KINDS}) (?:named|labell?ed|called|that says|saying) (.+)$`, 'i');
/** Conditions, purposes, exceptions and judgements: such words need a look at the page, not a match of names. */
const NEEDS_THOUGHT = [
  /\s(?:that|which|whose|where|until|unless|if|when|while|because|so|or|but|except|not|without|instead)\b/i,
  /\s(?:named|labell?ed|starting|ending|containing|after|before|in order to|to (?:find|see|get|make|check))\b/i,
  /\s(?:twice|again|\d+ times)$/i,
  /^(?:all|every|each|both|any|an?|some|one of|through|around)\s/i,
  /^(?:something|anything|everything|whatever|whichever|nothing|it|that|them|there|if)\b|^(?:on|this|around)$/i,
  /\b(?:cheapest|best|largest|smallest|biggest|highest|lowest|longest|shortest|most|least|correct)\s/i,
];
/** "A Brief History" and "My Little Pony" are names, where "a brief note" and "my address" are descriptions. */
const TITLE = /^(?:The|An?|My|Our|All) \p{Lu}\p{Ll}/u;
/** Labels that merely contain one of those words. */
const SET_PHRASE =
  /^(?:all \w+|(?:log|sign) ?in or \w+(?: \w+)?|try again|play again|best sellers|most \w+|continue without \w+|i[’']?m not a robot|do not .+)$/i;

/** The name of an element, if the words are no more than that. */
export function targetIn(words = ''): string | undefined {
  const trimmed = words.trim();
  if (isQuoted(trimmed)) return unquote(trimmed).trim().slice(0, 500) || undefined;
  const [, kind, called] = CALLED.exec(trimmed) ?? [];
  if (called) return targetIn(called) && `${called} ${kind}`;
  const bare = trimmed.replace(QUOTED_PART, 'X');
  const length = bare.split(/\s+/).length;
  const isLabel = SET_PHRASE.test(bare) && !/^all (?:the|of|links|buttons|boxes|checkboxes|tabs|items)\b/i.test(bare);
  const isList = /,\s/.test(bare) ? length > 3 || /\sand\s|,.*,/i.test(bare) : /\sand\s/i.test(bare) && length > 5;
  const isDescribed = /^the\s.*\s(?:with|by)\s(?:the|an?|\p{Ll}+$)/u.test(bare.replace(/^The/, 'the'));
  const needsThought = NEEDS_THOUGHT.some((pattern) => pattern.test(TITLE.test(bare) ? `X${bare}` : bare));
  const isPlain = length <= LONGEST_NAME && !isList && !isDescribed && (isLabel || !needsThought);
  return trimmed && trimmed.length <= 500 && isPlain ? trimmed : undefined;
}

/** A value to type or choose, unless the words only describe one, as "my address" or "the code below" do. */
export function valueIn(words = ''): string | undefined {
  if (isQuoted(words.trim())) return unquote(words);
  const describes =
    /^(?:my|our|your|his|her|their|the|an?|some|any|all|every|each|today[’']s|random)\s|^(?:something|anything|it|this|that|these|them|what(?:ever)?)(?:\s|$)/i;
  const value = words.trim();
  return value && (TITLE.test(value) || !describes.test(value)) ? value : undefined;
}
