import { onlyReads, type SiteGoal, type Value } from '../../../core/pages/site-goal';
import { NUMBER_WORDS } from '../../../lib/numbers';
import { wordsOf } from '../../../lib/words';
import { en } from '../../lexicons/en';
import { isSynonym, saysAnyOf } from '../../lexicons/synonyms';
import { NAMING } from '../../page/names';
import { fitOf, holdsTerms } from '../../page/rows';
import type { Exploration } from '../../widgets/exploration';
import { shapeOf } from '../../words/facts';
import { isNegated } from '../../words/literals';
import { Phrase } from '../../words/phrase';
import { maskQuotes } from '../../words/quotes';
import { holdsPhrase } from '../../words/terms';

// Mends of a goal that the request's own words settle. Those that need the page are in recut.ts.

const GOES = `${en.verbs.show}, ${en.verbs.switch}, ${en.verbs.search}, check, read, edit, list`;

/** To add a record that exists to something is to give it that as a value. */
export function withPlaceAsValue(_: Exploration, goal: SiteGoal): SiteGoal {
  const { kind, verb, name, place, values } = goal;
  return kind === 'act' && /^(?:add|put)$/.test(verb) && name && place && values.length === 0
    ? { ...goal, kind: 'change', verb: 'add', place: '', values: [{ field: '', value: place }] }
    : goal;
}

/** "All four drafts" counts the rows and "everything in here" points at them. Neither word stands in one. */
export const withoutCount = ({ goal: words }: Exploration, goal: SiteGoal): SiteGoal => {
  const [first = '', ...rest] = goal.name.split(' ');
  const isCount = goal.many && NUMBER_WORDS.includes(first) && Phrase.of(words).has(`(all|the|these|those) ${first}`);
  return isCount || (goal.many && first === 'here') ? { ...goal, name: rest.join(' ') } : goal;
};

