import { UserError } from '../../../core/app/errors';
import { truncate } from '../../../lib/text';
import { wordsOf } from '../../../lib/words';
import { isTextField, shownWithin } from '../../page/controls';
import { describe, RANKING_WORD } from '../../page/description';
import { findRecords } from '../../page/find';
import { columnBoxesOf, contentOf, formsOf, isLongText, onlyShows, searchBoxOf } from '../../page/forms';
import { addressOf, dialogOf, frontOf, headingsOf, isInSideBar, isInSiteMenu } from '../../page/regions';
import { destroysUnasked, siblingsOf, titleOf } from '../../page/records';
import {
  fitOf,
  holdsTerms,
  isLookAlike,
  isProperName,
  isProse,
  leadingBoxOf,
  linkOfRow,
  mainRowsOf,
  nameOfLink,
  nameOfRow,
  openerOfRow,
  rowOf,
  type Sighting,
  sightingsOf,
  titleInTable,
  viewButtonOf,
} from '../../page/rows';
import { columnOf, isTableRow } from '../../page/tables';
import { again, hasOwnText, holds, isShown, type Page, type Part } from '../../page/tree';
import { click } from '../../widgets/act';
import { pagerOf } from '../../widgets/paging';
import { askWhich } from '../../widgets/which';
import { isNegated, namesIn, patternFor } from '../../words/literals';
import { ORDINAL } from '../../words/ordinals';
import { coverage, COVERS, holdsPhrase, termsOf } from '../../words/terms';
import { filterBy } from './filters';
import { backToList, endSearch, pagesOfList, searchFor, searchOnce, shorterQueries } from './lists';
import type { Pursuit } from './pursuit';
import { NAMES_THE_KIND, Survey } from './survey';
import { text } from './text';

/** Two words in common are too easily another record's. */
const RETOLD = { terms: 3, share: 0.75 };
/** A description in other words than the title's must be this like it, and this far ahead of the next. */
const PARAPHRASE = { likeness: 0.55, lead: 0.12, words: 0.5, wordsToDestroy: 0.65, mistyped: 0.8, byCell: 0.7 };
const RANKS = new RegExp(`^(?:${RANKING_WORD}|${ORDINAL})$`);
/** A list may cut a long title short. */
const WORDS_OF_A_TITLE = 8;
const OPEN_MS = 1500;
const YEAR = /\b\d{4}\b/g;

/** A record that was found: the page itself, a row of it, or a link to it. */
export interface Found {
  /** As the site has it. */
  title: string;
  /** Only a row that is the record's own, whose buttons act on it. */
  row?: Part;
  /** What opens it. Absent where the page is already its own. */
  opener?: Part;
}

/** One that is seen from another page than its own. */
interface Listed extends Found {
  opener: Part;
}

export interface Sought {
  name: string;
  noun: string;
  /** Nothing will be changed, so a row that only mentions the name will do, and twins need no question. */
  toRead?: boolean;
  /** It may be no record at all, so one that would need a question is passed over. */
  isOnlyIfSure?: boolean;
}

/** The heading or field by which the page shows that it is this record's own. A mention in its text is no proof. */
export function ownNameOn(page: Page, { name, noun }: Sought): string | undefined {
  const { searchParams } = new URL(page.index.url);
  // The heading of a search's results repeats what was sought.
  const isOfResults = ['q', 'query', 'search'].some((key) => holdsTerms(searchParams.get(key) ?? '', name));
  if (isOfResults || searchBoxOf(page)?.value) return undefined;
  const filled = formsOf(page)
    .filter((form) => !onlyShows(form))
    .flatMap(({ fields }) => fields)
    .filter((field) => isTextField(field) && !isLongText(field) && field.control?.role !== 'combobox')
    .map(contentOf);
  const fits = (title: string): boolean => {
    const fit = fitOf(title, name, `${noun} edit change`);
    return fit === 'same' || (fit === 'holds' && !isProperName(name));
  };
  return [...headingsOf(page), ...filled.slice(0, 2), filled.slice(0, 2).join(' ')].find(fits);
}

