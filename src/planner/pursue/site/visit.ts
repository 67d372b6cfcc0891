import { UserError } from '../../../core/app/errors';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { isSameKind } from '../../lexicons/synonyms';
import { kindOfPage } from '../../page/glance';
import { headingsOf } from '../../page/regions';
import { holdsTerms, mainRowsOf } from '../../page/rows';
import { signpostsOf, WORDS_FOR_A_SECTION } from '../../page/signposts';
import { isTableRow } from '../../page/tables';
import type { Page } from '../../page/tree';
import { filterBy, narrow } from './filters';
import { namesKind, Pursuit } from './pursuit';
import { goDeeper, goToNamesake, goToRecord, goToSection, openOnlyResult, search } from './reach';
import { text } from './text';

const sectionCalled = (page: Page, words: string): string | undefined =>
  [...signpostsOf(page).values()].find(
    ({ name, address }) => !address?.includes('?') && holdsTerms(name, words) && holdsTerms(words, name),
  )?.name;

const isCalled = (page: Page, noun: string): boolean =>
  [...headingsOf(page), page.index.url].some((words) => namesKind(words, noun));

/** A record of the very name is better than a section with only a like one. */
async function goToSectionOrNamesake(pursuit: Pursuit, noun: string): Promise<boolean> {
  const hasSection = await goToSection(pursuit, noun);
  const section = pursuit.page.index.url;
  const isItsOwn = isCalled(pursuit.page, noun) || headingsOf(pursuit.page).some((name) => isSameKind(noun, name));
  if ((hasSection && isItsOwn) || !pursuit.said(noun) || pursuit.hasSectionFor(noun)) return hasSection;
  await pursuit.returnTo(pursuit.start);
  if ((await goToNamesake(pursuit, noun)) && kindOfPage(pursuit.page) !== 'form') return true;
  await pursuit.returnTo(section);
  return hasSection;
}

const instead = ({ exploration, goal }: Pursuit, change: Partial<SiteGoal>): Promise<string | undefined> =>
  visit(new Pursuit(exploration, { ...goal, ...change }));

async function showResults(pursuit: Pursuit): Promise<string | undefined> {
  const { exploration, goal } = pursuit;
  const { name, noun } = goal;
  const section = name && sectionCalled(exploration.page, `${name} ${noun}`);
  if (section) return instead(pursuit, { kind: 'go', name: '', noun: section });
  const narrowed = await search(pursuit);
  if (!narrowed) throw pursuit.failure(name || noun);
  const { words, isFound, count } = narrowed;
  if (!isFound) throw new UserError(text.noResults({ words }), 'nothing-found');
  if (count) return text.rowsFit({ words, count });
  const opened = await openOnlyResult(pursuit);
  if (opened) return text.arrived({ page: opened });
  if (name || exploration.taken.length > 0) return text.searched({ words });
  // With nothing to look for and nothing done, the page is no evidence.
  if (goal.unread.length === 0) return undefined;
  throw new UserError(text.noFilter({ words: truncate(goal.unread.join(', '), 80) }), 'nothing-found');
}

async function arrive(pursuit: Pursuit): Promise<string | undefined> {
  const { exploration, goal } = pursuit;
  const { name, noun } = goal;
  const isSection = !name || holdsTerms(`${noun} ${WORDS_FOR_A_SECTION}`, name);
  // "The leads" are those of this list that its filter calls so, on a site with no section for them.
  if (isSection && !pursuit.hasSectionFor(noun) && pursuit.said(noun) && (await filterBy(pursuit, noun)))
    return text.searched({ words: noun });
  // Or those that the rows in front are called, where the list is of a wider kind.
  const isOfRows = isSection && pursuit.said(noun) && !pursuit.hasSectionFor(noun) && !(await pursuit.isAbout(noun));
  if (
    isOfRows &&
    mainRowsOf(exploration.page, '').filter((row) => isTableRow(row) && holdsTerms(row.text, noun)).length > 1
  )
    return instead(pursuit, { kind: 'search', name: noun, noun: '' });
  const isSort = /^\p{Ll}+[^su]s$/u.test(name) && !pursuit.said(noun) && !pursuit.hasSectionFor(name);
  if (isSort && (await narrow(pursuit, name)) === '') return text.searched({ words: name });
  const hasArrived = isSection
    ? !noun || (await goToSectionOrNamesake(pursuit, noun))
    : await goToRecord(pursuit, { name, noun, toRead: true });
  if (!hasArrived) throw pursuit.failure(name || noun);
  await goDeeper(pursuit, `${name} ${headingsOf(exploration.page).join(' ')}`);
  const [heading = ''] = headingsOf(exploration.page);
  if (isSection && pursuit.said(noun) && !isCalled(exploration.page, noun)) exploration.guess(heading, noun);
  return text.arrived({ page: truncate(heading || exploration.page.index.title, 80) });
}

/** Meets a goal that only opens or looks for something. Resolves with the evidence, where there is any. */
export const visit = (pursuit: Pursuit): Promise<string | undefined> =>
  pursuit.goal.kind === 'search' ? showResults(pursuit) : arrive(pursuit);
