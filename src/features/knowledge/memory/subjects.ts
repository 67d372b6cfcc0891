import { PIECE_LABELS } from '../../../lib/postal-address';
import { contentWordsOf, termsOf } from '../retrieval/terms';

/** What a fact is about. "My office address" and "work address" are one subject. */
export interface Subject {
  /** One of `KINDS`, or else the terms of the phrase. */
  kind: string;
  /** Which one of that kind: `work`, `home`, `mobile`, or any other term, such as that of "my sister's". Sorted. */
  qualifiers: string[];
}

/** What people and forms call each kind, as patterns over folded content words. The first that ends a phrase names it. */
const KINDS: [kind: string, words: string][] = [
  ['details', 'details|info|information|data|daten|datos|coordonnees|dane|данные'],
  ['email', '(?:(?:address|adresse?) )?e ?mail(?: ?(?:address|adresse))?|correo(?: electronico)?|courriel|почта'],
  ['website', 'web ?site|home ?page|web address'],
  ['phone', '(?:tele)?phone|tel|telefon(?:nummer|o|u)?|(?:cell ?)?phone|mobile|cell|handy(?:nummer)?|телефона?'],
  ['birthday', 'birthday|date birth|birth ?date|dob|bday|geburts(?:tag|datum)'],
  ['username', 'user ?name'],
  ['first name', '(?:first|given) ?name|forename|vorname|prenom|imie'],
  ['last name', '(?:last|family) ?name|surname|nachname|apellidos?|nazwisko|фамилия'],
  ['employer', '(?:employer|company|organi[sz]ation)(?: name)?|firma|empresa|entreprise'],
  ['job', 'job(?: title)?|occupation|profession|organization title'],
  ['name', '(?:full ?)?name|nombre|nom|имя'],
  ...PIECE_LABELS,
  ['address', '(?:(?:postal|mailing) )?address|(?:arbeits|buro|privat|wohn)?adresse?|anschrift|direccion|адрес'],
];
const ENDINGS = KINDS.map(([kind, words]) => ({ kind, ending: new RegExp(`(?:^| )(?:${words})$`, 'u') }));

const QUALIFIERS = Object.entries({
  work: /^(?:work|office|workplace|business|arbeit\w*|buro\w*|trabajo|oficina|travail|bureau|professionnelle|sluzbowy|pracy|рабочии)$/,
  home: /^(?:home|personal|private|privat\w*|wohn\w*|casa|domicile|personnelle|domowy|домашнии)$/,
  mobile: /^(?:mobile|cell(?:phone)?|handy\w*)$/,
});
/** They say nothing about which fact is meant. */
const NOISE = /^(?:new|current|own|usual|main|primary|contact|number|numer[oy]?|optional|required|enter|etc)$/;

export const isKnownKind = ({ kind }: Subject): boolean => KINDS.some(([known]) => known === kind);
export const isPieceOfAddress = (kind: string): boolean => PIECE_LABELS.some(([piece]) => piece === kind);
export const isPostal = (kind: string): boolean => kind === 'address' || isPieceOfAddress(kind);
/** One has these at home and at work. */
export const isWayToReach = (kind: string): boolean => isPostal(kind) || kind === 'email' || kind === 'phone';
/** Any other qualifier makes it somebody else's, or a thing apart, such as an old address. */
export const isOwnQualifier = (qualifier: string): boolean => QUALIFIERS.some(([own]) => own === qualifier);

const qualifierOf = (word: string): string | undefined => QUALIFIERS.find(([, words]) => words.test(word))?.[0];

export const qualifiersIn = (words: string): string[] =>
  contentWordsOf(words).flatMap((word) => qualifierOf(word) ?? []);

/** The subject that a label names. Its kind is empty where it names none, as with "Work" alone. */
export function subjectOfLabel(label: string): Subject {
  const words = contentWordsOf(label.replace(/\(.*?\)/g, ' ')).filter((word) => !NOISE.test(word));
  const named = words.filter((word) => !qualifierOf(word) || /adresse$/.test(word) || qualifierOf(word) === 'mobile');
  let rest = named.join(' ');
  const { kind, ending } = ENDINGS.find((each) => each.ending.test(rest)) ?? {};
  // "Town or city" says it twice.
  while (ending?.test(rest)) rest = rest.replace(ending, '');
  const isOfEmployer = kind !== undefined && isWayToReach(kind) && /^(?:company|employer)$/.test(rest);
  const others = isOfEmployer ? ['work'] : kind ? termsOf(rest) : [];
  const qualifiers = [...new Set([...qualifiersIn(words.join(' ')), ...others])].sort();
  // A plain address is the home one.
  const isHome = (qualifier: string): boolean => qualifier === 'home' && isPostal(kind ?? '');
  return { kind: kind ?? termsOf(rest).join(' '), qualifiers: qualifiers.filter((each) => !isHome(each)) };
}

/** As people speak, "my office" is an address and "my work number" a phone. */
export function subjectOfPhrase(phrase: string): Subject {
  const subject = subjectOfLabel(phrase);
  if (subject.kind) return subject;
  if (/\bnumber$/i.test(phrase)) return { ...subject, kind: 'phone' };
  return subject.qualifiers.length > 0 ? subjectOfLabel(`${phrase} address`) : subject;
}

export const keyOfSubject = ({ kind, qualifiers }: Subject): string => [...qualifiers, kind].join(' ');