const linkBefore = (anchor: Part, row: Part): Part | undefined =>
  shownWithin(row).findLast(({ tag, text: words, order }) => tag === 'a' && words !== '' && order <= anchor.order);

function foundAt({ anchor, link, row, namesRow }: Sighting, isListOfKind: boolean, toRead = false): Listed {
  // One line of a list may link to several records.
  const isOneOfSeveral = link !== undefined && row?.tag === 'li' && !row.text.includes('\n') && !leadingBoxOf(row);
  const ownRow = namesRow || (isListOfKind && !isOneOfSeveral) || (toRead && !link) ? row : undefined;
  // A piece of news begins with who did it, and links to the record just before its title.
  const leading = isTableRow(ownRow) || isListOfKind ? undefined : ownRow && linkBefore(anchor, ownRow);
  // A name that is spread over a card has no place of its own in it.
  const heading = ownRow && !isTableRow(ownRow) ? titleOf(ownRow) : undefined;
  const own = heading && holds(anchor, heading) ? heading : anchor;
  const opener =
    (namesRow || !ownRow ? link : undefined) ??
    leading ??
    (ownRow && (linkOfRow(ownRow) ?? viewButtonOf(ownRow))) ??
    own;
  const title = nameOfLink(namesRow || !ownRow || leading ? (link ?? own) : (titleOf(ownRow) ?? anchor)).text;
  return { title: truncate(title.replace(/\s+/g, ' '), 120), row: ownRow, opener };
}

/** The records in sight that bear the name, or with `fit` 'holds', whose titles have all its words. */
function inSight(pursuit: Pursuit, sought: Sought, fit: Sighting['fit'], isListOfKind: boolean): Listed[] {
  const { page } = pursuit;
  // A name under Owner is an owner's, on a site that lists those, unless the user said which kind of record they mean.
  const isOfOtherList = ({ anchor, row }: Sighting): boolean => {
    const cell = isTableRow(row) ? row?.children.find((each) => holds(each, anchor)) : undefined;
    return cell !== undefined && !(isListOfKind && pursuit.said(sought.noun)) && pursuit.hasSectionFor(columnOf(cell));
  };
  const all = sightingsOf(page, sought.name, sought.noun).filter((sighting) => sighting.fit === fit);
  const own = all.filter(({ namesRow, row, link }) => !row || (namesRow && (link || !isProse(row))));
  const mentions = all.filter(
    (sighting) =>
      sighting.link !== undefined ||
      ((isListOfKind || sought.toRead) && sighting.row && !isProse(sighting.row) && !isOfOtherList(sighting)),
  );
  const found = (own.length > 0 ? own : mentions).map((sighting) => foundAt(sighting, isListOfKind, sought.toRead));
  const onceEach = found.filter((each) => !each.row || found.find(({ row }) => row === each.row) === each);
  const distinct = Map.groupBy(onceEach, ({ opener, row }) => addressOf(opener, page) ?? row ?? opener);
  const records = [...distinct.values()].flatMap((same) => same.find(({ row }) => row) ?? same.slice(0, 1));
  const rows = mainRowsOf(page, sought.noun);
  const listed = records.filter(({ row }) => row && rows.includes(row));
  return listed.length > 0 ? listed : records;
}

/** A row whose title may be the description in other words, and the page of the list that it stands on. */
interface Paraphrase extends Found {
  likeness: number;
  address: string;
  /** What the list had been searched for. */
  query?: string;
}

/** A title has each word of the name, give or take a slip of the keys on either side. */
const isMistyped = (name: string, title: string): boolean =>
  termsOf(name).every((term) => coverage([term], termsOf(title)) > 0) && /\p{L}{6}/u.test(name);

/** Two names of two words that differ in one are two things: a beef pie is no beef stew. */
const isSibling = (name: string, title: string): boolean =>
  [name, title].every((each) => termsOf(each).length === 2) && coverage(termsOf(name), termsOf(title)) <= COVERS.half;

