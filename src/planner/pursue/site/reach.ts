import { headingsOf } from '../../page/regions';
import { holdsTerms, mainRowsOf, sightingsOf } from '../../page/rows';
import { holdsPhrase } from '../../words/terms';
import { openRecord, recordsNamed, type Sought } from './find-record';
import { filterBy, searchFor } from './lists';
import { namesKind, type Pursuit } from './pursuit';
import { NAMES_THE_KIND, Survey } from './survey';

/** A signpost this like the noun is the site's word for that section. */
const SAME_SECTION = 0.5;

/** Opens a record's own page. Resolves with its title there. */
export async function goToRecord(pursuit: Pursuit, sought: Sought, hops?: number): Promise<string | undefined> {
  for await (const found of recordsNamed(pursuit, sought, hops))
    if (await openRecord(pursuit, found)) return found.title;
  return undefined;
}

/** Goes to the section for a kind of record. Resolves with whether there is one. */
export async function goToSection(pursuit: Pursuit, noun: string): Promise<boolean> {
  const survey = new Survey(pursuit, noun);
  for await (const _ of survey.pages()) {
    const { latest, promise } = survey;
    if (latest && latest.score >= NAMES_THE_KIND) return true;
    const isNamedSo = headingsOf(pursuit.page)
      .slice(0, 2)
      .some((heading) => namesKind(heading, noun));
    const isLikeIt =
      promise < NAMES_THE_KIND && ((latest && latest.likeness >= SAME_SECTION) || (await pursuit.isAbout(noun)));
    if ((isNamedSo && (promise < NAMES_THE_KIND || mainRowsOf(pursuit.page, noun).length > 1)) || isLikeIt) return true;
  }
  return false;
}

/** The list of the goal's kind of record, or failing that the page where the task began. */
export async function goToList(pursuit: Pursuit): Promise<void> {
  const start = pursuit.page.index.url;
  if (pursuit.goal.noun && !(await goToSection(pursuit, pursuit.goal.noun))) await pursuit.returnTo(start);
}

export const hasResults = ({ page, goal }: Pursuit, query: string): boolean =>
  mainRowsOf(page, goal.noun).some((row) => holdsTerms(row.text, query) && !holdsPhrase(row.text, 'no')) ||
  sightingsOf(page, query, '').length > 0;

/** Narrows the right list with its filter, or else with its search box. Resolves with the words that it went by. */
export async function search(pursuit: Pursuit): Promise<string | undefined> {
  const { name, noun } = pursuit.goal;
  const survey = new Survey(pursuit, noun);
  for await (const _ of survey.pages()) {
    const isItsList =
      (survey.latest?.score ?? 0) >= NAMES_THE_KIND ||
      headingsOf(pursuit.page).some((heading) => namesKind(heading, noun));
    if (!isItsList && survey.promise >= NAMES_THE_KIND) continue;
    // With no name, the noun says it all: "teapots" is a query, and "late invoices" a list and perhaps its filter.
    const query = name || (isItsList ? noun.split(' ').slice(0, -1).join(' ') : noun);
    if (query && (await filterBy(pursuit, query))) return query;
    if (!name && isItsList && !mainRowsOf(pursuit.page, noun).some((row) => holdsTerms(row.text, query))) return noun;
    // The noun may be the reader's guess, which is nothing to search for.
    if (!name && !pursuit.said(query)) return undefined;
    if (!(await searchFor(pursuit, query))) continue;
    // Many sites match letter for letter, so that "teapots" misses a teapot.
    const singular = query.replace(/(?<=\p{Ll}{3})(?<!s)s$/u, '');
    if (singular !== query && !hasResults(pursuit, query)) await searchFor(pursuit, singular);
    return query;
  }
  return undefined;
}
