import { UserError } from '../../../core/app/errors';
import { escapeMarkdown } from '../../../lib/markdown';
import { truncate } from '../../../lib/text';
import { isSameKind, synonymsOf } from '../../lexicons/synonyms';
import { isButton, isSecret, shownWithin } from '../../page/controls';
import { kindOfPage } from '../../page/glance';
import { isRowNoun } from '../../page/records';
import { addressOf, headingsOf, isInSiteMenu, isPressable } from '../../page/regions';
import {
  boxOf,
  describeRow,
  holdsTerms,
  isProperName,
  linkOfRow,
  mainRowsOf,
  offersToCreate,
  sightingsOf,
} from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import { isHeaderRow, isTableRow } from '../../page/tables';
import { hasOwnText, innermost, isShown, lineage, type Part, subtree } from '../../page/tree';
import { labelledValues } from '../../page/values';
import { namesIn } from '../../words/literals';
import { coverage, termsOf } from '../../words/terms';
import { rowsToTake } from './rows-to-take';
import { openRecord, recordsNamed } from './find-record';
import { searchFor } from './lists';
import { Pursuit } from './pursuit';
import { goToList, goToSection } from './reach';
import { text } from './text';
import {
  type Answer,
  answerFrom,
  type Line,
  linesHere,
  linesOfAllTabs,
  LONGEST_LINE,
  shownInFront,
} from './answer-lines';
import { withoutOtherRows } from './verbs';

const MOST_RECORDS_READ = 2;
const MOST_RESULTS_READ = 3;
const HOPS = 7;
const LEVELS_TO_A_LABEL = 4;
const SHARE_OF_A_NAME = 0.5;
const SAME_LABEL = 0.8;
const COUNTS = /^(?:count|number|how many|total number)(?: of .*)?$/i;
const SUPERLATIVE = /\b(?:most|least|\p{Ll}{3,}est)\b/u;

const CONTACTS: [label: string, shape: RegExp, asks: RegExp][] = [
  ['email', /@/, /\be-?mail\b/i],
  ['phone', /\d{3}/, /\b(?:tele)?phone number\b|\bnumber\b.*\b(?:call|ring|phone)\b|^(?:\S+ )?phone\b/i],
];

function labelled(parts: Part[], label: string): Answer | undefined {
  const own = label.replace(/ (?:number|address)$/i, '');
  const open = parts.filter((part) => !isSecret(part));
  const best = (own ? [own, ...synonymsOf(own)] : [])
    .flatMap((each) => labelledValues(open, each))
    .find(({ value, score }) => /[\p{L}\d]/u.test(value) && score >= SAME_LABEL);
  return best && best.value.length <= LONGEST_LINE ? { words: best.value } : undefined;
}

const contactAsked = ({ goal }: Pursuit): (typeof CONTACTS)[number] | undefined =>
  CONTACTS.find(([, , asks]) => asks.test(`${goal.about} ${goal.unread.join(' ')}`));

/** The links to other records whose label the request has: the customer of a booking. Any person has a way to be reached. */
function relatedLinks(pursuit: Pursuit): Part[] {
  const { page, goal } = pursuit;
  const labelBefore = (link: Part): string => {
    const line = lineage(link)
      .slice(0, LEVELS_TO_A_LABEL)
      .filter(({ text: words }) => words === link.text);
    const siblings = line.at(-1)?.parent?.children ?? [];
    return siblings[siblings.findIndex((part) => line.includes(part)) - 1]?.text ?? '';
  };
  const links = withoutOtherRows(pursuit, shownInFront(page)).filter(
    (link) =>
      addressOf(link, page) &&
      !isInSiteMenu(link) &&
      !holdsTerms(link.text, goal.name) &&
      /^\p{L}+:?$/u.test(labelBefore(link)),
  );
  const named = links.filter(
    (link) => pursuit.said(labelBefore(link)) && !holdsTerms(`${labelBefore(link)} name`, goal.about),
  );
  const people =
    contactAsked(pursuit) && /\bwho/i.test(pursuit.exploration.goal)
      ? links.filter(({ text: name }) => isProperName(name))
      : [];
  return named.length > 0 ? named.slice(0, 1) : people.slice(0, MOST_RECORDS_READ);
}