/** A word may have a synonym, but a size or a number has none. */
function hasOtherCode(title: string, name: string): boolean {
  const [own = [], sought = []] = [title, name].map((each) => wordsOf(each).filter((word) => /\d/.test(word)));
  return own.length > 0 && sought.length > 0 && !sought.some((code) => own.includes(code));
}

async function paraphrasesHere(pursuit: Pursuit, { name, noun, toRead }: Sought): Promise<Paraphrase[]> {
  if (!toRead && /\p{Lu}\p{Ll}|\d/u.test(name)) return [];
  // The reader may take the description's last word for the kind of record.
  const whole = holdsPhrase(pursuit.exploration.goal, `${name} ${noun}`) ? `${name} ${noun}` : name;
  const needed = destroysUnasked(pursuit.goal.verb, []) ? PARAPHRASE.wordsToDestroy : PARAPHRASE.words;
  const shares = (title: string): boolean =>
    coverage(termsOf(name), termsOf(title)) >= needed ||
    (Boolean(toRead) && coverage(termsOf(title), termsOf(name)) >= PARAPHRASE.words);
  const rows = mainRowsOf(pursuit.page, noun)
    .filter((row) => toRead || !isProse(row))
    .map((row) => {
      const title = isTableRow(row) ? (titleInTable(row) ?? row) : nameOfRow(row);
      // "The invoice we sent Ada Byron" is told by what another of its cells says.
      const isByCell =
        Boolean(toRead) &&
        isTableRow(row) &&
        row.children.some((cell) => isProperName(cell.text) && holdsPhrase(name, cell.text));
      return { row, isByCell, opener: openerOfRow(row), title: truncate(title.text.replace(/\s+/g, ' '), 120) };
    })
    .filter(
      ({ title, isByCell }) =>
        isByCell || (shares(title) && (toRead || !isSibling(name, title)) && !hasOtherCode(title, name)),
    );
  const titles = rows.map(({ title }) => title);
  const likenesses = [await pursuit.likeness(name, titles), await pursuit.likeness(whole, titles)];
  // Two words of three in common say as much as a like meaning.
  const byWords = (title: string): number =>
    Math.max(
      isMistyped(name, title) ? PARAPHRASE.mistyped : 0,
      ...[name, whole].map((words) => (termsOf(words).length > 2 ? 0.9 * coverage(termsOf(words), termsOf(title)) : 0)),
    );
  const likenessOf = (title: string): number => Math.max(byWords(title), ...likenesses.map((each) => each(title)));
  return rows.map((row) => ({
    ...row,
    likeness: Math.max(likenessOf(row.title), row.isByCell ? PARAPHRASE.byCell : 0),
    address: pursuit.page.index.url,
    query: searchBoxOf(pursuit.page)?.value || undefined,
  }));
}

/** People retell a long title with a word or two of their own. */
function isRetold(title: string, name: string): boolean {
  const told = termsOf(name);
  const shared = told.filter((term) => termsOf(title).includes(term)).length;
  return shared >= RETOLD.terms && shared >= RETOLD.share * told.length;
}

/** The one that is clearly ahead on all the list's pages, with its page in front again. */
async function bestParaphrase(pursuit: Pursuit, sought: Sought, all: Paraphrase[]): Promise<Found | undefined> {
  const [best, next] = [...new Map(all.map((each) => [each.title, each])).values()].sort(
    (a, b) => b.likeness - a.likeness,
  );
  if (!best || best.likeness < PARAPHRASE.likeness || best.likeness - (next?.likeness ?? 0) < PARAPHRASE.lead)
    return undefined;
  const here = async (): Promise<Found | undefined> =>
    (await paraphrasesHere(pursuit, sought)).find(({ title }) => title === best.title);
  await backToList(pursuit, best.address);
  if (best.query !== undefined && !(await here())) await searchFor(pursuit, best.query);
  for await (const _ of pagesOfList(pursuit)) {
    const found = await here();
    if (!found) continue;
    if (!(sought.toRead && isRetold(found.title, sought.name))) pursuit.exploration.guess(found.title, sought.name);
    return found;
  }
  return undefined;
}

