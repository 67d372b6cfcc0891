import type { CommandSet } from '../../../core/actions/command';
import { type Extraction, MAX_EXTRACTED_PAGES } from '../../../core/knowledge/extraction';
import { step, type Step } from '../../../core/actions/step';
import { countOf, NUMBER_WORDS } from '../../../lib/numbers';
import { rule } from '../../../planner/words/phrases';
import { unquote } from '../../../planner/words/quotes';

const PAGE = '(?:(?:this|the|the current|current|the whole|that) )?(?:web ?)?(?:page|article|post|tab|site|document)';
const FORMAT = '(?:an? )?(?:csv|json|excel|spreadsheet)(?: (?:file|format|sheet|spreadsheet|export))?';
const ADDRESSES = '(?:the |their |its )?(?:links?|urls?|(?:image|picture|photo)s?(?: (?:links|urls|addresses))?)';
const ROW_PAGE = String.raw`(?:(?:each|every) (?:\S+?['’]s (?:own )?|linked |details? )(?:details? )?page|the (?:own )?page of (?:each|every) \S+|(?:their|the) (?:own|details?) pages)`;
/** A condition on the rows, or another place, is more than code can promise to honour. */
const SAYS_MORE =
  /\b(?:not|no|without|except|but|if|unless|where|that|which|whose|under|over|above|below|than|sorted|to|into|as|pages?|tabs?)\b|\?|:\/\//i;
/** Something that is on the page, as opposed to "a list of rivers", which a model would write. */
const ON_THE_PAGE = /^(?:the|this|these|those|all|every)\b/i;
/** "All the invoices" are more than the first page of them. "All links" are this page's. */
const ALL_RECORDS = new RegExp(`^(?:(?:all|every) (?!${ADDRESSES}$)|the (?:whole|entire|full) )`, 'i');
const A_TABLE = /^(?:the |this |that )?(?:\S+ ){0,3}(?:table|grid)$/i;

type Read = Partial<Extraction> & { hasFormat?: boolean };
type Reading = Read & { what: string };

/** What may follow the thing to extract, in any order. */
const ENDINGS: [string, (groups: (string | undefined)[]) => Read][] = [
  [`(?:as|to|into|in) (?:${FORMAT})`, () => ({ hasFormat: true })],
  ['(?:as|to|into) (?:a )?table', () => ({})],
  [
    String.raw`(?:from|across|on|over|for) (?:(all(?: the| of the)?|every|each)|(?:all |the first |the (next) )?(\d{1,4}|${NUMBER_WORDS.join('|')})) pages?`,
    ([all, next, count = '']) => ({ pages: all ? MAX_EXTRACTED_PAGES : countOf(count) + (next ? 1 : 0) }),
  ],
  [
    `(?:with|including) (${ADDRESSES}(?: and ${ADDRESSES})?)`,
    ([kinds = '']) => ({
      ...(/(?:^|and )(?:the |their |its )?(?:link|url)/i.test(kinds) && { links: true }),
      ...(/image|picture|photo/i.test(kinds) && { images: true }),
    }),
  ],
  [`(?:from|on|in) ${ROW_PAGE}`, () => ({ fromRowPages: '' })],
  [`(?:from|on|in|of) ${PAGE}|here`, () => ({})],
];
const endings = ENDINGS.map(([pattern, read]) => ({ pattern: new RegExp(`(?:^|,? )(?:${pattern})$`, 'iu'), read }));

function readWords(words: string): Reading {
  const found: Read = {};
  let rest = words.replace(/\s+/g, ' ');
  for (let before = ''; before !== rest;) {
    before = rest;
    for (const { pattern, read } of endings) {
      const match = pattern.exec(rest);
      if (match) Object.assign(found, read(match.slice(1)));
      rest = rest.slice(0, match?.index);
    }
  }
  if (found.fromRowPages === undefined) return { ...found, what: rest };
  const [, what = '', labels = rest] = /^(.+?),? (?:with|plus) (.+)$/i.exec(rest) ?? [];
  return { ...found, what, fromRowPages: labels };
}

function extraction(words: string, isMeant: (read: Reading) => boolean = () => true): Step | undefined {
  const read = readWords(words);
  const { what, hasFormat, ...rest } = read;
  const isWholePage = !what || new RegExp(`^(?:${PAGE}|this|it)$`, 'i').test(what);
  if (rest.fromRowPages === '' || SAYS_MORE.test(`${isWholePage ? '' : what} ${rest.fromRowPages ?? ''}`))
    return undefined;
  const isAll = hasFormat && ALL_RECORDS.test(what) && !/\b(?:page|here)\b/i.test(words);
  const input = { ...(!isWholePage && { what }), ...(isAll && { pages: MAX_EXTRACTED_PAGES }), ...rest };
  return isMeant(read) ? step('extractData', input) : undefined;
}

const ASKS_FOR =
  "(?:get|grab|copy|collect|pull|fetch|dump|put|turn|convert|give|show|send)(?: me)?|i (?:want|need|would like)|i['’]d like|can i (?:get|have)";

export default {
  order: 16,
  clause: [
    rule('/results(?: (.+))?', ([name]) => step('showResults', { name: unquote(name) })),
    rule('(?:extract|scrape)(?: (.+))?', ([words]) => extraction(words)),
    rule('(?:export|download|save) (.+)', ([words]) =>
      extraction(words, ({ what, hasFormat }) => hasFormat === true || A_TABLE.test(what)),
    ),
    rule('(?:get|grab|copy|collect|pull) (.+)', ([words]) =>
      extraction(
        words,
        ({ what, fromRowPages }) => fromRowPages !== undefined || /^(?:the |this )?(?:\S+ )?table$/i.test(what),
      ),
    ),
    rule(`(?:${ASKS_FOR}) (.+)`, ([words]) =>
      extraction(words, ({ what, hasFormat }) => hasFormat === true && ON_THE_PAGE.test(what)),
    ),
    rule(`(?:${ASKS_FOR}|make(?: me)?|create|export|download) ${FORMAT} (?:of|from|with|out of) (.+)`, ([words]) =>
      extraction(words, ({ what }) => ON_THE_PAGE.test(what)),
    ),
  ],
} satisfies CommandSet;
