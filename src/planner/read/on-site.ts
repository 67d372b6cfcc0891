import { onlyReads, type SiteGoal } from '../../core/pages/site-goal';
import { isApp } from '../page/app';
import { kindOfPage } from '../page/glance';
import { holdsTerms, sightingsOf } from '../page/rows';
import { isTableRow } from '../page/tables';
import { standingClauses } from './fixed/clauses';
import { doing, exploring, type Goal } from './goal';
import { isQuestion } from './model/choices';
import { answering, type Request } from './request';

/** A question is taken around the site only where it may be about that: else it is for the page's text, or the model. */
async function isAboutTheSite({ name, noun }: SiteGoal, request: Request): Promise<boolean> {
  const page = await request.page();
  if (!page) return false;
  const isListed = [name, noun].some(
    (words) =>
      words &&
      holdsTerms(request.words, words) &&
      sightingsOf(page, words, '').some(
        ({ row, link, fit }) => fit === 'same' && link && (isTableRow(row) || words === noun),
      ),
  );
  return isListed || isApp(page);
}

/** A question that was read as a search, but names no kind of record and stands over no list, is about the page in front. */
async function asksOfThePage({ kind, noun }: SiteGoal, request: Request): Promise<boolean> {
  const page = kind === 'search' && isQuestion(request) && !holdsTerms(request.words, noun) && (await request.page());
  return page ? kindOfPage(page) !== 'list' : false;
}

/** A goal that was read for the site, unless the words only talk of it, or ask what the site need not know. */
export async function goalOnSite(given: SiteGoal, request: Request): Promise<Goal> {
  const { words, clauses } = request;
  const read: SiteGoal = (await asksOfThePage(given, request)) ? { ...given, kind: 'ask', isHere: true } : given;
  if (read.kind === 'ask' && !(await isAboutTheSite(read, request))) return doing(answering(words, request));
  const stances = standingClauses(clauses).map(({ stance }) => stance);
  const opening = clauses[0]?.words;
  const opensAsTalk =
    opening?.startsWith(`${request.scene.lexicon.sentence.remark}, my`) && !opening.has('(i|we) (need|want), an? new');
  const isOnlyTalk =
    opensAsTalk &&
    stances.every(
      (stance) =>
        stance === 'hearsay' || (stance === 'remark' && read.kind === 'create' && !holdsTerms(words, read.verb)),
    );
  if (!isOnlyTalk) return { on: 'site', words, read };
  const isTold = read.values.some(({ implied }) => !implied) && !onlyReads(read);
  return isTold ? { on: 'unsure', options: [[exploring(words, read)]] } : doing(answering(words, request));
}