/** The rest of the request may tell rows apart that its name does not. */
function bestDescribed(rivals: Listed[], unread: string[]): Listed[] {
  const told = termsOf(unread.filter((run) => !isNegated(run)).join(' ')).filter((term) => term.length > 2);
  const hits = rivals.map(({ row, title }) => told.filter((term) => termsOf(row?.text ?? title).includes(term)).length);
  return rivals.filter((_, i) => hits[i] === Math.max(...hits));
}

/** The Ada of "Ada's Laptop". */
const ownerOf = (name: string, request: string): string | undefined =>
  new RegExp(String.raw`(\p{Lu}\p{L}+)['’]s ${patternFor(name).source}`, 'u').exec(request)?.[1];

/** One of several that fit, or a look-alike: the user says which. */
async function theOne(
  { exploration, goal }: Pursuit,
  all: Listed[],
  { name, toRead, isOnlyIfSure }: Sought,
  isSure: boolean,
): Promise<Found | undefined> {
  const isOthers = ({ title, opener }: Listed): boolean => [title, opener.text].some((own) => isLookAlike(own, name));
  const namesakes = all.filter((each) => !isOthers(each));
  // The reader may take the last word of a name for the kind of record.
  const rivals = bestDescribed(namesakes.length > 0 ? namesakes : all, [
    ...goal.unread,
    holdsPhrase(exploration.goal, `${name} ${goal.noun}`) ? goal.noun : '',
  ]);
  const [first] = rivals;
  if (!first) return undefined;
  const areRows = rivals.every(({ row }) => row);
  const isOneOfSeveral = areRows && new Set(rivals.map(({ title }) => title)).size > 1;
  if (toRead && isOneOfSeveral) exploration.guess(first.title, name);
  const owner = exploration.scope ? undefined : ownerOf(name, exploration.goal);
  const mayBeAnothers = owner !== undefined && first.row !== undefined && !holdsTerms(first.row.text, owner);
  if (toRead || (isSure && !mayBeAnothers && !isOthers(first) && (rivals.length === 1 || !areRows))) return first;
  if (isOnlyIfSure && rivals.every(({ title }) => fitOf(title, name) !== 'same')) return undefined;
  const chosen = await askWhich(
    exploration,
    rivals.map(({ opener }) => opener),
    name,
  );
  return rivals.find(({ opener }) => opener === chosen);
}

/** "The cheapest plan", "the newest draft". */
function ranked(page: Page, { name, noun }: Sought): Found | undefined {
  const { extreme, nth } = describe(`the ${name} ${noun}`);
  const [row] = (extreme ?? nth) ? findRecords(page, `the ${name} ${noun}`).parts.filter(isShown) : [];
  // In "first aid kit" the word ranks nothing.
  const rest = wordsOf(name).filter((word) => !RANKS.test(word));
  const isDescribed = row && (rest.length === 0 || holdsTerms(`${row.text} ${noun}`, rest.join(' ')));
  const opener = isDescribed ? (linkOfRow(row) ?? titleOf(row)) : undefined;
  return opener && { title: opener.text, row, opener };
}

