import { holdsSecretToken, maskSecrets } from '../../core/secrets';
import { fold, wordsOf } from '../../core/words';

/** The kinds of thing that one has a single lasting value of. "My order is late" is no fact about the user. */
const ATTRIBUTE =
  '(?:(?:first|last|full|middle|user|nick) ?)?name|surname|e-?mail(?: address)?|address|(?:phone|mobile)(?: number)?|' +
  'birthday|date of birth|(?:zip|postal|post) ?code|city|country|home ?town|time ?zone|employer|company|job(?: title)?|' +
  'occupation|pronouns|(?:native )?language|nationality|size|age|website|airport|currency';
const OWNED = String.raw`my (?:(?:favou?rite|preferred|usual|default) [\p{L} ]{2,30}?|(?:[\p{L}'’]+ ){0,2}(?:${ATTRIBUTE}))`;
const COMPLAINT =
  String.raw`(?:not|no|wrong|incorrect|missing|broken|down|invalid|empty|full|still|too|already|being|in|on|open|here|there)\b` +
  String.raw`|(?:\p{L}+ing|\p{L}+ed) (?:in|on|to|up|by|me|at)\b|(?:loading|failing|slow|blocked|locked|hidden)$`;

const STATEMENTS = [
  String.raw`${OWNED} (?:is|are) (?!${COMPLAINT}).+`,
  String.raw`i (?:live|work|study) (?:in|at|for|as) (?!this\b|that\b).+`,
  String.raw`i(?: am|['’]m) (?:an? )?(?:vegan|vegetarian|pescatarian|diabetic|colou?r-?blind|left-handed)`,
  String.raw`i(?: am|['’]m) (?:(?:allergic to|based in|from) .+|\d{1,3} years old)`,
  String.raw`i (?:really |always |usually )?(?:prefer|like|love|hate|dislike|(?:don['’]t|do not|never) (?:like|eat|drink)) (?!(?:it|this|that|these|those|the|you|your|how|what)\b).+`,
  String.raw`(?:call me (?!back\b|when\b|at\b)\S+|(?:from now on,? |always )(?:answer|reply|respond) .+)`,
  String.raw`(?:mam na imię|nazywam się|mieszkam w|pracuję w|wolę|mój adres(?: \S+)? to) .+`,
  String.raw`(?:me llamo|vivo en|trabajo en|prefiero|mi (?:nombre|correo|dirección) es) .+`,
  String.raw`(?:je m['’]appelle|j['’]habite|je travaille (?:à|chez)|je préfère|mon adresse(?: \S+)? est) .+`,
  String.raw`(?:ich (?:heiße|wohne|arbeite bei|bevorzuge)|meine? (?:name|adresse|e-mail) (?:ist|lautet)) .+`,
  String.raw`(?:меня зовут|я живу в|я работаю в|я предпочитаю|мой адрес) .+`,
];
const STATEMENT = new RegExp(`^(?:${STATEMENTS.join('|')})$`, 'iu');

const ABBREVIATION = String.raw`\b(?:St|Rd|Ave|Dr|Mr|Mrs|Ms|Apt|No|Inc|Ltd|ul|\p{L})\.`;
const NEXT_STATEMENT = String.raw`(?:,? and |, )(?=my |i |i['’]m )`;
const NEXT_REQUEST = String.raw`(?:,? (?:and|so|but|then) |, )(?=(?:please|can you|could you|what|which|where|how|find|open|fill|search|show|tell|close|click|type|book|suggest|recommend|give|write|help)\b)`;
const BOUNDARY = new RegExp(String.raw`(?<=[.!?])(?<!${ABBREVIATION}) |; |\n|${NEXT_STATEMENT}|${NEXT_REQUEST}`, 'iu');
const OPENER = /^(?:(?:hi|hello|hey|btw|by the way|fyi|also|and|oh|actually|note that)(?:[,:!.]? |[.!]?$))+/i;
/** Words that the user quotes, pastes or wants typed are not the user speaking. */
const QUOTATION = /```[^]*?```|"[^"]*"|“[^”]*”|«[^»]*»|^>.*$/gm;
const HANDS_OVER_TEXT =
  /^(?:translate|rewrite|rephrase|proofread|correct|summari[sz]e|type|write|reply|say|pretend|imagine|suppose)\b|:\s*\n/i;
const LONGEST_MESSAGE = 600;
const LONGEST_FACT = 200;

const NAMES_A_SECRET =
  /\b(?:pass(?:word|code|phrase)|passwort|kennwort|haslo|contrasena|mot de passe|pin|cvv|cvc|(?:api|secret|private|access) (?:key|token)|(?:seed|recovery) phrase)\b(?: (?:code|number))?(?: (?:for|to|on|at|of) .{1,60}?)?(?: (?:is|ist|to|es|est) |\s*[:=]| \d)|пароль/;

export function holdsSecret(words: string): boolean {
  return holdsSecretToken(maskSecrets(words)) || NAMES_A_SECRET.test(fold(words));
}

/** The lasting facts and preferences that a message states, in its own words; `isAll` if it says nothing else. */
export function factsIn(message: string): { facts: string[]; isAll: boolean } {
  if (message.length > LONGEST_MESSAGE || HANDS_OVER_TEXT.test(message)) return { facts: [], isAll: false };
  const clauses = message
    .replace(QUOTATION, '\0')
    .split(BOUNDARY)
    .map((clause) =>
      clause
        .trim()
        .replace(OPENER, '')
        .replace(/[.!]+$/, ''),
    )
    .filter(Boolean);
  const facts = clauses.filter(
    (clause) =>
      clause.length <= LONGEST_FACT && !/[?\0]/.test(clause) && STATEMENT.test(clause) && !holdsSecret(clause),
  );
  return { facts, isAll: facts.length > 0 && facts.length === clauses.length };
}

const SUBJECT = new RegExp(`^(${OWNED}) (?:is|are) |^(i live) in |^(i work (?:at|as)) `, 'iu');

/** Two memories with one key cannot both hold: "my work address is …", said again, replaces what was said before. */
export function keyOf(memory: string): string {
  return wordsOf(SUBJECT.exec(memory)?.slice(1).find(Boolean) ?? memory).join(' ') || memory;
}