/** "Move it to Archive" may be read as the deed of that name, which then needs no value. On other sites it is a place. */
export function withoutDeedAsValue({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [only, ...others] = goal.values;
  const isDeed = goal.kind === 'act' && only && others.length === 0 && fitOf(only.value, goal.verb) === 'same';
  return isDeed && holdsPhrase(words, 'move') ? { ...goal, values: [{ ...only, implied: true }] } : goal;
}

/** In "a new label, urgent", the value that was read as the label is its name. */
export function withKindAsField(_: Exploration, goal: SiteGoal): SiteGoal {
  const [only, ...others] = goal.values;
  const isName = goal.kind === 'create' && only && others.length === 0 && fitOf(only.field, goal.noun) === 'same';
  return isName && shapeOf(only.value) === 'text' && !saysAnyOf(goal.noun, ['comment'])
    ? { ...goal, values: [{ ...only, field: 'name' }] }
    : goal;
}

/** To take something off a list of the user's is never to delete it. */
export function withoutUnsaidDelete({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [, place] = /\boff (?:my|our) (.+)$/.exec(goal.unread.join(' ')) ?? [];
  return place && goal.verb === 'delete' && !holdsTerms(words, goal.verb) ? { ...goal, verb: 'remove', place } : goal;
}

/** What is to be kept, or is only to go for a while, is hidden and not deleted. */
export function withKeptAsHidden({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const said = Phrase.of(maskQuotes(words));
  const isKept = said.has('keep (it|them), for now, temporarily') && !saysAnyOf(maskQuotes(words), ['delete']);
  return isKept && goal.kind === 'act' && goal.verb === 'delete' ? { ...goal, verb: 'unpublish' } : goal;
}

/** Words that name the record once are not also its new name. With no other value, the verb is all that is asked. */
export function withoutOwnNameAsValue({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const isOwnName = ({ field, value }: Value): boolean =>
    NAMING.test(field) &&
    !holdsTerms(words, field) &&
    holdsTerms(value, goal.name) &&
    holdsTerms(`${goal.name} ${goal.noun}`, value) &&
    words.toLowerCase().split(goal.name.toLowerCase()).length === 2;
  const values = goal.values.filter((each) => !isOwnName(each));
  if (goal.kind !== 'change' || values.length === goal.values.length) return goal;
  return { ...goal, values, kind: values.length > 0 ? 'change' : 'act' };
}

/** To export a list is not to go to it: the user's own verb has to be one of going, unless they also say to go. */
export function withVisitAsDeed({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const isOwnVerb =
    goal.kind === 'go' && goal.verb !== '' && Phrase.of(words).startsWith(goal.verb.replace(/\W/g, ' '));
  return isOwnVerb && !Phrase.of(words).has(GOES) ? { ...goal, kind: 'act' } : goal;
}

/** To copy a record under a new name leaves its own name alone. */
export const withCopyAsDeed = (_: Exploration, goal: SiteGoal): SiteGoal =>
  goal.kind === 'change' && isSynonym('duplicate', goal.verb) ? { ...goal, kind: 'act' } : goal;

/** The order itself is no value of a new record. */
export const withoutVerbAsValue = (_: Exploration, goal: SiteGoal): SiteGoal =>
  goal.kind === 'create' ? { ...goal, values: goal.values.filter(({ value }) => value !== goal.verb) } : goal;

/** Where a field is to be emptied, a person who is named with no field is whose it was. */
export function withoutWhose({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const isWhose = ({ field, value }: Value): boolean =>
    /^\p{Lu}/u.test(value) && !holdsTerms(words, field) && !holdsPhrase(words, `to ${value}`);
  const empties = goal.kind === 'change' && goal.values.some(({ value }) => !value);
  return empties ? { ...goal, values: goal.values.filter((each) => !isWhose(each)) } : goal;
}

/** To unassign a record, with nobody named, is to empty that field. */
export const withUnassignAsChange = (_: Exploration, goal: SiteGoal): SiteGoal =>
  goal.verb === 'unassign' && goal.values.every(({ implied }) => implied)
    ? { ...goal, kind: 'change', verb: 'set', values: [{ field: 'assign', value: '' }] }
    : goal;

/** A reader may give "unpublished" as the verb that it undoes. */
export function withUndoingKept({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const said = wordsOf(maskQuotes(words));
  const says = (verb: string): boolean => said.some((word) => word.startsWith(verb));
  const isTurned = goal.kind === 'act' && !goal.many && goal.verb !== '' && says(`un${goal.verb}`) && !says(goal.verb);
  return isTurned ? { ...goal, verb: `un${goal.verb}` } : goal;
}

/** To move a record to the trash is the deed of that name, whatever verb was read. */
export function withTrashAsDeed({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [, verb = '', what = ''] =
    /\b(move|send|put) (.+) (?:to|in|into) (?:the )?(?:trash|bin)\W*$/i.exec(words) ?? [];
  // The request may have another order, for this record or for another.
  const isItsOrder =
    (goal.verb === verb.toLowerCase() || !holdsTerms(words, goal.verb)) && (!goal.name || holdsTerms(what, goal.name));
  const isBinned = what !== '' && /^(?:act|change)$/.test(goal.kind) && isItsOrder && !isNegated(maskQuotes(words));
  const values = goal.values.filter(({ value }) => !isSynonym('delete', value));
  return isBinned && values.length === 0
    ? { ...goal, kind: 'act', verb: 'trash', place: isSynonym('delete', goal.place) ? '' : goal.place, values }
    : goal;
}

/** A list of the user's that a button fills is named after that button: Watch and the watchlist. */
export function withListAsDeed({ goal: words }: Exploration, goal: SiteGoal): SiteGoal {
  const [, way, deed, ending = ''] =
    /\b(from|off|out of|to|on|onto) my (watch|star|favou?rite|bookmark)(s| ?list)\W*$/i.exec(maskQuotes(words)) ?? [];
  const isJoining =
    Phrase.of(words).has('add, put, remove, take, drop') &&
    goal.values.every(({ value, implied }) => implied ?? holdsTerms(`my ${deed}${ending}`, value));
  if (!way || !deed || !isJoining || goal.kind === 'create' || onlyReads(goal)) return goal;
  const besideList = (part: string): string => (holdsTerms(`my ${deed}${ending}`, part) ? '' : part);
  const verb = `${/^(?:to|on|onto)$/i.test(way) ? '' : 'un'}${deed.toLowerCase()}`;
  return { ...goal, kind: 'act', verb, noun: besideList(goal.noun), place: besideList(goal.place), values: [] };
}