/** Looks at this page, then uses its search box, then turns its pages. */
async function lookThrough(pursuit: Pursuit, sought: Sought, mayDig: boolean): Promise<Found | undefined> {
  const isListOfKind = sought.noun !== '' && (await pursuit.isAbout(sought.noun));
  const holding = (): Listed[] => inSight(pursuit, sought, 'holds', isListOfKind);
  const isTitled = ({ title }: Listed): boolean => holdsTerms(title, sought.name);
  // A search marks the word wherever it stands, and a title that has it counts for more.
  const same = (): Listed[] => {
    const all = inSight(pursuit, sought, 'same', isListOfKind);
    const own = all.filter((each) => isTitled(each) || isTableRow(each.row));
    return own.length < all.length && holding().some(isTitled) ? own : all;
  };
  const told = pursuit.goal.unread.filter((run) => !isNegated(run));
  const clues = [...namesIn(told), ...(told.join(' ').match(YEAR) ?? [])];
  // "The travel folder, the 2024 one" is not the one that is called just Travel.
  const fuller = (): Listed[] =>
    holding().filter(({ title }) => clues.some((clue) => fitOf(title, `${sought.name} ${clue}`) === 'same'));
  const settle = async (): Promise<Found | undefined> =>
    (await theOne(pursuit, fuller().length > 0 ? fuller() : same(), sought, true)) ??
    theOne(pursuit, holding(), sought, !isProperName(sought.name));

  // A namesake on the first page is not the one whose owner or number the request gives.
  const isWhole = !pagerOf(pursuit.page) && !pagerOf(pursuit.page, 'prev');
  const lacksClue = ({ row }: Listed): boolean =>
    row !== undefined && clues.length > 0 && !clues.some((clue) => holdsTerms(row.text, clue));
  const mayBeNamesake = !isWhole && searchBoxOf(pursuit.page) !== undefined && same().every(lacksClue);
  if (same().length > 0 && !mayBeNamesake) return settle();
  // A page that merely mentions the kind, and has a signpost to it, is not its list.
  if (!mayDig && same().length === 0 && !(isListOfKind && mainRowsOf(pursuit.page, sought.noun).length > 1))
    return undefined;
  const list = pursuit.page.index.url;
  if (isWhole && holding().length > 0) return settle();
  const byRank = ranked(pursuit.page, sought);
  if (byRank) return byRank;

  const [first] = mainRowsOf(pursuit.page, sought.noun);
  const isOfRecords = isListOfKind || isTableRow(first) || (first !== undefined && leadingBoxOf(first) !== undefined);
  const paraphrases: Paraphrase[] = [];
  if (await searchOnce(pursuit, sought.name)) {
    const title = pursuit.page.index.url === list ? undefined : ownNameOn(pursuit.page, sought);
    // A search with one result may go straight to its page.
    const hasJumped = title !== undefined && !holdsTerms(new URL(pursuit.page.index.url).search, sought.name);
    const found = (hasJumped ? undefined : await settle()) ?? (title ? { title } : undefined);
    // A search that misses a proper name is believed. One for a description may only have wanted other words.
    if (found || (isProperName(sought.name) && !isListOfKind)) return found;
    // A search for one word brings in what later pages, closed records and other sections hold.
    const isSiteWide = new URL(pursuit.page.index.url).pathname !== new URL(list).pathname;
    const mayHoldMore = isSiteWide || ((isOfRecords || list !== pursuit.start) && !isWhole);
    for (const word of mayHoldMore ? shorterQueries(sought.name) : []) {
      await searchOnce(pursuit, word);
      if (holding().length > 0) return settle();
      paraphrases.push(...(await paraphrasesHere(pursuit, sought)));
    }
    const byWord = await bestParaphrase(pursuit, sought, paraphrases);
    if (byWord) return byWord;
    await endSearch(pursuit, list);
    // A list of another kind is not read through, once its search has looked in all its columns.
    if (!isListOfKind && list !== pursuit.start && columnBoxesOf(pursuit.page).length < 2) return undefined;
  }
  // A feed of news on a start page is no list of records.
  if (!isOfRecords && list !== pursuit.start) return settle();
  let sawWords = false;
  for await (const _ of pagesOfList(pursuit)) {
    if (same().length > 0) return settle();
    sawWords ||= holding().length > 0;
    if (isOfRecords || sought.toRead) paraphrases.push(...(await paraphrasesHere(pursuit, sought)));
  }
  if (sawWords && holding().length === 0) await backToList(pursuit, list);
  if (sawWords) for await (const _ of pagesOfList(pursuit)) if (holding().length > 0) return settle();
  const byMeaning = await bestParaphrase(pursuit, sought, paraphrases);
  if (byMeaning || !(isListOfKind || list === pursuit.start)) return byMeaning;
  await backToList(pursuit, list);
  // Many lists leave out what is finished until they are asked for it.
  for (const state of ['closed', 'archived'])
    if (await filterBy(pursuit, state))
      return (await settle()) ?? bestParaphrase(pursuit, sought, await paraphrasesHere(pursuit, sought));
  return undefined;
}

