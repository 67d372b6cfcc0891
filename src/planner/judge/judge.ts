import type { SiteGoal } from '../../core/pages/site-goal';
import { catalogue, truncate } from '../../lib/text';
import { wordsOf } from '../../lib/words';
import { isSameKind, saysAnyOf } from '../lexicons/synonyms';
import { contentOf, formsOf, isLongText } from '../page/forms';
import { isRowNoun } from '../page/records';
import { holdsTerms } from '../page/rows';
import { allSaidBy, hasOwnText, type Page, shownParts } from '../page/tree';
import type { Exploration, Writing } from '../widgets/exploration';
import { LITERAL, namesIn } from '../words/literals';
import { coverage, termsOf } from '../words/terms';

const text = catalogue('judge', {
  shows: 'The page now shows {values}.',
  leftOut: 'the request also names “{words}”, which the record does not show.',
  notDone: 'the request also says “{words}”, and no step did that.',
  notKept: 'the editor came back without “{words}”.',
  otherKind: 'the form that was sent does not speak of “{words}”.',
  notShown: 'the request also has “{words}”, which this page does not show.',
  gone: '“{name}” is no longer listed.',
});

/** "And push it live": a verb, the record, and what it is to become. */
const FURTHER_ORDER = /(?:^|\b(?:and|then) )(?!keep|leave)\p{Ll}+ (?:it|them) (\p{Ll}{4,})$/u;

/** Words that hang on a name or a value of the goal, and say where it goes. */
const DESTINATION = /^(?:to|into|under) (.+?)(?: (?:and|then|but|so)\b.*)?$/;

/** What the request names beyond its goal, and the record as it was written does not show. */
function unseenIn({ unread }: SiteGoal, shown: string): string | undefined {
  const terms = termsOf(shown);
  const isUnseen = (words = ''): boolean => termsOf(words).length > 0 && coverage(termsOf(words), terms) === 0;
  return (
    namesIn(unread).find((name) => !holdsTerms(shown, name)) ??
    unread.map((run) => DESTINATION.exec(run)?.[1]).find(isUnseen)
  );
}

/** What a field holds proves nothing until the page has been loaded again, since the task typed it there itself. */
function readBack(page: Page, { values, pageId }: Writing, goal?: SiteGoal): string | undefined {
  const loaded = page.index.pageId === pageId ? [] : formsOf(page).flatMap(({ fields }) => fields.map(contentOf));
  const shown = [
    ...shownParts(page)
      .filter(hasOwnText)
      .map((part) => part.text),
    ...loaded,
  ].join(' ');
  if (values.length === 0)
    return goal?.kind === 'act' && goal.name && !goal.many && !holdsTerms(shown, goal.name)
      ? text.gone({ name: goal.name })
      : undefined;
  const quoted = values.map((value) => `“${truncate(value, 40)}”`).join(', ');
  return values.every((value) => holdsTerms(shown, value)) ? text.shows({ values: quoted }) : undefined;
}

const isEditorAgain = (page: Page, { pageId, url }: Writing): boolean =>
  page.index.pageId !== pageId && page.index.url === url && formsOf(page).some(({ fields }) => fields.some(isLongText));

/** A form takes a name for any kind of record, so the user's own word for the kind has to stand somewhere on its page. */
function isOfAnotherKind({ goal: words }: Exploration, { kind, noun }: SiteGoal, { shown, url }: Writing): boolean {
  if (kind !== 'create' || !holdsTerms(words, noun) || isRowNoun(noun)) return false;
  const place = `${shown} ${url}`;
  return !saysAnyOf(place, wordsOf(noun)) && !wordsOf(place).some((word) => isSameKind(noun, word));
}

/** A visit or a search does nothing with an address, a figure or a quotation that it was not for. */
export function judgeVisit({ page, doubts }: Exploration, { unread }: SiteGoal): void {
  const shown = `${allSaidBy(page)} ${page.index.url}`;
  const unused = unread.flatMap((run) => run.match(LITERAL) ?? []).find((words) => !holdsTerms(shown, words));
  if (unused) doubts.push(text.notShown({ words: truncate(unused, 60) }));
}

/**
 * The evidence that a write met its goal: the site took it, by its own word or by a request's status, and what is read
 * back from the page. A refusal never comes this far, since the step that met it has failed.
 */
export function judgeWrite(exploration: Exploration, goal?: SiteGoal): string | undefined {
  const { writing } = exploration;
  if (!writing?.evidence || goal?.unsent) return undefined;
  const unseen = goal && unseenIn(goal, `${writing.shown} ${exploration.page.parts[0]?.text}`);
  if (unseen) exploration.doubts.push(text.leftOut({ words: unseen }));
  if (goal && isOfAnotherKind(exploration, goal, writing))
    exploration.doubts.push(text.otherKind({ words: goal.noun }));
  const undone = goal?.unread.find((run) => {
    const [, object] = FURTHER_ORDER.exec(run) ?? [];
    const [before = '', after = ''] = exploration.goal.split(run);
    const isJoined = /\b(?:and|then)\b/.test(`${before.slice(-' then '.length)}${run}`);
    // By itself it may be the very order that the reader put in its own words.
    const isFurther = (isJoined || goal.values.some(({ implied }) => !implied)) && !/^ [^\s,.;]/.test(after);
    return (
      object !== undefined && isFurther && !holdsTerms(run, goal.verb) && !holdsTerms(writing.values.join(' '), object)
    );
  });
  if (undone) exploration.doubts.push(text.notDone({ words: undone }));
  const shown = readBack(exploration.page, writing, goal);
  const dropped = writing.unlisted.find((value) => !readBack(exploration.page, { ...writing, values: [value] }));
  if (dropped) exploration.doubts.push(text.leftOut({ words: dropped }));
  const [words] = writing.values;
  if (goal?.kind === 'edit' && words && !shown && isEditorAgain(exploration.page, writing))
    exploration.doubts.push(text.notKept({ words: truncate(words, 40) }));
  return [writing.evidence, shown].filter(Boolean).join(' ');
}