/** What is asked of the record in front, or of one that it links to. */
async function onItsPage(pursuit: Pursuit): Promise<Answer | undefined> {
  const { exploration, goal, page } = pursuit;
  // The entries of a menu stand side by side as a label and its value do.
  const signposts = [...signpostsOf(page).keys()].filter((link) => holdsTerms(link.text, goal.about));
  const isOfAMenu = (part: Part): boolean => signposts.some((link) => link.text === part.text);
  const own = labelled(
    withoutOtherRows(pursuit, shownInFront(page)).filter((part) => !isOfAMenu(part)),
    goal.about,
  );
  const others = pursuit.otherRows;
  for (const { text: title } of goal.about && !own ? relatedLinks(pursuit) : []) {
    const opener = relatedLinks(pursuit).find((link) => link.text === title);
    const there =
      opener && (await openRecord(pursuit, { title, opener })) && labelled(shownInFront(exploration.page), goal.about);
    if (there) return { ...there, quotation: `${title}: ${there.words}` };
    await pursuit.returnTo(page.index.url);
    pursuit.otherRows = others;
  }
  return own;
}

/** What a row shows once its own button unfolds it. */
const foldedLinesOf = (row: Part): string[] =>
  shownWithin(row).some(isButton)
    ? subtree(row).flatMap((part) =>
        !isShown(part) && hasOwnText(part) && !lineage(part).some(isPressable) ? part.text : [],
      )
    : [];

/** Of a quoted row, the cell that holds the answer, with its column's name. */
const cellOf = (answer?: Answer): string | undefined =>
  answer?.quotation?.split('; ').find((each) => each.endsWith(`: ${answer.words}`));

async function fromRecord(pursuit: Pursuit): Promise<Answer | undefined> {
  const { name, noun, about } = pursuit.goal;
  let read = 0;
  for await (const found of recordsNamed(pursuit, { name, noun, toRead: true }, HOPS)) {
    const { row } = found;
    const inRow = row && labelled(shownWithin(row), about);
    if (inRow && !holdsTerms(name, inRow.words))
      return { ...inRow, quotation: truncate(describeRow(row), LONGEST_LINE) };
    const isResult = !holdsTerms(found.title, name) && !isTableRow(row);
    if (isResult) return undefined;
    const rowLines = row ? [describeRow(row), ...foldedLinesOf(row)] : [];
    const onPage = (await openRecord(pursuit, found)) && (await onItsPage(pursuit));
    if (onPage && !holdsTerms(name, onPage.words)) return onPage;
    const answer = await answerFrom(pursuit, await linesOfAllTabs(pursuit, rowLines));
    // A record's page has many a name and figure, and a small model takes one though none is labelled as what was asked.
    const quoted = answer?.quotation;
    const cell = quoted?.includes('; ') ? cellOf(answer) : undefined;
    const isOfItsName = quoted && [...rowLines, ...headingsOf(pursuit.page)].some((line) => holdsTerms(line, quoted));
    if (quoted && (cell ?? isOfItsName) && coverage(termsOf(about), termsOf(cell ?? quoted)) === 0)
      pursuit.exploration.doubts.push(text.unlabelled({ words: about }));
    // "The about page" may be read as any page at all.
    if (answer && holdsTerms(noun, name)) pursuit.exploration.guess(found.title, name);
    if (!answer && about) pursuit.miss(text.notShown({ name: found.title, words: about }));
    if (answer || ++read === MOST_RECORDS_READ) return answer;
  }
  return undefined;
}

/** What is asked of a record that an answer only names: "the town of her firm" of the firm, or a way to reach anybody. */
function factBeyond(pursuit: Pursuit, column: string, answer: string): string | undefined {
  const { goal, exploration } = pursuit;
  const [contact, shape] = contactAsked(pursuit) ?? [];
  if (contact) return shape?.test(answer) ? undefined : contact;
  const rest = goal.about.split(' ').filter((word) => !holdsTerms(`${column} name`, word));
  const isName = /^\p{Lu}\D+$/u.test(answer) && holdsTerms(exploration.goal, column) && holdsTerms(goal.about, column);
  return isName && rest.length > 0 ? rest.join(' ') : undefined;
}

/** The answer may lie with a record that this one names in a column. */
async function fromRecordOrBeyond(pursuit: Pursuit): Promise<Answer | undefined> {
  const { exploration, goal } = pursuit;
  const answer = await fromRecord(pursuit);
  const [column = ''] = cellOf(answer)?.split(':') ?? [];
  const about = answer && column && factBeyond(pursuit, column, answer.words);
  if (!about) return answer;
  exploration.doubts.length = 0;
  await pursuit.returnTo(pursuit.start);
  const other = new Pursuit(exploration, { ...goal, name: answer.words, noun: column, about });
  await goToList(other);
  const further = await fromRecord(other);
  if (further && further.words !== answer.words) return further;
  exploration.doubts.push(text.unlabelled({ words: goal.about }));
  return answer;
}

