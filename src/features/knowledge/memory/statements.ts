import { holdsSecretToken, maskSecrets } from '../../../lib/secrets';
import { fold } from '../../../lib/words';
import { equationIn, factsOf } from './facts';
import { isKnownKind, subjectOfPhrase } from './subjects';

/** The kinds of thing that one has a single lasting value of. "My order is late" is no fact about the user. */
const ATTRIBUTE =
  '(?:(?:first|last|full|middle|user|nick) ?)?name|surname|e-?mail(?: address)?|address|(?:phone|mobile)(?: number)?|' +
  'birthday|date of birth|(?:zip|postal|post) ?code|city|country|home ?town|time ?zone|employer|company|job(?: title)?|' +
  'occupation|pronouns|(?:native )?language|nationality|size|age|website|airport|currency';
const OWNED = String.raw`my (?:(?:favou?rite|preferred|usual|default) [\p{L} ]{2,30}?|(?:[\p{L}'’]+ ){0,2}(?:${ATTRIBUTE}))`;

const STATEMENTS = [
  String.raw`${OWNED} (?:is|are) .+`,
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

/** Kinds whose values are proper names. In lower case, such a value cannot be told from a remark: "my city is huge". */
const NAMED = /^(?:city|country|employer|(?:first |last |user)?name)$/;

/** "My address is outdated" has the form of a statement, and gives no value. */
function statesSomething(clause: string): boolean {
  const facts = factsOf(clause);
  const [subject = ''] = equationIn(clause) ?? [];
  if (!/^my /i.test(subject)) return STATEMENT.test(clause);
  return (
    (STATEMENT.test(clause) || isKnownKind(subjectOfPhrase(subject))) &&
    facts.some((fact) => !NAMED.test(fact.subject.kind) || /[\p{Lu}\d_.]/u.test(fact.value))
  );
}

const ABBREVIATION = String.raw`\b(?:St|Rd|Ave|Dr|Mr|Mrs|Ms|Apt|No|Inc|Ltd|ul|\p{L})\.`;
const NEXT_STATEMENT = String.raw`(?:,? and |, )(?=my |i |i['’]m )`;
const NEXT_REQUEST = String.raw`(?:,? (?:and|so|but|then) |, )(?=(?:please|can you|could you|what|which|where|how|find|open|fill|search|show|tell|close|click|type|book|suggest|recommend|give|write|help)\b)`;
const BOUNDARY = new RegExp(String.raw`(?<=[.!?])(?<!${ABBREVIATION}) |; |\n|${NEXT_STATEMENT}|${NEXT_REQUEST}`, 'iu');
const OPENER = /^(?:(?:hi|hello|hey|btw|by the way|fyi|also|and|oh|actually|note that)(?:[,:!.]? |[.!]?$))+/i;
/** Words that the user quotes, pastes or wants typed are not the user speaking. */
const QUOTATION = /```[^]*?```|"[^"]*"|“[^”]*”|«[^»]*»|^>.*$/gm;
const HANDS_OVER_TEXT =
  /^(?:translate|rewrite|rephrase|proofread|correct|summari[sz]e|type|write|reply|say|pretend|imagine|suppose)\b|:\s*\n/i;
/** The command keeps all that follows it. */
const ASKS_TO_REMEMBER = /^(?:please,? )?(?:remember|memori[sz]e|keep in mind|(?:don['’]?t|do not) forget)\b/i;
const LONGEST_MESSAGE = 600;
const LONGEST_FACT = 200;

const NAMES_A_SECRET =
  /\b(?:pass(?:word|code|phrase)|passwort|kennwort|haslo|contrasena|mot de passe|pin|cvv|cvc|(?:api|secret|private|access) (?:key|token)|(?:seed|recovery) phrase)\b(?: (?:code|number))?(?: (?:for|to|on|at|of) .{1,60}?)?(?: (?:is|ist|to|es|est) |\s*[:=]| \d)|пароль/;

export function holdsSecret(words: string): boolean {
  return holdsSecretToken(maskSecrets(words)) || NAMES_A_SECRET.test(fold(words));
}

/** The lasting facts and preferences that a message states, in its own words; `isAll` if it says nothing else. */
export function factsIn(message: string): { facts: string[]; isAll: boolean } {
  if (message.length > LONGEST_MESSAGE || HANDS_OVER_TEXT.test(message) || ASKS_TO_REMEMBER.test(message))
    return { facts: [], isAll: false };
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
      clause.length <= LONGEST_FACT && !/[?\0]/.test(clause) && statesSomething(clause) && !holdsSecret(clause),
  );
  return { facts, isAll: facts.length > 0 && facts.length === clauses.length };
}

const JOINT = new RegExp(
  String.raw`((?<!${ABBREVIATION})(?<=\.) |; |,? (?:and|und|et|y|oraz|и) (?:that |also )?|, )`,
  'iu',
);

/** The statements of a memory, each of which can stand alone. It is parted only between a statement and the next. */
export function statementsOf(memory: string): string[] {
  const standsAlone = (words: string): boolean => STATEMENT.test(words) || factsOf(words).length > 0;
  const opensOne = (words: string): boolean =>
    /^i(?:['’]m)? \p{L}+ /iu.test(words) ||
    STATEMENT.test(words) ||
    factsOf(words).some(({ subject }) => /^my /i.test(words) || isKnownKind(subject));
  const hasVerb = (words: string): boolean =>
    /^i\b/i.test(words) || STATEMENT.test(words) || Boolean(equationIn(words));
  const [first = '', ...pieces] = memory.split(JOINT);
  const earlier: string[] = [];
  let last = first;
  for (let i = 0; i < pieces.length; i += 2) {
    const [joint = '', next = ''] = pieces.slice(i, i + 2);
    // A value may have commas of its own, so the next statement is judged with all that follows it.
    const isParted = standsAlone(last) && hasVerb(next) && opensOne(pieces.slice(i + 1).join(''));
    if (isParted) earlier.push(last);
    last = isParted ? next : last + joint + next;
  }
  return earlier.length > 0 ? [...earlier, last].map((statement) => statement.replace(/\.$/, '')) : [last];
}
