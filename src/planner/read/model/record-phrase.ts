import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import type { Lexicon } from '../../lexicons/lexicon';
import { holdsTerms } from '../../page/rows';
import { COUNT } from '../../../lib/numbers';
import { Phrase } from '../../words/phrase';
import { maskQuotes, QUOTED, unquote } from '../../words/quotes';
import { isFiller } from '../../words/terms';
import type { SiteDraft } from './schema';

const PADDING =
  /^(?:it|them|him|what|whoever|one|ones|all|every|each|both|any|everyone|everything|here|only|just|s|record|entry|called|named|titled|about)$/;
export const QUANTIFIER = /\b(?:all|both|each|(?:every|any)(?:thing|one|body)?|what?ever|whoever)\b/i;
/** These plurals are the rows in hand, a title, a field or a page. */
const POINTS_OR_OWNS = /['’]s |["“]|\b(?:these|those|selected|ticked|checked|settings|notes|minutes)\b/i;
const TELLS_WHICH = 'about, called, named, titled, for, that mentions?, mentioning, containing, with';
const TELLS_WHERE = 'in, inside, of, on, under';

export type Subject = Pick<SiteGoal, 'name' | 'noun' | 'place' | 'many' | 'isHere'>;

/** Of a phrase, the words that tell one record from another: "the VAT ticket" is VAT. */
export function telling(phrase: string, noun = ''): string {
  const words = phrase.trim().split(/\s+/);
  const isPadding = (word: string, at: number): boolean => {
    const isLower =
      word === word.toLowerCase() || (at === 0 && isFiller(word.toLowerCase()) && !/^\p{Lu}/u.test(words[1] ?? ''));
    return isLower && wordsOf(word).every((each) => isFiller(each) || PADDING.test(each) || holdsTerms(noun, each));
  };
  const [first, last] = [
    words.findIndex((word, at) => !isPadding(word, at)),
    words.findLastIndex((word, at) => !isPadding(word, at)),
  ];
  return words
    .slice(first, last + 1)
    .join(' ')
    .replace(/['’]s$/, '');
}

/** Whether a phrase is of several of a kind: "the late loans", "readers in Hull". A series of names is not. */
export const isPluralOf = (type: string, phrase: string): boolean =>
  /^\p{Ll}+(?<!s)$/u.test(type) &&
  !/,| and /.test(phrase) &&
  new RegExp(String.raw`(?:^|\s)${type.replace(/y$/, 'ie')}s(?:$| (?:at|in|from|by|with|that|who)\s)`, 'u').test(
    phrase,
  );

/** What a search is for, where the words say so outright: "search the wiki for rollback". */
export function queryIn(words: string): string {
  const [quoted] = words.match(QUOTED) ?? [];
  return (
    quoted?.slice(1, -1) ??
    telling(
      Phrase.of(words)
        .cut('for, about, called, named, mention(s|ing)?, contain(s|ing)?, matching')[1]
        ?.text.split(', ')[0] ?? '',
    )
  );
}

/**
 * Records that are told by what they have in common. The description stays whole, since only the list can say which of
 * its words are a state, an owner or a date. Undefined for one record, and where the user's words do not speak of many.
 */
export function manyIn(draft: SiteDraft, span: string, type: string, usersWords: string): Subject | undefined {
  const [, rest, plural = ''] =
    new RegExp(`^(?:the |those |these )?(?:${COUNT}) ((\\S+s)\\b.*)`, 'iu').exec(span) ?? [];
  const counted = holdsTerms(type, plural) ? rest : undefined;
  const said = maskQuotes(usersWords.replace(/\n.*/s, ''));
  const isInValue = (word: string): boolean => holdsTerms([draft.set, draft.old, draft.new].join(' '), word);
  const isOfAll =
    (QUANTIFIER.test(draft.record?.split(' ')[0] ?? '') && QUANTIFIER.test(said)) ||
    (said.match(/\b(?:every|any)(?:thing|one|body)\b(?= (?:that|who|which|in|at|from|with|by|under))/gi) ?? []).some(
      (word) => !isInValue(word),
    );
  const isPlural =
    draft.action !== 'edit' && isPluralOf(type, span) && telling(span, type) !== '' && !POINTS_OR_OWNS.test(span);
  if (onlyReads({ kind: draft.action }) || draft.action === 'create' || !(isOfAll || counted || isPlural))
    return undefined;
  const words = (counted ?? span)
    .replace(new RegExp(`^${QUANTIFIER.source}(?: of)?`, 'i'), '')
    .replace(QUOTED, unquote);
  return { name: telling(words, type), noun: type, place: '', many: true, isHere: false };
}

/** Takes apart the words that say which record: its name, its kind, its place, and whether it is one of many. */
export function subjectIn(span: string, type: string, { sets }: Lexicon): Subject {
  const head = type.replace(/^.* /s, '');
  const phrase = Phrase.of(span);
  const isTitle = /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(span);
  const many = !isTitle && phrase.startsWith(`${sets.all}, both, everyone`);
  const plain = { noun: type, place: '', many, isHere: phrase.startsWith(`${sets.which.current}, it$`) };
  const [quoted] = span.match(QUOTED) ?? [];
  if (quoted) return { ...plain, name: quoted.slice(1, -1) };

  // What stands before "about" or "of" is the kind, where the model says so too.
  const joints = many ? TELLS_WHICH : `${TELLS_WHICH}, ${TELLS_WHERE}`;
  const [before, after] = phrase.cut(joints);
  const isOnlyKind = after !== undefined && telling(before.without(sets.thing, sets.things).text, type) === '';
  const isPlace = phrase.find(TELLS_WHERE)?.start === phrase.find(joints)?.start;
  if (isOnlyKind && isPlace && /s$/.test(before.text))
    return { ...plain, name: '', place: telling(after.text.replace(/^(?:the )?\p{Ll}+ (?=\p{Lu})/u, '')) };
  const [, called] = phrase.cut('called, named, titled');
  if (called && !many) return { ...plain, isHere: false, name: called.text };
  if (isOnlyKind) return { ...plain, name: telling(after.text) };
  const [, owner, owned = ''] = /^(?!(?:what|that|who|it)['’]s )(.+)['’]s (.+)$/.exec(span) ?? [];
  // "Kestrel's Pilot milestone" is the milestone Pilot, in Kestrel.
  if (owner && owned.toLowerCase().endsWith(` ${head.toLowerCase()}`) && telling(owned, type))
    return { ...plain, name: telling(owned, type), place: telling(owner) };
  // What has a name of its own is the record, and its owner only tells it from its namesakes.
  if (owner && /^\p{Lu}\p{Ll}+$/u.test(owned) && !holdsTerms(type, owned)) return { ...plain, name: owned };
  if (owner)
    return /s$/.test(owned) && /^\p{Ll}/u.test(owned)
      ? { ...plain, name: '', noun: owned, place: telling(owner) }
      : { ...plain, name: telling(owner) };
  const [inner, outer] = phrase.cut('in the, inside the');
  // The model's kind may take in the name, as "expenses policy" does, or a field, as "product description".
  const beside = telling(inner.text, type);
  const noun = beside && inner.text.toLowerCase().endsWith(` ${type.toLowerCase()}`) ? type.replace(/ .*/s, '') : type;
  return {
    ...plain,
    noun,
    name: plain.isHere ? '' : beside || telling(inner.text, head),
    place: outer ? telling(outer.text) : '',
  };
}
