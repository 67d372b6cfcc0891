import { onlyReads, type SiteGoal, siteGoal, type Value } from '../../../core/pages/site-goal';
import { squash, wordsOf } from '../../../lib/words';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { holdsTerms } from '../../page/rows';
import { shapeOf } from '../../words/facts';
import { isNegated } from '../../words/literals';
import { countOf } from '../../../lib/numbers';
import { Phrase } from '../../words/phrase';
import { QUOTED } from '../../words/quotes';
import { holdsPhrase, identifierWords } from '../../words/terms';
import type { Request } from '../request';
import { nearestSpan, verbatim } from './copied';
import { isPluralOf, manyIn, queryIn, subjectIn, telling } from './record-phrase';
import type { SiteDraft } from './schema';
import { withSlipsMended, withoutSharedEnd } from './slips';

const LONGEST_KIND = 4;
const STAYS = /^(?:keep|same|unchanged)$/i;

function valueOf([field = '', written = '']: string[], verb: string, usersWords: string): Value {
  // A model writes 16 as 16.00.
  const sameFigure = usersWords
    .match(/\d+(?:\.\d+)?/g)
    ?.find((figure) => /\./.test(written) && Number(figure) === Number(written));
  const copy = verbatim(written, usersWords) ?? sameFigure ?? written.replaceAll('_', ' ');
  const { span, share } = nearestSpan(copy, usersWords);
  const named = {
    field: identifierWords(field)
      .trim()
      .replace(/^(?:field|new|(?:new )?value)$/, ''),
  };
  // The order to take something off is no text to type.
  if (share === 1)
    return { ...named, value: span, ...(TAKES_OFF.test(verb) && squash(span) === verb && { implied: true }) };
  // What is taken off is named without its "not".
  if (span && TAKES_OFF.test(verb) && isNegated(written)) return { ...named, value: span };
  const isSpeltOut = /^\d+$/.test(written) && wordsOf(usersWords).some((word) => countOf(word) === Number(written));
  // In "6 to 9 April" the month belongs to both days.
  const isOfARange = shapeOf(written) === 'date' && holdsTerms(usersWords, written);
  return { ...named, value: written.trim(), ...(!isSpeltOut && !isOfARange && { implied: true }) };
}

/** The user's own word for the kind, where the model's is a guess: "his user" for "Owen's user profile". */
function kindOf(draft: SiteDraft, usersWords: string): string {
  const words = identifierWords(
    draft.type?.replace(/\b(\p{L}+) \1\b.*| type\b.*|[:,].*| (?:from|in|for|with|by|at) .*/u, '$1') ?? '',
  )
    .trim()
    .split(' ');
  // A small model may run on in a free field.
  const whole = (words.length > LONGEST_KIND ? words.slice(0, 1) : words).join(' ');
  const [, head = ''] = /(\p{Ll}{4,}?)s?$/u.exec(draft.record ?? '') ?? [];
  const isRunOn = head !== '' && new RegExp(`^${head}\\S{4,}$`).test(whole) && !holdsTerms(usersWords, whole);
  const type = isRunOn ? head : whole;
  const [, before = '', last] = /(\p{Ll}+) (\p{Ll}+)$/u.exec(draft.record ?? '') ?? [];
  const isOwnWord = last === type && !holdsTerms(usersWords, type) && holdsTerms(usersWords, before);
  return isOwnWord && Phrase.of(usersWords).has(`(his|her|their) ${before}`) ? before : type;
}

/** To stop doing a thing is to undo it: sites say Unfollow. */
function verbOf({ verb }: SiteDraft, words: string): string {
  const [, doing] = /\bstop (\p{L}{3,})ing\b/iu.exec(words) ?? [];
  return (doing && /^(?:stop|un)/i.test(verb) ? `un${doing}` : verb.trim()).toLowerCase();
}

