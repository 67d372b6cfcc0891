import { wordsOf } from '../../../lib/words';
import { saysAnyOf } from '../../lexicons/synonyms';
import { isButton, isExpanded } from '../../page/controls';
import { formsOf } from '../../page/forms';
import { NAMING } from '../../page/names';
import { destroysUnasked } from '../../page/records';
import { addressOf, frontOf, isInSiteMenu, labelOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { doesMoreThanLink } from '../../page/signposts';
import { isShown, type Part, roleOf, subtree } from '../../page/tree';
import { click } from '../../widgets/act';
import { uncover } from '../../widgets/reveal';
import { coverage, isFiller, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';
import { controlsOf, throughMenus } from './verbs';

const MOST_TRIED = 4;
const SETTINGS = 2;
const ITS_OWN_DEED = 5;
const BY_ITS_ADDRESS = 1.5;
const OPEN_MS = 1000;
/** "Move to another list" and "Move to…" have yet to ask where. */
const LEAVES_A_CHOICE = /\banother\b|(?:…|\.\.\.)$/i;

/** Two addresses of one record begin alike and have its number, and no other: /accounts/show/3 and /accounts/edit/3. */
function sharesNumber(address: string | undefined, here: string): boolean {
  const [to, from] = [address ?? 'about:blank', here].map((each) => {
    const steps = new URL(each).pathname.split('/');
    return [steps[1], ...steps.filter((step) => /^\d+$/.test(step))];
  });
  return to !== undefined && to.length > 1 && to.join() === from?.join();
}

/** How likely a control is to open the record's editor. `words` are the request's verb and fields. */
function promiseOf(part: Part, words: string[], pursuit: Pursuit): number {
  const { goal, page } = pursuit;
  const { kind, verb, unread } = goal;
  // The reader's word for the kind may be a guess, where the address has the site's own.
  const own = wordsOf(new URL(page.index.url).pathname).findLast((word) => !/\d/.test(word));
  const noun = pursuit.said(goal.noun) ? goal.noun : `${goal.noun} ${own ?? ''}`;
  const label = labelOf(part);
  if (isButton(part) && isExpanded(part)) return 0;
  // "In her notes" names a tab of the record's page.
  if (roleOf(part) === 'tab' && isExpanded(part) === false && holdsTerms(unread.join(' '), label)) return 3.5;
  if ((part.control?.form?.submits && !saysAnyOf(label, ['edit'])) || destroysUnasked(label, [])) return 0;
  const isRenaming = goal.values.length === 1 && goal.values.every(({ field }) => NAMING.test(field));
  if (isRenaming && /^rename\b/i.test(label)) return ITS_OWN_DEED;
  // A wiki renames a page by moving it.
  if (isRenaming && /^move(?: page)?$/i.test(label) && addressOf(part, page) && !part.attributes['data-method'])
    return SETTINGS / 2;
  const namesField = words.some((word) => holdsTerms(label, word));
  const isPlain =
    coverage(
      termsOf(label),
      termsOf(`edit change modify pencil this page record details ${noun} ${words.join(' ')}`),
    ) === 1;
  const isBeside = words.some((word) => holdsTerms((part.parent?.text ?? '').slice(0, 80), word));
  const isOfThisRecord = sharesNumber(addressOf(part, page), page.index.url);
  if (saysAnyOf(label, ['edit']) && !isPlain) return isOfThisRecord ? BY_ITS_ADDRESS : 0;
  if (saysAnyOf(label, ['edit']))
    return 3 + Number(namesField) + Number(isBeside) / 2 + Number(/this|page/i.test(label)) / 4;
  // Move opens the form that asks where to.
  if ((kind === 'act' || verb === 'move') && isPlain && holdsTerms(label, verb)) return ITS_OWN_DEED;
  if (isInSiteMenu(part)) return 0;
  if (verb === 'move' && wordsOf(label)[0] === verb && isOfThisRecord && !doesMoreThanLink(part)) return BY_ITS_ADDRESS;
  if (kind === 'act' && wordsOf(label)[0] === verb && LEAVES_A_CHOICE.test(label)) return 3;
  // Assign opens the form for an assignee.
  const [deed = '', ...more] = wordsOf(label).filter((word) => !isFiller(word));
  if (
    roleOf(part) === 'menuitem' &&
    deed &&
    more.length === 0 &&
    words.some((word) => word !== deed && word.startsWith(deed))
  )
    return 4;
  if (/^(?:settings|properties|configure|manage)$/i.test(label)) return SETTINGS;
  if (!namesField || !isPlain) return 0;
  return roleOf(part) === 'tab' || !part.attributes.href ? 2.5 : 0.5;
}

/**
 * Opens each editor of the record in turn: Edit, the control beside a field, Settings. The caller stops at the one that
 * has what it needs, and any other is walked back from.
 */
export async function* editorsOf(pursuit: Pursuit, words: string[], row?: Part): AsyncGenerator<Part> {
  const { exploration } = pursuit;
  const home = exploration.page.index.url;
  const pool = (): Part[] =>
    row ? exploration.page.parts.filter(({ key }) => key === row.key).flatMap(subtree) : frontOf(exploration.page);
  const ranked = (): Part[] =>
    controlsOf(pursuit, pool(), row)
      .map((part) => ({ part, promise: promiseOf(part, words, pursuit) - Number(!isShown(part)) / 4 }))
      .filter(({ promise }) => promise > 0)
      .sort((a, b) => b.promise - a.promise)
      .map(({ part }) => part);
  const count = Math.min(ranked().length, row ? 1 : MOST_TRIED);
  const inMenu = (entries: Part[]): Part | undefined =>
    entries
      .filter((part) => promiseOf(part, words, pursuit) >= SETTINGS)
      .sort((a, b) => promiseOf(b, words, pursuit) - promiseOf(a, words, pursuit))[0];
  // A row's menu has no other editor than its button does.
  const last = row && count > 0 ? count - 1 : count;
  for (let tried = 0; tried <= last; tried++) {
    const known = ranked()[tried];
    const opener =
      tried === count
        ? await throughMenus(pursuit, controlsOf(pursuit, pool(), row), inMenu)
        : known && (isShown(known) ? known : await uncover(exploration, known));
    if (!opener) continue;
    const leaves = addressOf(opener, exploration.page) !== undefined;
    await click(exploration, opener);
    await exploration.until((page) => formsOf(page).some((form) => pursuit.hasJustOpened(form)), leaves ? 0 : OPEN_MS);
    yield opener;
    // An editor that opened in place has hidden its own button, so the page is loaded afresh.
    const isInPlace = exploration.page.index.url === home && ranked().length < count;
    await (isInPlace ? exploration.goTo(home) : pursuit.returnTo(home));
  }
}
