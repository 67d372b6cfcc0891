import { isQuoted, unquote } from './phrases';

const LONGEST_NAME = 10;
const QUOTED_PART = /"[^"]*"|“[^”]*”/g;
const KINDS = 'button|link|field|box|checkbox|tab|icon|menu|option|input|dropdown|list|switch';
const CALLED = new RegExp(`^(?:the )?(${KINDS}) (?:named|labell?ed|called|that says|saying) (.+)$`, 'i');
/** Conditions, purposes, exceptions and judgements: such words need a look at the page, not a match of names. */
const NEEDS_THOUGHT =
  /\s(?:that|which|whose|where|until|unless|if|when|while|because|so|or|but|except|not|without|instead|named|labell?ed|starting|ending|containing|twice|again|after|before|in order to|to (?:find|see|get|make|check))\b|\s\d+ times$|^(?:all|every|each|both|any|an?|some|something|anything|everything|whatever|whichever|one of|through|around|nothing|it|this|that|them|there|if|on$)(?:\s|$)|\b(?:cheapest|best|largest|smallest|biggest|highest|lowest|longest|shortest|most|least|correct)\s/i;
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
  const isDescribed = /^the\s.*\s(?:with|by)\s/i.test(bare) && !new RegExp(`\\s(?:${KINDS})$`, 'i').test(bare);
  const isPlain = length <= LONGEST_NAME && !isList && !isDescribed && (isLabel || !NEEDS_THOUGHT.test(bare));
  return trimmed && trimmed.length <= 500 && isPlain ? trimmed : undefined;
}

/** A value to type or choose, unless the words only describe one, as "my address" or "the code below" do. */
export function valueIn(words = ''): string | undefined {
  if (isQuoted(words.trim())) return unquote(words);
  const describes =
    /^(?:my|our|your|his|her|their|the|an?|some|something|anything|any|all|every|each|it|this|that|these|them|what(?:ever)?|today[’']s|random)(?:\s|$)/;
  const isCapitalised = /^(?:The|An?|My|Our|All) \p{Lu}/u.test(words) && words !== words.toUpperCase();
  return words.trim() && (isCapitalised || !describes.test(words.trim().toLowerCase())) ? words.trim() : undefined;
}
