import type { SiteGoal, Value } from '../../../core/pages/site-goal';
import { holdsTerms, isProperName } from '../../page/rows';
import { contrastIn } from '../../words/contrast';
import { patternFor } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { maskQuotes } from '../../words/quotes';
import { isFiller } from '../../words/terms';
import type { Request } from '../request';
import { verbatim } from './copied';
import { isAside } from './left-out';
import type { SiteDraft } from './schema';

/** A model copies on past the end of a value, into a "keep the rest" that follows it. */
function withoutAsides(goal: SiteGoal, { words, clauses }: Request): SiteGoal {
  const asides = clauses.slice(1).filter(isAside);
  const cut = (value: string): string => {
    const at = words.indexOf(value);
    const aside = asides.find(({ start, stance }) => stance === 'order' && at < start && start < at + value.length);
    return aside && at >= 0 ? Phrase.of(words.slice(at, aside.start)).text : value;
  };
  const isAnAside = ({ field, implied }: Value): boolean =>
    asides.some(({ words: own }) => own.text.startsWith(`${field} `) || (implied && holdsTerms(own.text, field)));
  return {
    ...goal,
    new: cut(goal.new),
    values: goal.values.filter((each) => !isAnAside(each)).map((each) => ({ ...each, value: cut(each.value) })),
  };
}

/** Told of several records, a model may write each as a field, all with the one value. */
function transposed(goal: SiteGoal, usersWords: string): SiteGoal {
  const [first, second] = goal.values;
  if (goal.kind === 'create' || !first || !second) return goal;
  const isRecord = ({ field, value }: Value): boolean =>
    value === first.value && /\d|^\p{Lu}/u.test(verbatim(field, usersWords) ?? '');
  if (!goal.values.every(isRecord)) return goal;
  return { ...goal, name: goal.values.map(({ field }) => field).join(', '), values: [{ ...first, field: '' }] };
}

/** Told "Exhibitions as another category", a model may write the name as the field, and the kind as its value. */
function unswapped(goal: SiteGoal, usersWords: string): SiteGoal {
  const values = goal.values.map((each) => {
    const name = goal.kind === 'create' && holdsTerms(goal.noun, each.value) && verbatim(each.field, usersWords);
    return name && /^\p{Lu}/u.test(name) ? { field: 'name', value: name } : each;
  });
  return { ...goal, values };
}

/** "The Spring milestone" exists already. A new record is to be in it, or else words are to be posted on it. */
function withKindAsValue(goal: SiteGoal, words: string): SiteGoal {
  const said = maskQuotes(words);
  if (goal.kind !== 'create' || !/^\p{Ll}+$/u.test(goal.noun) || said.match(patternFor(goal.noun))?.length !== 1)
    return goal;
  const [, where, value] = new RegExp(String.raw`\b(in|under|on) the ((?:\S+ ){1,3}?)${goal.noun}\b`).exec(said) ?? [];
  if (!value || holdsTerms(goal.place, value) || goal.values.some((each) => holdsTerms(each.value, value))) return goal;
  if (where !== 'on') return { ...goal, noun: '', values: [...goal.values, { field: goal.noun, value: value.trim() }] };
  const values = goal.values.map((each) => ({ ...each, field: 'comment' }));
  return values.length === 1 ? { ...goal, kind: 'act', verb: 'comment', name: value.trim(), values } : goal;
}

/** Of "Leeds, not York", a model may copy the one that is to go. */
function rightWayRound(goal: SiteGoal, words: string): SiteGoal {
  const sides = goal.kind === 'change' && words.search(/\b(?:than|instead of) |, not /) >= 0 && contrastIn(words);
  if (!sides || !goal.values.some(({ value }) => value === sides.goes) || isFiller(sides.comes)) return goal;
  // Each may be the value of a field of its own.
  if (
    new Set(goal.values.filter(({ value }) => value === sides.comes || value === sides.goes).map(({ field }) => field))
      .size > 1
  )
    return goal;
  const others = goal.values.filter(({ value }) => value !== sides.comes);
  const values = others.map((each) => (each.value === sides.goes ? { ...each, value: sides.comes } : each));
  return { ...goal, values, old: sides.goes, noun: holdsTerms(sides.comes, goal.noun) ? '' : goal.noun };
}

/** A goal without the slips that a small model makes in sorting words into its fields. */
export function withSlipsMended(goal: SiteGoal, request: Request, usersWords: string): SiteGoal {
  const sorted = unswapped(transposed(goal, usersWords), usersWords);
  return withoutAsides(withKindAsValue(rightWayRound(sorted, request.words), request.words), request);
}

/** A model may complete the new words from the old ones, as "20 kg" from "15 kg". The user wrote only what differs. */
export function withoutSharedEnd(draft: SiteDraft, usersWords: string): SiteDraft {
  const [old = [], fresh = []] = [draft.old, draft.new].map((words = '') => words.split(' '));
  if (!draft.old || verbatim(draft.new ?? '', usersWords)) return draft;
  while (old.length > 1 && fresh.length > 1 && old.at(-1) === fresh.at(-1)) for (const side of [old, fresh]) side.pop();
  while (old.length > 1 && fresh.length > 1 && old[0] === fresh[0]) for (const side of [old, fresh]) side.shift();
  return { ...draft, old: old.join(' '), new: fresh.join(' ') };
}

/** A draft whose action is at odds with its own fields, under the action that they fit. */
export function asIntended(draft: SiteDraft): SiteDraft {
  const { verb, action, record = '', set = [], type = '' } = draft;
  // With nothing to set, the verb is all there is to do.
  if (action === 'change' && set.length === 0 && !/^(?:change|edit|update|set|fix|correct|)$/.test(verb))
    return { ...draft, action: 'act' };
  // A model that says "create" and then writes a change has given the new record's name as the record.
  if (verb !== 'create' || action !== 'change' || set.length === 0 || !isProperName(record)) return draft;
  return { verb, action: 'create', type, in: '', set: [['name', record], ...set] };
}