/** A model's draft, with each of its texts put back into the user's own words. What they did not write is left out. */
export function goalOf(written: SiteDraft, request: Request, usersWords = request.words): SiteGoal {
  const draft = withoutSharedEnd(written, usersWords);
  const { lexicon } = request.scene;
  const verb = verbOf(draft, request.words);
  const span = (copy = ''): string => nearestSpan(copy, usersWords).span;
  const type = kindOf(draft, usersWords);
  const quotations: string[] = usersWords.match(QUOTED) ?? [];
  const drafted = draft.record ?? '';
  const quoted =
    verbatim(drafted, quotations.join(' ')) ?? quotations.find((each) => holdsPhrase(drafted, each))?.slice(1, -1);
  // What a list is to be narrowed by may be told in several places of the request. What is deleted must fit all of them.
  const isReordered =
    (draft.action === 'search' || (draft.action === 'act' && verb === 'delete')) &&
    !verbatim(drafted, usersWords) &&
    holdsTerms(usersWords, drafted);
  const record = Phrase.of(
    (isReordered ? drafted : span(drafted)).replace(/^\p{L}+ing /u, (word) =>
      verb === `un${word.slice(0, -4)}` ? '' : word,
    ),
  );
  // A model may give the whole question as its subject.
  const isQuestion = draft.action === 'ask' && record.startsWith(lexicon.sentence.question);
  const asked = holdsPhrase(usersWords, type) ? `"${type}"` : record.withoutOpening(lexicon.sentence.question).text;
  const described = isQuestion ? asked : record.typed;
  const subject =
    manyIn(draft, described, type, usersWords) ?? subjectIn(quoted ? `"${quoted}"` : described, type, lexicon);
  // "Ada's notes" is a field of hers where words are written into it, and else the records that she has.
  if (subject.place && !subject.name && /['’]s /.test(described) && !onlyReads({ kind: draft.action })) {
    const isField = draft.action === 'edit' || draft.set?.some(([field = '']) => holdsTerms(field, subject.noun));
    Object.assign(subject, { name: subject.place, place: '' }, isField ? { noun: '' } : { many: true });
  }
  // In "the Kestrel project description", what follows the kind is a field.
  const [named, field] = draft.action === 'edit' && /^[a-z]+$/.test(type) ? Phrase.of(subject.name).cut(type) : [];
  if (named?.text && /^\p{Ll}+$/u.test(field?.text ?? '')) subject.name = named.text;
  // In "the date of the fair", the fact that is asked for is no part of the name.
  const [opening = '', ...after] = subject.name.split(' ');
  if (draft.action === 'ask' && /^\p{Ll}+$/u.test(opening) && holdsTerms(opening, draft.fact ?? '') && after.length > 1)
    subject.name = telling(after.join(' '), type);
  const { name } = subject;
  // In "Kestrel's scope", the scope is the part of its text.
  const owned = draft.action === 'edit' && name ? (/['’]s (.+)$/.exec(described)?.[1] ?? '') : '';
  const part = span(draft.part) || draft.part || (holdsTerms(type, owned) ? '' : owned);
  // Further records and what was not given are no values to set.
  const isValue = ({ field, value, implied }: Value): boolean =>
    !/^record(?: name)?$/.test(field) && !(implied && value === 'null') && !STAYS.test(value);
  const all = (draft.set ?? []).map((pair) => valueOf(pair, verb, usersWords)).filter(isValue);
  // A model restates the record's name or a piece of another value, and leaves blanks for what it was not told.
  const isEcho = ({ value, field }: Value): boolean =>
    squash(value) === squash(name) ||
    (!holdsTerms(usersWords, field) &&
      ((draft.action !== 'create' && all.length > 1 && holdsPhrase(name, value)) ||
        all.some((other) => other.value.startsWith(`${value}@`))));
  const values = all.filter((each) =>
    each.value ? !isEcho(each) : all.length === 1 && holdsTerms(usersWords, each.field),
  );
  // A model that leaves a field unnamed has put its name in the place of the kind.
  const unnamedField =
    draft.verb === 'rename' ? 'name' : draft.action === 'change' && holdsTerms(usersWords, type) ? type : '';
  const holder = span(draft.in);
  const isOfAText = quotations.some((each) => holdsPhrase(each, holder) && !holdsPhrase(holder, each));
  const place = subject.place || (isOfAText ? '' : telling(holder, type));
  const former = values.find(({ field }) => /^(?:old|from|previous)\b/i.test(field) && draft.action === 'change');
  // Taking a record from somewhere is no edit of its text.
  const isDeletion =
    /^(?:delete|remove)$/.test(verb) &&
    (draft.action === 'edit'
      ? name !== '' && !draft.new && Boolean(draft.old) && holdsPhrase(usersWords, `from ${draft.old}`)
      : draft.action === 'change' && values.every(({ implied, field }) => implied && !holdsTerms(usersWords, field)));
  // "The support tickets" is a list to show, and no one record.
  const isList =
    draft.action === 'go' && name !== '' && span(draft.record).toLowerCase().endsWith(`${type.toLowerCase()}s`);
  const isNarrowedList = draft.action === 'go' && name !== '' && !isList && isPluralOf(type, described);
  // So are "the mail settings" and "the list of members".
  const [, section] =
    (draft.action === 'go' && /^(?:the )?(?:list of (?:the |our |all )?)?(\p{Ll}[\p{Ll} ]+)$/u.exec(described)) || [];
  const isSection =
    section && (/\blist of /.test(described) || (section.startsWith(`${type} `) && /^\p{Ll}+s$/u.test(name)));
  // Old words that the model made up may share a word with the new ones.
  const besideNew = usersWords.replace(span(draft.new), ' ');
  const query = draft.action === 'search' ? queryIn(usersWords.replace(/\n.*/s, '')) : '';
  const goal = siteGoal({
    ...subject,
    ...(query && {
      name: telling(query, type) || query,
      noun: holdsTerms(query, type) && !telling(query, type) ? '' : type,
    }),
    ...(isSection && { name: '', noun: section }),
    ...(isList && { name: '', noun: `${name} ${type}` }),
    kind: isDeletion ? 'act' : isList || isNarrowedList ? 'search' : draft.action,
    verb,
    place: values.some(({ value }) => holdsTerms(value, place)) ? '' : place,
    values: (isDeletion ? [] : values.filter((each) => each !== former)).map((each) =>
      each.value ? { ...each, field: each.field || unnamedField } : { ...each, implied: undefined },
    ),
    about: draft.action === 'ask' ? identifierWords(draft.fact ?? '').trim() : part,
    old: isDeletion ? '' : (former?.value ?? nearestSpan(draft.old ?? '', besideNew).span),
    new: span(draft.new),
  });
  return withSlipsMended(goal, request, usersWords);
}
