/** Mended only where a clause has its verb. */
const VERBS = `close open switch group ungroup sort move merge pin unpin mute unmute reload refresh sleep list show save
  restore reopen undo click press type select scroll search summarize summarise`.split(/\s+/);
const KEYWORDS = 'tab tabs window windows duplicates duplicate everything except other others pinned the'.split(' ');
/** Real words that are one slip from those. */
const WORDS = new Set('clock clic mere seep widow widows expect pined pinner grout grope thee'.split(' '));

const KEYS = 'qwertyuiop asdfghjkl zxcvbnm';
/** A shorter word with a letter missing or mistyped is too often another word. */
const LONG = 5;
/** Further in, it is pasted text. */
const CHARACTERS_MENDED = 300;

const WORD = /(?<![^\s,;(])\p{L}+(?=[\s,;)]|[.!?]*$|[.!?]+\s)/gu;
const BEFORE_A_VERB = /(?:^|[,;.]|\b(?:and|then|please|pls|plz|now|just|you|u))\s*$/i;
/** What follows these is the user's own text, which stays as it was typed. */
const FREE_TEXT =
  /["“„«`\n]|\s['‘]|:\s|^\/|\b(?:type|write|enter|fill|set|click|press|select|search|google|find|remember|translate|spell|called|named|call it|name it|as)\s/i;

/** The word with two letters swapped, or one doubled, dropped or off by a key. */
function slipsOf(word: string): string[] {
  return [...word].flatMap((letter, i) => {
    const [before, after] = [word.slice(0, i), word.slice(i + 1)];
    const key = KEYS.indexOf(letter);
    const instead = i > 0 && word.length >= LONG ? ['', KEYS[key - 1] ?? '', KEYS[key + 1] ?? ''] : [];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return [
      ...(i > 0 || word.length >= LONG ? [swapped] : []),
      ...[letter + letter, ...instead].map((typed) => before + typed.trim() + after),
    ];
  });
}

const bySlip = (words: string[]): Map<string, string> =>
  new Map(words.flatMap((word) => slipsOf(word).map((slip) => [slip, word] as const)));

let slips: Record<'verbs' | 'keywords', Map<string, string>> | undefined;

/** Mends typing slips in the English words of a command: "clsoe all tabs exept mail". Names and values stay. */
export function respell(request: string): string {
  const { verbs, keywords } = (slips ??= { verbs: bySlip(VERBS), keywords: bySlip(KEYWORDS) });
  let mended = '';
  let from = 0;
  for (const { 0: typed, index } of request.matchAll(WORD)) {
    mended += request.slice(from, index);
    from = index;
    if (FREE_TEXT.test(mended) || index > CHARACTERS_MENDED) break;
    const word = typed.toLowerCase();
    const isKnown = WORDS.has(word) || VERBS.includes(word) || KEYWORDS.includes(word);
    const meant = isKnown
      ? undefined
      : (keywords.get(word) ?? (BEFORE_A_VERB.test(mended) ? verbs.get(word) : undefined));
    mended += meant ?? typed;
    from += typed.length;
  }
  return mended + request.slice(from);
}
