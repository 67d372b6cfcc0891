import { KIND_OF_STREET, POSTCODE } from '../../../lib/postal-address';
import { wordsOf } from '../../../lib/words';
import { contentWordsOf } from '../retrieval/terms';
import { isKnownKind, keyOfSubject, type Subject, subjectOfPhrase } from './subjects';

/** A value, and what it is the value of. Facts are read from a memory's words at each use, and never stored. */
export interface Fact {
  subject: Subject;
  value: string;
}

/** What may follow "my address is" without being an address. */
const REMARK = new RegExp(
  String.raw`^(?:(?:not|no|wrong|incorrect|missing|broken|down|invalid|empty|full|still|too|very|already|being|in|on|open|here|there|out|the same)\b` +
    String.raw`|(?:\p{L}+ing|\p{L}+ed) (?:in|on|to|up|by|me|at)\b|(?:slow|old|fine|different|private|secret|unknown|hidden|misspelt)$)`,
  'u',
);
/** Participles and adjectives, by their endings. Written with a capital, they are names: Reading, Alfred. */
const DESCRIPTION = /^(?:\p{Ll}+ly )?\p{Ll}{4,}(?:ed|ing|ful|able|ible|ous|less)$/u;

const STREET_BY_ITS_KIND = new RegExp(String.raw`^\d+\w? (?:\S+ ){1,3}(?:${KIND_OF_STREET})\b`, 'i');
const LONGEST_NAME_IN_WORDS = 3;

/** The line has a house number and a name, in either order. */
function isStreetLine(line: string): boolean {
  const hasFewPlainWords = contentWordsOf(line).length === wordsOf(line).length && line.split(' ').length <= 3;
  return (
    STREET_BY_ITS_KIND.test(line) ||
    /^\d+\w?,? (?:\p{Ll}+ ){0,3}\p{Lu}/u.test(line) ||
    (/\p{L}\.? \d{1,4}\w?(?:\/\d+)?$/u.test(line) && (/\p{Lu}\p{Ll}/u.test(line) || hasFewPlainWords))
  );
}

function addressIn(words: string): string | undefined {
  const address = words.replace(/,? (?:but|though|because|so) .*| now$/, '');
  const lines = address.split(', ');
  const isNamedPlace = lines.length > 1 && lines.every((line) => /^[\p{Lu}\d]/u.test(line));
  return lines.slice(0, 2).some(isStreetLine) || isNamedPlace ? address : undefined;
}

/** A name is written with a capital, or is at least short and has none of the small words of a sentence. */
function nameIn(words: string): string | undefined {
  const isBare = contentWordsOf(words).length === wordsOf(words).length;
  return /\p{Lu}|[^\p{sc=Latin}\P{L}]/u.test(words) || (isBare && words.split(' ').length <= LONGEST_NAME_IN_WORDS)
    ? words
    : undefined;
}

const opening =
  (pattern: RegExp) =>
  (words: string): string | undefined =>
    pattern.exec(words)?.[0];

