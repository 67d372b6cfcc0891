import { UserError } from '../../../core/errors';
import { onlyReads, type SiteGoal, siteGoal, type Value } from '../../../core/site-goal';
import { squash } from '../../../core/words';
import type { Lexicon } from '../../lexicons/lexicon';
import { holdsTerms } from '../../page/rows';
import { Phrase } from '../../words/phrase';
import { isQuoted, maskQuotes, QUOTED, unquote } from '../../words/quotes';
import { holdsPhrase, identifierWords, termsOf } from '../../words/terms';
import { standingClauses } from '../fixed/clauses';
import type { Request } from '../request';
import { text } from '../text';
import { nearestSpan, verbatim } from './copied';
import { queryIn, subjectIn, telling } from './record-phrase';
import type { SiteDraft } from './schema';

/** What no reading may leave out: a quotation, an address, a secret, anything with a digit. */
const LITERAL = new RegExp(String.raw`${QUOTED.source}|[^\s,;()]*(?:\d|\w@)[^\s,;()]*`, 'gu');
const PROPER_NAME = /(?<=[\p{L},] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*(?![\p{L}\d@-])/gu;
const LONGEST_KIND = 4;
const SENDING = 'submit*, send*, sav(e|ing)';

function valueOf([field = '', written = '']: string[], usersWords: string): Value {
  // A model writes 16 as 16.00.
  const sameFigure = usersWords
    .match(/\d+(?:\.\d+)?/g)
    ?.find((figure) => /\./.test(written) && Number(figure) === Number(written));
  const copy = verbatim(written, usersWords) ?? sameFigure ?? written.replaceAll('_', ' ');
  const { span, share } = nearestSpan(copy, usersWords);
  const named = {
    field: identifierWords(field)
      .trim()
      .replace(/^(?:field|(?:new )?value)$/, ''),
  };
  return share === 1 ? { ...named, value: span } : { ...named, value: written.trim(), implied: true };
}

/** A model's draft, with each of its texts put back into the user's own words. What they did not write is left out. */
export function goalOf(draft: SiteDraft, usersWords: string, lexicon: Lexicon): SiteGoal {
  const span = (written = ''): string => nearestSpan(written, usersWords).span;
  const kind = identifierWords(draft.type ?? '')
    .trim()
    .split(' ');
  // A small model may run on in a free field.
  const type = (kind.length > LONGEST_KIND ? kind.slice(0, 1) : kind).join(' ');
  const quotations: string[] = usersWords.match(QUOTED) ?? [];
  const quoted =
    verbatim(draft.record ?? '', quotations.join(' ')) ??
    quotations.find((each) => holdsPhrase(draft.record ?? '', each))?.slice(1, -1);
  const subject = subjectIn(quoted ? `"${quoted}"` : span(draft.record), type, lexicon);
  const { name } = subject;
  // Further records and what was not given are no values to set.
  const isValue = ({ field, value, implied }: Value): boolean =>
    !/^record(?: name)?$/.test(field) && !(implied && value === 'null');
  const all = (draft.set ?? []).map((pair) => valueOf(pair, usersWords)).filter(isValue);
  // A model restates the record's name or a piece of another value, and leaves blanks for what it was not told.
  const isEcho = ({ value, field }: Value): boolean =>
    squash(value) === squash(name) ||
    (!holdsTerms(usersWords, field) && all.some((other) => other.value.startsWith(`${value}@`)));
  const values = all.filter((each) =>
    each.value ? !isEcho(each) : all.length === 1 && holdsTerms(usersWords, each.field),
  );
  // A model that leaves a field unnamed has put its name in the place of the kind.
  const unnamedField =
    draft.verb === 'rename' ? 'name' : draft.action === 'change' && holdsTerms(usersWords, type) ? type : '';
  const place = subject.place || telling(span(draft.in), type);
  const former = values.find(({ field }) => /^(?:old|from|previous)\b/i.test(field) && draft.action === 'change');
  const isDeletion =
    draft.action === 'change' &&
    /^(?:delete|remove)$/.test(draft.verb) &&
    values.every(({ implied, field }) => implied && !holdsTerms(usersWords, field));
  // "The support tickets" is a list to show, and no one record.
  const isList =
    draft.action === 'go' && name !== '' && span(draft.record).toLowerCase().endsWith(`${type.toLowerCase()}s`);
  const query = draft.action === 'search' ? queryIn(usersWords.split('\n')[0]!) : '';
  return siteGoal({
    ...subject,
    ...(query && {
      name: telling(query, type) || query,
      noun: holdsTerms(query, type) && !telling(query, type) ? '' : type,
    }),
    ...(isList && { name: '', noun: `${name} ${type}` }),
    kind: isDeletion ? 'act' : isList ? 'search' : draft.action,
    verb: draft.verb.trim().toLowerCase(),
    place: values.some(({ value }) => holdsTerms(value, place)) ? '' : place,
    values: (isDeletion ? [] : values.filter((each) => each !== former)).map((each) =>
      each.value ? { ...each, field: each.field || unnamedField } : { ...each, implied: undefined },
    ),
    about: draft.action === 'ask' ? identifierWords(draft.fact ?? '').trim() : span(draft.part) || (draft.part ?? ''),
    old: former?.value ?? span(draft.old),
    new: span(draft.new),
  });
}

const textsOf = (goal: SiteGoal): string[] =>
  [
    goal.name,
    goal.place,
    goal.about,
    goal.old,
    goal.new,
    ...goal.values.flatMap(({ value, implied }) => (implied ? [] : value)),
  ].filter(Boolean);

/** The values in a request that none of its goals has. */
export function lostValues(goals: SiteGoal[], words: string): string[] {
  const kept = goals
    .flatMap((goal) => [...textsOf(goal), ...goal.values.flatMap(({ field, value }) => [field, value])])
    .join(' ');
  const names = goals.some(({ kind }) => kind === 'create') ? (maskQuotes(words).match(PROPER_NAME) ?? []) : [];
  return [
    ...(words.match(LITERAL) ?? []),
    ...names.filter((name) => !goals.some(({ noun }) => holdsTerms(name, noun) || holdsTerms(noun, name))),
  ].filter((literal) => termsOf(literal).length > 0 && !holdsTerms(kept, literal) && !holdsPhrase(kept, literal));
}

/** Of "Atlas and Beacon", a model may keep only the first. */
function withItsFellows(goal: SiteGoal, words: string): string {
  const at = goal.name ? words.indexOf(goal.name) : -1;
  const [more = ''] =
    /^(?:(?:,| and|, and) \p{Lu}[\p{L}\d-]*(?: \p{Lu}[\p{L}\d-]*)*)+(?![\p{L}:])/u.exec(
      words.slice(at + goal.name.length),
    ) ?? [];
  const isNew = at >= 0 && / and /.test(more) && !textsOf(goal).some((used) => holdsPhrase(more, used));
  return isNew ? goal.name + more : goal.name;
}

/** Puts back what a model drops from the words about the record: an "all", a second name, what it is to be taken off. */
export function withLostWords(goal: SiteGoal, words: string, isHere: boolean): SiteGoal {
  const from = /^(?:remove|take|drop|delete)/.test(goal.verb)
    ? /\b(?:from|off|out of) ([^,.]+)/i.exec(words)?.[1]
    : undefined;
  const isNew = from && goal.kind !== 'edit' && !goal.place && !textsOf(goal).some((used) => holdsTerms(from, used));
  const lead = goal.name ? words.slice(0, Math.max(0, words.indexOf(goal.name))) : '';
  return {
    ...goal,
    name: withItsFellows(goal, words),
    place: isNew ? telling(from) : goal.place,
    many: goal.many || /\b(?:all|every|each|both)(?: of)?(?: the| my| our)? $/i.test(lead),
    isHere: goal.isHere || (isHere && !goal.name),
  };
}

/** What a model drops after its one goal: a second record, as in "and the one about rent", or a second verb. */
export function lostGoals(goal: SiteGoal, all: SiteGoal[], words: string, lexicon: Lexicon): SiteGoal[] {
  const used = all.flatMap((each) => [each.verb, ...textsOf(each), ...each.values.map(({ field }) => field)]).join(' ');
  const after = goal.kind === 'act' && goal.name ? words.slice(words.indexOf(goal.name) + goal.name.length) : '';
  const [, phrase] = /^["”]?(?: \p{Ll}+)? and (the [^,.;]+)/u.exec(after) ?? [];
  const fellow = phrase ? subjectIn(phrase, goal.noun, lexicon) : undefined;
  const [, verb] =
    /(?:\b(?:and|then) (?=\S+ (?:it|them))|\bit and )(\p{Ll}+)(?: it| them)?[.!]?$/u.exec(maskQuotes(words)) ?? [];
  const newName = goal.values.find(({ field }) => /name|title|subject/i.test(field))?.value;
  const isOwnDeed =
    verb && !holdsTerms(used, verb) && !Phrase.of(verb).has(`${SENDING}, post, add, fix, update, change, do`);
  const { noun, name, many, isHere } = goal;
  return [
    ...(fellow?.name && !holdsTerms(used, fellow.name) ? [{ ...goal, ...fellow }] : []),
    ...(isOwnDeed
      ? [siteGoal({ kind: verb === 'open' ? 'go' : 'act', verb, noun, many, isHere, name: newName ?? name })]
      : []),
  ];
}

/** A value that the model left out is the one being replaced, or one more that has to find its field. */
export function withLostValues(goal: SiteGoal, lost: string[], words: string): SiteGoal {
  const former =
    goal.kind === 'create'
      ? undefined
      : lost.find((value) => /\b(?:from|not|was|instead of) $/i.test(words.slice(0, words.indexOf(value))));
  const others = lost.filter((value) => value !== former);
  const bare = (value: string): string => (isQuoted(value) ? unquote(value) : value.replace(/[.!]$/, ''));
  const fieldOf = (value: string): string =>
    goal.kind !== 'create'
      ? ''
      : isQuoted(value)
        ? 'title'
        : /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(value) && !goal.values.some(({ field }) => field === 'name')
          ? 'name'
          : '';
  const isText = goal.kind === 'edit';
  return {
    ...goal,
    old: goal.old || (former ? unquote(former) : ''),
    new: goal.new || (isText && (goal.old || former) ? bare(others[0] ?? '') : ''),
    values: isText
      ? goal.values
      : [...goal.values, ...others.map((value) => ({ field: fieldOf(value), value: bare(value) }))],
  };
}

/** Takes in an exception and a "don't save". Throws for a time or a condition that the goal has no place for. */
export function withLimits(goal: SiteGoal, { words, clauses, scene }: Request): SiteGoal {
  if (onlyReads(goal)) return goal;
  const { sentence, sets } = scene.lexicon;
  const rest = Phrase.of(textsOf(goal).reduce((left, used) => left.replace(used, ' '.repeat(used.length)), words));
  const refuse = (start: number): never => {
    throw new UserError(text.cannotHonour({ words: words.slice(start).split(/[,.;]/)[0]!.trim() }), 'cannot-honour');
  };
  const later = rest.find(sentence.condition);
  if (later) refuse(later.start);
  const exception = rest.find(goal.many ? sets.except : 'without, except');
  const unsent =
    standingClauses(clauses).some(({ stance, words: own }) => stance === 'prohibition' && own.has(SENDING)) ||
    rest.has(`without (${SENDING.replaceAll(', ', '|')})`);
  const turnsOff = goal.values.some(({ field }) => exception && holdsTerms(words.slice(exception.end), field));
  if (exception && !goal.many && !unsent && !turnsOff) refuse(exception.start);
  const except =
    exception && goal.many
      ? telling(
          words
            .slice(exception.end)
            .trim()
            .replace(/[.!]$|['’]s\b/g, ''),
          goal.noun,
        )
      : '';
  // A model may take the spared record for the one that is meant.
  return { ...goal, except, unsent, name: except && holdsTerms(except, goal.name) ? '' : goal.name };
}