const fromSettings = async (pursuit: Pursuit): Promise<Answer | undefined> =>
  (await goToSection(pursuit, 'settings')) ? answerFrom(pursuit, await linesOfAllTabs(pursuit, [])) : undefined;

/** The addresses of a search's results: the links that stand by the words that were sought. */
function resultsFor({ page, goal, exploration }: Pursuit, query: string): string[] {
  const isResult = (part: Part): boolean =>
    addressOf(part, page) !== undefined &&
    part.text !== '' &&
    !offersToCreate(part) &&
    !isInSiteMenu(part) &&
    !lineage(part).some(isHeaderRow);
  const hits = innermost(
    page.parts.filter((part) => exploration.isNew(part) && !isInSiteMenu(part) && holdsTerms(part.text, query)),
  );
  const isInForm = (part: Part): boolean => lineage(part).some(({ tag }) => tag === 'form');
  const near = (part: Part): Part | undefined => lineage(part).slice(0, 4).flatMap(shownWithin).find(isResult);
  const links = [
    ...hits.filter((part) => !isInForm(part) && !/^h\d$|^p$/.test(part.tag) && !offersToCreate(part)).map(near),
    ...mainRowsOf(page, goal.noun).filter(boxOf).map(linkOfRow),
  ];
  return [...new Set(links.flatMap((link) => (link && addressOf(link, page)) ?? []))];
}

/** The subject is no record's name, but the site's search may find it inside some. `declined` has been read in vain. */
async function fromSearch(pursuit: Pursuit, query: string, declined: string): Promise<Answer | undefined> {
  const { name } = pursuit.goal;
  if (!query || !(await searchFor(pursuit, query))) return undefined;
  const lines: Line[] = [];
  for (const address of resultsFor(pursuit, query).slice(0, MOST_RESULTS_READ)) {
    await pursuit.exploration.goTo(address);
    pursuit.notePlace();
    // A page that never names somebody tells nothing of them.
    if (/^\p{Lu}/u.test(name) && coverage(termsOf(name), termsOf(pursuit.page.parts[0]?.text ?? '')) === 0) continue;
    lines.push(...linesHere(pursuit).filter(({ words }) => !declined.includes(words)));
  }
  return answerFrom(pursuit, lines, true);
}

/** The page's prose, read as for any question about a page. */
async function fromThisPage({ exploration, goal }: Pursuit): Promise<Answer | undefined> {
  const { context } = exploration;
  const finding = await context.services.knowledge.lookUp(exploration.goal, await context.tab(), context);
  if (!('words' in finding)) return undefined;
  if (!('isSure' in finding && finding.isSure))
    exploration.doubts.push(text.unlabelled({ words: goal.about || exploration.goal }));
  return { words: finding.words, quotation: finding.citations.map((citation) => citation.text).join(' ') };
}

/** The page speaks of the subject, and does not link to a page of its own for it. */
function isSpokenOfHere({ page, goal }: Pursuit): boolean {
  const isMentioned = coverage(termsOf(goal.name), termsOf(page.parts[0]?.text ?? '')) >= SHARE_OF_A_NAME;
  return isMentioned && sightingsOf(page, goal.name, goal.noun).every(({ link, row }) => !link && !isTableRow(row));
}

/** The text in front comes first, unless the question is for the site's lists or for the fields of a form. */
function isAboutThisPage(pursuit: Pursuit): boolean {
  const { page, goal } = pursuit;
  const kind = kindOfPage(page);
  const isOfAList = pursuit.said(goal.noun) && pursuit.hasSectionFor(goal.noun);
  if (kind === 'list' || (isOfAList && COUNTS.test(goal.about))) return false;
  if (!goal.name) return kind !== 'form' && (goal.isHere || !isOfAList);
  return goal.isHere || holdsTerms(goal.name, page.index.title) || isSpokenOfHere(pursuit);
}

