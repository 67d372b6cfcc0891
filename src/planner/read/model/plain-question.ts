import { isApp, isArticle } from '../../page/app';
import { isInSiteMenu } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { isTableRow } from '../../page/tables';
import { lineage, type Part } from '../../page/tree';
import { Phrase } from '../../words/phrase';
import type { Request } from '../request';
import { isQuestion, namesOtherSite, saysTab } from './choices';
import { isEveryday, type Offer } from './offers';

const LONGEST_NAME = 60;

/** A question that names no tab, no feature and none of the site's lists or records can only be answered. */
export async function isPlainQuestion(request: Request, offers: Offer[]): Promise<boolean> {
  const { words, clauses, scene } = request;
  const isOnlyAsked = isQuestion(request) && clauses.at(-1)?.stance === 'question';
  if (!isOnlyAsked || saysTab(request) || !offers.every(isEveryday)) return false;
  const mayBeOfATab = namesOtherSite(request) || Phrase.of(words).has(scene.lexicon.sets.open);
  const page = mayBeOfATab ? undefined : await request.page();
  const leadsToRecords = (part: Part): boolean =>
    part.tag === 'a' &&
    part.text.length <= LONGEST_NAME &&
    holdsTerms(words, part.text) &&
    (isInSiteMenu(part) || lineage(part).some(isTableRow));
  // An article links many a word, in its boxes and tables too.
  return page !== undefined && !isApp(page) && (isArticle(page) || !page.parts.some(leadsToRecords));
}
