import { saysAnyOf } from '../lexicons/synonyms';
import { kindOfPage } from './glance';
import { headingsOf, isPressable, labelOf } from './regions';
import { mainRowsOf } from './rows';
import { hasPlacesToGo, signpostsOf } from './signposts';
import { isHeaderRow } from './tables';
import { isShown, lineage, type Page, type Part, subtree } from './tree';

const CHARACTERS_OF_AN_ARTICLE = 3000;
export const SECTIONS_OF_AN_APP = 3;
const OF_THE_SIGNED_IN = /^(?:dashboard|admin(?:istration)?|profile)$|\b(?:settings|preferences)$/i;

const offersSignIn = (page: Page): boolean =>
  page.parts.some(
    (part) =>
      /^(?:log|sign) ?in$/i.test(part.text) && isShown(part) && isPressable(part) && !lineage(part).some(isHeaderRow),
  );

const offersSignOut = (page: Page): boolean =>
  page.parts.some(
    ({ text, attributes, children }) =>
      children.length < 3 &&
      /^(?:log|sign) ?(?:out|off)$|\blog_?out\b/i.test(
        text.length < 20 ? text || (attributes.title ?? '') : (attributes.href ?? ''),
      ),
  );

const managesItsRow = (part: Part): boolean =>
  isPressable(part) &&
  (/^(?:true|menu)$/.test(part.attributes['aria-haspopup'] ?? '') ||
    /^more (?:actions|options)$/i.test(labelOf(part)) ||
    (labelOf(part).length < 20 && saysAnyOf(labelOf(part), ['edit', 'delete'])));

/**
 * Whether the site holds the user's own records. Such an app offers to sign them out, but often from a menu that is not
 * drawn until it is opened: then it is known by rows that can be managed, or by a dashboard or settings.
 */
export function isApp(page: Page): boolean {
  if (offersSignIn(page)) return false;
  if (offersSignOut(page)) return true;
  const sections = [...signpostsOf(page).values()];
  const rows = mainRowsOf(page, '');
  const areManaged = rows.length > 1 && rows.every((row) => subtree(row).some(managesItsRow));
  const isOwn = [...sections.map(({ name }) => name), ...headingsOf(page).slice(0, 2)].some((name) =>
    OF_THE_SIGNED_IN.test(name),
  );
  return sections.length >= SECTIONS_OF_AN_APP && (areManaged || (isOwn && kindOfPage(page) !== 'text'));
}

/** An app with sections to look through. Any other page is worked by the controls in sight. */
export const hasRecordsToFind = (page: Page): boolean => hasPlacesToGo(page) && isApp(page);

/** A long text to be read, on a site that holds none of the user's records. */
export const isArticle = (page: Page): boolean =>
  page.parts.reduce((sum, { tag, text }) => sum + (tag === 'p' ? text.length : 0), 0) >= CHARACTERS_OF_AN_ARTICLE &&
  !isApp(page);