async function counted(pursuit: Pursuit): Promise<Answer | undefined> {
  const { name, noun } = pursuit.goal;
  await goToList(pursuit);
  const { identities } = await rowsToTake(pursuit);
  // "How many boxes of paper" asks for a figure of the one row, where the rows are no boxes.
  // With nothing to pick rows by, all the rows of another kind are no count of this one.
  const isOfOneOrAll = !name || identities.length === 1;
  if (isOfOneOrAll && pursuit.said(noun) && !isRowNoun(noun) && !(await pursuit.isAbout(noun))) return undefined;
  if (!name && !pursuit.said(noun))
    pursuit.exploration.guess(headingsOf(pursuit.page)[0] ?? noun, pursuit.exploration.goal);
  const unused = namesIn([pursuit.exploration.goal]).find((each) =>
    pursuit.goal.unread.some((run) => run.includes(each)),
  );
  if (unused) pursuit.exploration.doubts.push(text.notCounted({ words: unused }));
  const names = identities.map((identity) => identity.split('\n')[0]);
  return identities.length > 0
    ? { words: String(identities.length), quotation: truncate(names.join(', '), LONGEST_LINE) }
    : undefined;
}

/** "Which supplier has the longest lead time?" names no record, and is computed over the list. That writes its own reply. */
async function computed(pursuit: Pursuit): Promise<string | undefined> {
  const { exploration, goal } = pursuit;
  const { context } = exploration;
  const [, noun = ''] = /^(?:which|what) (?:of (?:the|our|my) )?(\p{L}+)/iu.exec(exploration.goal) ?? [];
  if (!SUPERLATIVE.test(`${goal.name} ${goal.about}`) || !pursuit.hasSectionFor(noun || goal.noun)) return undefined;
  await goToList(new Pursuit(exploration, { ...goal, noun: noun || goal.noun }));
  const outcome = await context.services.extractor.answer(exploration.goal, pursuit.page.index.tabId, context);
  if (!outcome) return void (await pursuit.returnTo(pursuit.start));
  if (outcome.doubt) exploration.doubts.push(outcome.doubt);
  return outcome.evidence ?? outcome.doubt;
}

/** Finds an answer a few clicks away, and says where it stands. */
export async function ask(pursuit: Pursuit): Promise<string> {
  const { exploration, goal } = pursuit;
  const start = exploration.page.index.url;
  const subject = goal.name || (pursuit.said(goal.noun) ? goal.noun : goal.about);
  const fact = goal.about.split(' ').find((word) => pursuit.said(word) && !pursuit.hasSectionFor(goal.noun)) ?? '';
  pursuit.notePlace();
  const byTable = await computed(pursuit);
  if (byTable) return byTable;
  const isHere = isAboutThisPage(pursuit);
  const declined = isHere && kindOfPage(exploration.page) !== 'form' ? (exploration.page.parts[0]?.text ?? '') : '';
  const ways = [
    () => (isHere ? fromThisPage(pursuit) : undefined),
    () => (COUNTS.test(goal.about) ? counted(pursuit) : undefined),
    () => (goal.name ? fromRecordOrBeyond(pursuit) : answerFrom(pursuit, linesHere(pursuit))),
    () => (goal.name || !isSameKind('settings', goal.noun) ? undefined : fromSettings(pursuit)),
    () => fromSearch(pursuit, subject, declined),
    // A text may give the fact and never name the subject in the user's words.
    () => fromSearch(pursuit, fact === subject ? '' : fact, declined),
    () => (isHere ? undefined : fromThisPage(pursuit)),
  ];
  const asksWho = /^who\b/i.test(exploration.goal);
  const [, shape] = (!asksWho && contactAsked(pursuit)) || [];
  for (const way of ways) {
    const answer = await way();
    if (answer && shape?.test(answer.words) !== false) {
      if (asksWho && holdsTerms(answer.words, goal.name))
        exploration.doubts.push(text.unlabelled({ words: goal.about }));
      if (answer.address && answer.address !== exploration.page.index.url) await exploration.goTo(answer.address);
      const place = text.foundOn({
        page: truncate(headingsOf(exploration.page)[0] || exploration.page.index.title, 60),
      });
      const quotation =
        answer.quotation && answer.quotation !== answer.words ? `> ${escapeMarkdown(answer.quotation)}` : '';
      exploration.context.say(
        [`**${escapeMarkdown(exploration.read(answer.words))}**`, quotation].filter(Boolean).join('\n\n'),
      );
      return place;
    }
    await pursuit.returnTo(start);
  }
  throw new UserError(pursuit.failure(subject).message, 'not-found');
}
