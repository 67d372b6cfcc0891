import { SECRET_TOKEN } from '../../lib/secrets';
import { holdsWords, wordsOf } from '../../lib/words';

const anyWord = (words: string): RegExp => new RegExp(String.raw`(?<![\p{L}\d])(?:${words})(?![\p{L}\d])`, 'giu');

/** In the panel's six languages. An exception counts, as dropping it widens a request in the same way. */
const NEGATION = anyWord(
  [
    String.raw`not|no|never|none|nothing|neither|cannot|\p{L}+n['’]t|(?:do|does|did|ca|wo|is|are|should)nt`,
    String.raw`without|except|excluding|unless|besides|other than|apart from|aside from|avoid|skip`,
    String.raw`(?<=\b(?:all|every\p{L}*|any\p{L}*)(?: \p{L}+){0,3} )but(?! (?:not|do not|don['’]?t|never)\b)`,
    'nie|nigdy|bez|oprócz|poza|z wyjątkiem',
    'nunca|sin|excepto|salvo',
    'pas|jamais|sans|sauf',
    String.raw`nicht|niemals|kein\p{L}{0,2}|ohne|außer`,
    'не|нет|никогда|без|кроме',
  ].join('|'),
);

const REVERSIBLE = anyWord('(?:un)?(?:mute|pin|check|tick|select|group|subscribe|follow|block)');
const QUOTED = /"([^"]+)"|[“„]([^“”]+)[”“]|«\s?([^»]+?)\s?»|(?<![\p{L}\d])['‘](.+?)['’](?![\p{L}\d])/gu;
const ADDRESS =
  /https?:\/\/\S+|(?<![\p{L}\d.+_-])(?:[\p{L}\d.+_-]+@)?(?:(?:[\p{L}\d-]+\.)+\p{L}{2,}|localhost)(?::\d+)?(?:[/?#]\S*)?/giu;
/** A figure inside a word, as in "any1", is left to the check of words. */
const DIGITS = /(?:(?<![\p{L}\d])-)?(?<!\p{Ll}{3})\d+(?:[.,:/]\d+)*/gu;

/** "First, then" counts nothing. */
const SAYS_THE_ORDER = /\b(?:1st|first)(?=,? (?:and )?then\b)/gi;

/** "One" is left out of the words that must be kept: it is mostly a pronoun. */
const NUMBER_WORDS = [
  'zero',
  'one|first',
  'two|(?<!(?:\\d|an?|one) )second',
  'three|third',
  'four|fourth',
  'five|fifth',
  'six|sixth',
  'seven|seventh',
  'eight|eighth',
  'nine|ninth',
  'ten|tenth',
  'eleven',
  'twelve',
  ...'thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(' '),
].map(anyWord);

interface Detail {
  said: string;
  /** Equal for two ways of saying the same. */
  key: string;
}

function addressesIn(words: string): Detail[] {
  return (words.match(ADDRESS) ?? []).map((match) => {
    const said = match.replace(/[.,;:!?)"'”’]+$/, '');
    const bare = said.replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/gi, '');
    return { said, key: bare.replace(/^[^/?#]+/, (host) => host.toLowerCase()) };
  });
}

function numbersIn(words: string): Detail[] {
  const prose = words.replace(ADDRESS, ' ').replace(SECRET_TOKEN, ' ').replace(SAYS_THE_ORDER, ' ');
  const digits = (prose.match(DIGITS) ?? []).map((said) => ({ said, key: said.replace(/,(?=\d{3}\b)/g, '') }));
  const spelled = NUMBER_WORDS.flatMap((pattern, value) =>
    (prose.match(pattern) ?? []).map((said) => ({ said, key: String(value) })),
  );
  return [...digits, ...spelled];
}

function missing(find: (words: string) => Detail[], original: string, rewrite: string): string[] {
  const kept = new Set(find(rewrite).map(({ key }) => key));
  return find(original).flatMap(({ said, key }) => (kept.has(key) ? [] : [said]));
}

function lostNegations(original: string, rewrite: string): string[] {
  const negationsIn = (words: string): string[] => words.replace(ADDRESS, ' ').match(NEGATION) ?? [];
  const before = negationsIn(original);
  return negationsIn(rewrite).length < before.length ? before : [];
}

/** "Mute" that became "unmute", or the reverse. */
function reversedVerbs(original: string, rewrite: string): string[] {
  const verbsIn = (words: string): string[] => words.toLowerCase().match(REVERSIBLE) ?? [];
  const kept = new Set(verbsIn(rewrite));
  const opposite = (verb: string): string => (verb.startsWith('un') ? verb.slice(2) : `un${verb}`);
  return verbsIn(original).filter((verb) => !kept.has(verb) && kept.has(opposite(verb)));
}

const OPPOSITES = [
  'on off',
  'in out',
  'in up',
  'up down',
  'before after',
  'above below',
  'over under',
  'more less',
  'left right',
];

/** "Turn on" that became "turn off". Such small words come and go freely, so the word before must have stayed. */
function reversedParticles(original: string, rewrite: string): string[] {
  const words = wordsOf(original);
  return words.filter((word, at) => {
    const others = OPPOSITES.map((set) => set.split(' '))
      .filter((set) => set.includes(word))
      .flat();
    const follows = (particle: string, text: string): boolean => holdsWords(text, `${words[at - 1]} ${particle}`);
    return (
      at > 0 && !follows(word, rewrite) && others.some((other) => follows(other, rewrite) && !follows(other, original))
    );
  });
}

/** The quotations and secrets of `original` that `rewrite` does not have letter for letter. */
export function lostVerbatim(original: string, rewrite: string): string[] {
  const quotations = [...original.matchAll(QUOTED)].flatMap((match) => match.slice(1).find(Boolean) ?? []);
  return [...quotations, ...(original.match(SECRET_TOKEN) ?? [])].filter((said) => !rewrite.includes(said));
}

/** The negations, numbers, addresses, quotations and secrets of `original` that `rewrite` lacks. */
export function lostDetails(original: string, rewrite: string): string[] {
  const lost = [
    ...lostNegations(original, rewrite),
    ...reversedVerbs(original, rewrite),
    ...reversedParticles(original, rewrite),
    ...missing(numbersIn, original, rewrite).filter((said) => !/^one$/i.test(said)),
    ...missing(addressesIn, original, rewrite),
    ...lostVerbatim(original, rewrite),
  ];
  return [...new Set(lost)];
}