/** Each record that may be the one, the likeliest first. The caller takes the first that has what the goal needs. */
export async function* recordsNamed(pursuit: Pursuit, sought: Sought, hops?: number): AsyncGenerator<Found> {
  const { values, about } = pursuit.goal;
  const topic = [sought.noun ? '' : sought.name, about, ...values.map(({ field }) => field)].join(' ');
  const survey = new Survey(pursuit, sought.noun, topic);
  let hasFound = false;
  for await (const _ of survey.pages(hops)) {
    const title = ownNameOn(pursuit.page, sought);
    // A kind that is only the reader's guess does not outrank the page that the user has open.
    const mayDig = survey.promise < NAMES_THE_KIND || (!survey.latest && !pursuit.said(sought.noun));
    const found = title ? { title } : await lookThrough(pursuit, sought, mayDig);
    hasFound ||= found !== undefined;
    if (found) yield found;
  }
  // A signpost that named the kind may have led away from the site's own search.
  if (hasFound || pursuit.searches.size > 0) return;
  await pursuit.returnTo(pursuit.start);
  const found = await lookThrough(pursuit, sought, true);
  if (found) yield found;
}

export function showsTitle(page: Page, title: string): boolean {
  // A side bar lists many a record on every page.
  const texts = frontOf(page).filter(
    (part) => isShown(part) && hasOwnText(part) && !(isInSiteMenu(part) && isInSideBar(part)),
  );
  const shown = [page.index.title, ...texts.map((part) => part.text), ...page.parts.map(contentOf)];
  return holdsTerms(shown.join(' '), wordsOf(title.replace(/^.*\//s, '')).slice(0, WORDS_OF_A_TITLE).join(' '));
}

/** Opens a record's own page or dialog. Resolves with whether what opened shows that it is that record's. */
export async function openRecord(
  pursuit: Pursuit,
  { opener, title, row = opener && rowOf(opener) }: Found,
): Promise<boolean> {
  const { exploration } = pursuit;
  pursuit.otherRows = row ? siblingsOf(row) : [];
  if (!opener) return true;
  const before = exploration.page;
  const part = again(before, opener);
  if (!part) throw new UserError(text.lostRow({ name: title }), 'not-found');
  await click(exploration, part);
  const isOpen = (page: Page): boolean =>
    page.index.url.replace(/#$/, '') !== before.index.url.replace(/#$/, '') ||
    dialogOf(page) !== undefined ||
    page.parts.some((each) => each.text !== '' && exploration.isNew(each));
  if (await exploration.until((page) => isOpen(page) && showsTitle(page, title), OPEN_MS)) return true;
  // A row that is only selected has the list's own buttons for its page, as long as no other is.
  const now = row && again(exploration.page, row);
  const selected = now?.parent?.children.filter(({ attributes }) => attributes['aria-selected'] === 'true') ?? [];
  return selected.length === 1 && selected[0] === now;
}

/** Comes back to a record's row. A list that is searched or paged by script has forgotten both, once it has been left. */
export async function backToRow(pursuit: Pursuit, list: string, found: Found): Promise<Found> {
  const { exploration, goal } = pursuit;
  const twinOf = (part: Part, among = exploration.page.parts): Part | undefined => {
    const same = again(exploration.page, part);
    // A row that has been unfolded says more than it did.
    return same && (same.text === part.text || same.text.startsWith(`${part.text}\n`)) && isShown(same)
      ? same
      : among.find((other) => other.tag === part.tag && other.text === part.text && other.box);
  };
  const sought = found.row ?? found.opener;
  if (!sought) return found;
  await pursuit.returnTo(list);
  if (!twinOf(sought)) await searchFor(pursuit, holdsTerms(found.title, goal.name) ? goal.name : found.title);
  if (!twinOf(sought)) await endSearch(pursuit, list);
  for await (const _ of pagesOfList(pursuit)) if (twinOf(sought)) break;
  const row = found.row && twinOf(found.row);
  if (found.row && !row) throw new UserError(text.lostRow({ name: found.title }), 'not-found');
  return { ...found, row, opener: found.opener && (twinOf(found.opener, row && shownWithin(row)) ?? found.opener) };
}
