import { isKnownKind, isWayToReach, keyOfSubject, qualifiersIn, subjectOfPhrase } from './subjects';

const QUOTATION = /"[^"]*"|“[^”]*”/g;
const OWNED =
  /(?<![\p{L}])(?:my|meine[rmn]?|mein|mis?|mon|ma|mes|m[oó]j\p{Ll}{0,2}|мо[йиея]\p{Ll}{0,2}) ([\p{L}'’ ,&-]+)/giu;
const JOINT = /,? (?:and|&) (?:my )?|, (?:my )?/i;
const LONGEST_IN_WORDS = 4;
/** Before it, a word that hands something over. After "change" or "delete", "my address" is the site's own record. */
const HANDS_OVER =
  /(?:^|\s)(?:with|using|use|from|to|as|in|out|enter|type|put|give|insert|mit|con|avec|usa|utilise|użyj|используй) $/iu;
/** After it, the value itself or a new one. */
const GIVES_A_VALUE = /^(?:[,:]? ?\S*[\d@"“]|:| (?:is|to) | \p{Lu}\p{Ll})/u;

export interface Mention {
  /** Such as "my work address". */
  name: string;
  /** It stands in the place of a value, which is therefore to come from memory. */
  standsForValue: boolean;
}

/** The longest beginning of some words that is a subject. It is cut at a small word: "my address in the form". */
function subjectOpening(words: string, stored: string[]): string | undefined {
  const all = words.trim().split(' ').slice(0, LONGEST_IN_WORDS);
  const cut = all.findIndex((word) => /^(?:in|into|to|as|for|on|here|there|is|please|then|with|from|at)$/i.test(word));
  const phrase = (cut < 0 ? all : all.slice(0, cut)).join(' ');
  const subject = subjectOfPhrase(phrase);
  const isStored = stored.includes(keyOfSubject(subject));
  return phrase && (isKnownKind(subject) || isStored) ? phrase : undefined;
}

/** "My home and work address" and "my work email and phone" each say one word for two facts. */
function inFull(phrases: string[]): string[] {
  const [first, last] = [phrases[0], phrases.at(-1)];
  if (!first || !last) return [];
  const [shared = ''] = qualifiersIn(first).filter((qualifier) => qualifier === 'work');
  return phrases.map((phrase) => {
    if (/^(?:home|work|office|personal|first)$/i.test(phrase) && phrase !== last) return last.replace(/^\S+/, phrase);
    const lacksIt = shared && qualifiersIn(phrase).length === 0 && isWayToReach(subjectOfPhrase(phrase).kind);
    return lacksIt ? `${shared} ${phrase}` : phrase;
  });
}

/** The facts of the user's own that some words name. `stored` has the subjects of the memories, which may be anything. */
export function mentionsIn(request: string, stored: string[]): Mention[] {
  const words = request.replace(QUOTATION, (quotation) => '"'.repeat(quotation.length));
  const mentions: Mention[] = [];
  const owned = new RegExp(OWNED);
  for (let match = owned.exec(words); match; match = owned.exec(words)) {
    const phrases: string[] = [];
    const [whole, list = ''] = match;
    let end = match.index + whole.length - list.length;
    for (const item of list.split(JOINT)) {
      const phrase = /^first$/i.test(item) ? item : subjectOpening(item, stored);
      if (!phrase) break;
      phrases.push(phrase);
      end = words.indexOf(phrase, end) + phrase.length;
      if (phrase !== item.trim()) break;
    }
    owned.lastIndex = end;
    const isHandedOver = HANDS_OVER.test(words.slice(0, match.index));
    const isGiven = GIVES_A_VALUE.test(words.slice(end)) && !/^ to (?!\S*[\d@"]|\p{Lu})/u.test(words.slice(end));
    mentions.push(
      ...inFull(phrases).map((phrase, i) => ({
        name: `my ${phrase}`,
        standsForValue: isHandedOver && !(isGiven && i === phrases.length - 1),
      })),
    );
  }
  return mentions;
}