/** The value of each kind that some words begin with, if they begin with one. */
const VALUES: Record<string, (words: string) => string | undefined> = {
  address: addressIn,
  email: opening(/^[^\s@]+@[^\s@]+\.\p{L}{2,}/u),
  phone: opening(/^\+?\(?\d[\d ()./-]{4,}\d(?: ?(?:x|ext\.?) ?\d+)?/),
  website: opening(/^\S+\.\p{L}{2,}[^\s,]*/u),
  postcode: opening(new RegExp(`^${POSTCODE.source}`)),
  birthday: (words) => (/\d/.test(words) && !/^in \d\d? /.test(words) ? words.replace(/^on /, '') : undefined),
  details: () => undefined,
  name: nameIn,
  'first name': nameIn,
  'last name': nameIn,
  city: nameIn,
  country: nameIn,
  employer: nameIn,
};

/** The value that words give a subject. A remark about it gives none. */
export function valueIn(words: string, { kind }: Subject): string | undefined {
  const bare = words.replace(/^(?:(?:now|at|called) )+|[.!]$/g, '').replace(/^["“](.*)["”]$/, '$1');
  const isRemark = (REMARK.test(bare) && kind !== 'birthday') || DESCRIPTION.test(bare);
  const read = Object.hasOwn(VALUES, kind) && VALUES[kind];
  return isRemark ? undefined : read ? read(bare) : bare;
}

const SUBJECT = String.raw`((?:[\p{L}'’-]+ ){0,4}?[\p{L}'’-]+)`;
const EQUATIONS = [
  String.raw`${SUBJECT}(?: (?:is|are|has changed to|ist|lautet|est|es|это)| ?[:=]| [—–]) (.+)`,
  String.raw`(?:m[oó]j[ae]?) ${SUBJECT} to (.+)`,
  '(мой адрес) (.+)',
].map((pattern) => new RegExp(`^${pattern}$`, 'iu'));

/** Verbs that state a fact, each with the subjects that its object may be: the first that it is a value of. */
const VERBS = Object.entries({
  "i (?:live (?:at|in|on)|(?:have )?moved to)|i(?: am|['’]m) based in|mieszkam (?:w|przy)|vivo en|j['’]habite(?: à| au)?|ich wohne(?: in)?|я живу в":
    ['address', 'city'],
  'i work (?:at|for)|trabajo en|je travaille chez|ich arbeite bei': ['work address', 'employer'],
  'i work (?:in|on)': ['work address'],
  'i work as(?: an?)?': ['job'],
  'i was born(?: on)?': ['birthday'],
  "nazywam się|me llamo|je m['’]appelle|ich heiße|меня зовут": ['name'],
  'mam na imię': ['first name'],
}).map(([verb, subjects]) => ({ pattern: new RegExp(`^(?:${verb}) (.+)$`, 'iu'), subjects }));

function factAbout(phrase: string, words: string): Fact[] {
  const subject = subjectOfPhrase(phrase);
  const value = subject.kind ? valueIn(words, subject) : undefined;
  return value ? [{ subject, value }] : [];
}

function factsOfVerb(subjects: string[], object: string): Fact[] {
  const [first = '', ...rest] = object.split(/, | at /);
  const others = rest.join(', ');
  // "I work at Acme, 5 Dock Road" gives two, and "I live in Leeds, England" no street.
  if (subjects.includes('employer') && !/\d/.test(first) && isStreetLine(rest[0] ?? ''))
    return [...factAbout('employer', first), ...factAbout('work address', others)];
  const fitting = subjects.filter((subject) => !subject.endsWith('address') || /\d/.test(object));
  return fitting.flatMap((subject) => factAbout(subject, subject === 'city' ? first : object)).slice(0, 1);
}

/** The subject that a statement speaks of, and what it says of it: a value or a remark. */
export function equationIn(statement: string): [subject: string, words: string] | undefined {
  const [, subject, words] = EQUATIONS.map((pattern) => pattern.exec(statement)).find(Boolean) ?? [];
  return subject && words ? [subject, words] : undefined;
}

/** The facts that one statement gives. */
export function factsOf(statement: string): Fact[] {
  for (const { pattern, subjects } of VERBS) {
    const object = pattern.exec(statement)?.[1];
    if (object) return factsOfVerb(subjects, object.replace(/\.$/, ''));
  }
  const equation = equationIn(statement);
  return equation ? factAbout(...equation) : [];
}

/** Kinds of which one has a single value, beside those that forms ask for. "My dog is Rex" leaves room for more on him. */
const HAS_ONE_VALUE =
  /^(?:my )?(?:(?:favou?rite|preferred|usual|default) .+|.*\b(?:number|id|code|size|age|airport|currency|language|nationality|time ?zone|pronouns|nickname|hometown))$/i;

/** Whether two statements cannot both hold, so that the newer takes the older's place. A remark replaces no value. */
export function supersedes(newer: string, older: string): boolean {
  if ((wordsOf(newer).join(' ') || newer) === (wordsOf(older).join(' ') || older)) return true;
  const isSingle = (fact: Fact): boolean =>
    isKnownKind(fact.subject) || HAS_ONE_VALUE.test(equationIn(newer)?.[0] ?? '');
  const replaces = (fact: Fact, old: Fact): boolean =>
    keyOfSubject(fact.subject) === keyOfSubject(old.subject) &&
    (isKnownKind(fact.subject) || /\d/.test(fact.value) || !/\d/.test(old.value));
  const [fresh, earlier] = [factsOf(newer).filter(isSingle), factsOf(older)];
  return earlier.length > 0 && earlier.every((old) => fresh.some((fact) => replaces(fact, old)));
}
