import type { SiteGoal } from '../../../core/pages/site-goal';
import type { TextChange } from '../../../core/pages/text-change';
import { truncate } from '../../../lib/text';
import { TAKES_OFF } from '../../lexicons/synonyms';
import { isList, isTextField } from '../../page/controls';
import { contentOf, formsOf, isLongText, isOneText, labelOfField } from '../../page/forms';
import { authorsName } from '../../page/names';
import { headingsOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { again, isShown, type Part } from '../../page/tree';
import { telling } from '../../read/model/record-phrase';
import { editText } from '../../widgets/act';
import { uncover } from '../../widgets/reveal';
import { namesIn } from '../../words/literals';
import { maskQuotes } from '../../words/quotes';
import { coverage, holdsPhrase, termsOf } from '../../words/terms';
import { send } from './fill-in';
import type { Pursuit } from './pursuit';
import { rewriteLine } from './rewrite-line';
import { text } from './text';
import { headingAmong, IS_A_PIECE, IS_A_PLACE, swapIn, textChangeFor } from './text-change';

const REPLACES_WORDS = /\b(?:change|replace|correct|fix|swap)\b/i;
const EVERYWHERE = /\b(?:everywhere|throughout|all|every)\b/i;

/** A small model reads changes to a text worst of all, so the text itself is asked which words can be meant. */
function readingsOf({ goal, exploration, page }: Pursuit, about: string, whole: string): SiteGoal[] {
  const asEdit = { ...goal, kind: 'edit' as const, about, values: [] };
  // In "Ada's room is 12", Ada is whose it is, and stays.
  if (/^\D+$/.test(goal.old) && /\d/.test(goal.new) && holdsPhrase(exploration.goal, `${goal.old}'s`))
    return [{ ...asEdit, kind: 'change', old: '', values: [{ field: goal.old, value: goal.new }] }];
  // "Put a lock on it" names a thing, and gives no words to write.
  if (goal.new && goal.new === goal.about) return [];
  const [only, ...others] = goal.values;
  const swap = swapIn(whole, exploration.goal, `${goal.name} ${page.index.title}`);
  const isOneValue = only && others.length === 0 && !only.implied && goal.kind !== 'edit';
  const given = [...goal.values.map(({ value }) => value), goal.old ? '' : goal.new];
  const [figure, ...figures] = new Set(given.filter((value) => /^\d/.test(value)));
  const [owner, ...owners] = [
    ...goal.values.map(({ value }) => value).filter((value) => value !== figure),
    ...new Set([...namesIn(goal.unread), ...goal.unread.flatMap((run) => /^(\p{L}+)['’]s\b/u.exec(run)?.[1] ?? [])]),
  ];
  const hasOneOwner = owner !== undefined && owners.length === 0;
  // Where the reader names no part for new words, or takes one from them, the rest of the request may name a heading.
  const isAdrift =
    goal.kind === 'edit' && !goal.old && goal.new && (!about || IS_A_PIECE.test(about) || holdsTerms(goal.new, about));
  const spare = [holdsTerms(exploration.goal, goal.noun) ? goal.noun : '', ...goal.unread].join(' ');
  const heading = isAdrift && headingAmong(whole, spare);
  // What the reader left unread may say which part is meant.
  const told = goal.unread.map((run) => telling(run.replace(REPLACES_WORDS, ''))).filter(Boolean);
  // An order to change words is never met by adding some, whichever of them the reader found.
  const onlyReplaces =
    goal.kind === 'edit' &&
    !goal.old &&
    REPLACES_WORDS.test(goal.verb) &&
    REPLACES_WORDS.test(maskQuotes(exploration.goal).replace(goal.new, ''));
  if (onlyReplaces && goal.new)
    return [
      ...(swap ? [{ ...asEdit, ...swap }] : []),
      ...[about, ...told].map((field) => ({ ...goal, kind: 'change' as const, values: [{ field, value: goal.new }] })),
    ];
  return [
    ...(heading ? [{ ...goal, about: heading }] : []),
    { ...goal, about },
    ...(isAdrift ? [{ ...goal, about: '' }] : []),
    ...(goal.old && goal.new ? told.map((part) => ({ ...goal, about: part })) : []),
    ...(figure && figures.length === 0 && hasOneOwner ? [{ ...asEdit, about: owner, new: figure }] : []),
    ...(swap && (goal.kind === 'change' || goal.old) ? [{ ...asEdit, ...swap, about: only?.field ?? about }] : []),
    // The record that was sought may be a line of the text in which it was found.
    ...(isOneValue && goal.name && formsOf(page).some(isOneText) && !holdsTerms(headingsOf(page).join(' '), goal.name)
      ? [{ ...goal, values: [{ ...only, field: goal.name }] }]
      : []),
    ...(isOneValue && TAKES_OFF.test(goal.verb) ? [{ ...asEdit, old: only.value }] : []),
    ...(isOneValue && IS_A_PLACE.test(only.field) ? [{ ...asEdit, about: only.field, new: only.value }] : []),
  ];
}

/** `values` are what the page should show once it is saved. */
async function editAndSend(pursuit: Pursuit, field: Part, change: TextChange, values: string[]): Promise<true> {
  const boxes = pursuit.goal.values.filter(({ implied, field: name }) => implied && pursuit.said(name));
  pursuit.exploration.doubts.push(...boxes.map(({ field: words }) => text.notSet({ words })));
  pursuit.exploration.beginWriting(values);
  await editText(pursuit.exploration, field, change.find, change.replace);
  await send(pursuit, field);
  return true;
}

/** Changes a part of a text in the form in front, and keeps the rest. Resolves with whether a field held that part. */
export async function editInText(pursuit: Pursuit): Promise<boolean> {
  const { exploration, goal } = pursuit;
  const isNamed = (field: Part): boolean =>
    coverage(termsOf(labelOfField(field)), termsOf(`${goal.about} ${exploration.goal}`)) === 1;
  // An empty box on a record's page is for a new comment. In an editor it is the text that is yet to be written.
  const isEditor = headingsOf(exploration.page).some((heading) => /^(?:editing|creating)\b/i.test(heading));
  const isItsText = (field: Part): boolean =>
    isEditor && formsOf(exploration.page).some(({ fields: [first] }) => first === field);
  const fields = formsOf(exploration.page)
    .flatMap((form) => form.fields)
    .filter(
      (field) => (isShown(field) || (isLongText(field) && isNamed(field))) && isTextField(field) && !isList(field),
    )
    .filter((field) =>
      isLongText(field)
        ? contentOf(field).trim() !== '' || isNamed(field) || isItsText(field)
        : goal.old !== '' && goal.new !== '',
    )
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)) || contentOf(b).length - contentOf(a).length);
  for (const each of fields) {
    // It may be on another tab of its form.
    const field = isShown(each) ? each : await uncover(exploration, each);
    if (!field) continue;
    // "The description" names the field, and no part of its text.
    const label = termsOf(`${labelOfField(field)} ${authorsName(field)} ${goal.name} ${goal.noun} text body content`);
    const about = coverage(termsOf(goal.about), [...label, 'end']) === 1 ? '' : goal.about;
    const whole = await exploration.wholeTextOf(field);
    const [meant, change] =
      readingsOf(pursuit, about, whole)
        .map((each) => [each, textChangeFor(whole, each, EVERYWHERE.test(exploration.goal))] as const)
        .find(([, found]) => found) ?? [];
    if (!meant || !change) continue;
    return editAndSend(pursuit, field, change, [meant.new || meant.values[0]?.value || ''].filter(Boolean));
  }
  const long = fields
    .map((field) => again(exploration.page, field) ?? field)
    .find((field) => isShown(field) && isLongText(field));
  const rewritten =
    long && (goal.name || goal.isHere) && (await rewriteLine(pursuit, await exploration.wholeTextOf(long)));
  if (rewritten) return editAndSend(pursuit, long, rewritten, []);
  if (goal.kind === 'edit' && long) pursuit.miss(text.notInText({ words: truncate(goal.old || goal.about, 80) }));
  return false;
}
