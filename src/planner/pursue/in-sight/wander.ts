import { siteOf } from '../../../core/site';
import { chooseByMeaning } from '../../page/choose';
import type { Expedition } from '../../widgets/expedition';
import { nameOf } from '../../page/names';
import { standsAlone } from '../../page/records';
import { lineage, type Part, roleOf, shownParts } from '../../page/tree';
import { click } from '../../widgets/act';

const MAX_HOPS = 3;
/** A section's name is only loosely like what it holds: "Security" and "change my password". */
const LOOSELY_RELATED = 0.22;
const LONGEST_NAME = 40;
/** Links that do something, where the rest only lead somewhere. */
const ACTS = /\b(?:(?:log|sign) ?(?:out|off)|delete|remove|cancel|unsubscribe|buy|pay|download|close|reset)\b/i;

function isSignpost(part: Part, url: string): boolean {
  const href = part.control?.locators.href;
  const staysOnSite = href !== undefined && URL.canParse(href, url) && siteOf(new URL(href, url).href) === siteOf(url);
  const name = nameOf(part);
  if (lineage(part).some(({ tag }) => tag === 'tr') && !standsAlone(part)) return false;
  return (staysOnSite || roleOf(part) === 'tab') && name !== '' && name.length <= LONGEST_NAME && !ACTS.test(name);
}

/**
 * Follows the site's own links towards a goal, one at a time, until `arrive` finds what it needs. The encoder offers the
 * three nearest in meaning, and a small model, where there is one, picks among them.
 */
export async function wander<Result>(
  trip: Expedition,
  words: string,
  arrive: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  const followed = new Set<string>();
  while (followed.size < MAX_HOPS) {
    const { url } = trip.page.index;
    const signposts = shownParts(trip.page).filter(
      (part) => part.control && isSignpost(part, url) && !followed.has(nameOf(part)),
    );
    const { chosen, nearest, likeness } = await chooseByMeaning(
      words,
      signposts,
      nameOf,
      url,
      trip.context,
      LOOSELY_RELATED,
    );
    const next = chosen[0] ?? nearest[0];
    if (!next || likeness < LOOSELY_RELATED) break;
    followed.add(nameOf(next));
    await click(trip, next);
    const result = await arrive();
    if (result) return result;
  }
  return undefined;
}
