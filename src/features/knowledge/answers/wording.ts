import { fold } from '../../../lib/words';

const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${patterns.join('|')})(?![\p{L}\d])`, 'u');

// All of these are matched against folded text: lower case, without accents.
const AUXILIARY = '(?:is|are|was|were|do|does|did|has|have|can|could|should|will|would)';
/** In speech such a word may come after a few others: "il y a combien de…", "so whos the author". */
const QUESTION_WORD =
  '(?:who|what|when|where|why|how)s?|whose|whom|which|kto|ile|jak[ia]\\p{L}*|gdzie|kiedy|quien|cual|cuant\\p{L}+|cuando|donde|' +
  'quel(?:le)?s?|combien|quand|wer|wann|wo(?:fur|rum|zu|von|her)?|welche\\p{L}?|кто|где|когда|как[оа]\\p{L}+|сколько';
const ASKS = anyOf(
  `^(?:\\S+ ){0,3}(?:${QUESTION_WORD})`,
  `^(?:${AUXILIARY}|may|must)`,
  '^(?:explain|describe|define|compare|tell me|according to|find out|(?:list|find|name|count|(?:give|show) me) (?:all|the))',
  '^(?:co|jak|czy|dlaczego|que|como|qui|pourquoi|comment|wie|warum|что|почему|как)',
);
/** A question with an answer of a few words. */
const ASKS_FOR_A_FACT = anyOf(
  `(?!how|why)(?:${QUESTION_WORD})|^why|how (?!(?:${AUXILIARY}|to|about|come) )\\p{L}+|^qui|wie (?:viele?|lange)`,
);
/** Its answer is a sentence or two: whether, or what then. */
const ASKS_FOR_A_STATEMENT = anyOf(`^${AUXILIARY}|what happen\\p{L}* (?:if|when)`);
const ASKS_FOR_MORE = anyOf(
  '^(?:explain|describe|define|compare|list|tell me about)',
  '(?:what|which|who) (?:are|were|happen\\p{L}*(?! if | when ))|(?:say|says|said|think|thinks) (?:about|of|on)|means?|differ\\p{L}*|all the',
  '(?:and|or) (?:who|when|where|which|what|why|how)',
);
const POLITE_ORDER = /^(?:please )?(?:can|could|would|will) you (?!tell|explain|describe|compare)/;
const PAGE = 'page|article|post|site|website|document|doc|pdf|paper|text|story|recipe|tab|thread|report';
const NAMES_THE_PAGE = anyOf(
  `(?:this|these|current) (?:web ?)?(?:${PAGE})s?|the (?:(?:web ?)?page|article|pdf|document)(?! (?:of|about))`,
  '(?:ta|te|tej|ten|tym|tego) (?:stron|artykul|tekst|dokumen)\\p{L}*',
  '(?:esta|este|la|el) (?:pagina|articulo|documento)',
  "(?:cette|cet|ce|la|l['’]) ?(?:page|article|document)",
  '(?:diese[rmn]?|die|der|den|dem) (?:seite|artikel|text|dokument)',
  '(?:эт\\p{L}+ )?(?:страниц|стать[еяию]|документ)\\p{L}*',
);
const WANTS_A_SUMMARY = anyOf(
  'summari[sz]e|sum (?:it |this )?up|a (?:\\p{L}+ )?summary|tl;?dr|the gist|(?:main|key) (?:points|takeaways|ideas)',
  `what(?:['’]?s| is) (?:this|it|(?:this|the) (?:${PAGE}))(?: all)? about`,
  'podsumuj|stresc|^resume[rz]? (?:cette|cet|ce|la|l|esta|este|el)|un resumen|fass(?:e|en)? .*zusammen|zusammenfass\\p{L}+|резюмируи|перескажи|^кратко$|кратко.* (?:страниц|стать)\\p{L}+',
);
/** "Summarize the plot of Hamlet" is about no page. */
const NAMES_WHAT_TO_SUMMARISE =
  /(?:summari[sz]e|sum up|(?:summary|gist|points|takeaways|ideas) of)(?::| (?!(?:this|it|that|these|them|both|each|in|into|as|for|with|briefly|please|the (?:main|key))\b)\S)/;
const ABOUT_THE_USER = anyOf('my|mine|am i|do i|about me|mo[ji]\\p{L}?|mis?|mon|ma|mes|mein\\p{L}*|мо[ияе]|меня');
const ABOUT_EARLIER_CHATS = anyOf(
  '(?:earlier|previous|last|other|past|old) (?:chat|conversation)s?',
  '(?:did|have|had) (?:we|i|you) (?:\\p{L}+ )?(?:discuss|talk|chat|ask|decide|tell me)\\p{L}*',
  'we (?:discussed|talked|decided|spoke)',
  'rozmawiali\\p{L}*|hablamos|avons parle|besprochen|обсуждали',
);
const ABOUT_THIS_CHAT = anyOf(
  '(?:this|our) (?:chat|conversation|discussion)|(?:i|you) (?:just )?(?:said|say|wrote|asked)|your (?:last )?(?:answer|reply)',
);
const LEANS_ON_THE_LAST_TURN = anyOf('^(?:and|what about|how about)|he|she|him|her|his|they|them|their|it|its|that');

const folded =
  (pattern: RegExp) =>
  (words: string): boolean =>
    pattern.test(fold(words.trim()));

export const namesThePage = folded(NAMES_THE_PAGE);
export const isAboutTheUser = folded(ABOUT_THE_USER);
export const isAboutEarlierChats = folded(ABOUT_EARLIER_CHATS);
export const isAboutThisChat = folded(ABOUT_THIS_CHAT);
export const leansOnTheLastTurn = folded(LEANS_ON_THE_LAST_TURN);

/** How much of a page it takes to answer a question. */
export function extentOf(question: string): 'fact' | 'statement' | 'more' {
  if (folded(ASKS_FOR_MORE)(question)) return 'more';
  return folded(ASKS_FOR_A_STATEMENT)(question) ? 'statement' : folded(ASKS_FOR_A_FACT)(question) ? 'fact' : 'more';
}

/** Of the page, that is. */
export function wantsASummary(words: string): boolean {
  const plain = fold(words.trim());
  return WANTS_A_SUMMARY.test(plain) && (NAMES_THE_PAGE.test(plain) || !NAMES_WHAT_TO_SUMMARISE.test(plain));
}

/** "Can you close the banner?" has a question's mark, but is an order. */
export function isQuestion(words: string): boolean {
  const plain = fold(words.trim());
  return !POLITE_ORDER.test(plain) && (/[?؟]$|^¿/.test(plain) || ASKS.test(plain));
}

/** It neither goes on to another request nor forbids one. */
export const isOneRequest = (words: string): boolean => !/\b(?:and|then|not|never|don['’]?t)\b|[;\n]/i.test(words);
