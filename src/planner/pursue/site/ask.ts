import { z } from 'zod';
import { UserError } from '../../../core/app/errors';
import { escapeMarkdown } from '../../../lib/markdown';
import { withoutCardNumbers } from '../../../lib/secrets';
import { truncate } from '../../../lib/text';
import { isSecret, isToggle, isOn, shownWithin } from '../../page/controls';
import { contentOf, formsOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { addressOf, dialogOf, headingsOf, isInSiteMenu } from '../../page/regions';
import { boxOf, describeRow, holdsTerms, linkOfRow, mainRowsOf, offersToCreate } from '../../page/rows';
import { hasOwnText, innermost, lineage, type Page, type Part } from '../../page/tree';
import { labelledValues } from '../../page/values';
import { namesIn } from '../../words/literals';
import { coverage, termsOf } from '../../words/terms';
import { rowsToTake } from './each';
import { openRecord, recordsNamed } from './find-record';
import { searchFor } from './lists';
import { Pursuit } from './pursuit';
import { goToList } from './reach';
import { text } from './text';

const LINES_SHOWN = 5;
const LONGEST_LINE = 220;
const LONGEST_CAPTION = 30;
const MOST_RECORDS_READ = 2;
const MOST_RESULTS_READ = 3;
const HOPS = 7;
const BEARS_ON_IT = 0.3;
const SAME_LABEL = 0.8;
/** A line that asks the same is the nearest of all, and no answer. */
const ASKS_TOO = /^[^.!:]*\?(?: #\d+)?$/;
const COUNTS = /^(?:count|number|how many|total number)(?: of .*)?$/i;

const CONTACTS: [label: string, shape: RegExp, asks: RegExp][] = [
  ['email', /@/, /\be-?mail\b/i],
  ['phone', /\d{3}/, /\b(?:tele)?phone number\b|\bnumber\b.*\b(?:call|ring|phone)\b|^(?:\S+ )?phone\b/i],
];

export interface Answer {
  words: string;
  /** What the page says, where that is more than the answer. */
  quotation?: string;
  address?: string;
}

const SYSTEM =
  'Answer the question from the lines alone, by copying a few of their words. Reply with JSON: {"answer":"…"}. If the lines do not say, the answer is "".';
const asking = (lines: string[], question: string): string =>
  `${lines.map((line) => `- ${line}`).join('\n')}\nQuestion: ${question}`;
const EXAMPLES = [
  [['Bins go out on Tuesday.', 'Keys: ask Mo'], 'who has the keys?', 'Mo'],
  [['Bins go out on Tuesday.'], 'when does the pool open?', ''],
].flatMap(([lines, question, answer]) => [
  { role: 'user' as const, content: asking(lines as string[], question as string) },
  { role: 'assistant' as const, content: JSON.stringify({ answer }) },
]);

/** What the page in front says, a line for each row, field and block of text. */
function linesOf(page: Page): string[] {
  const shown = shownWithin(dialogOf(page) ?? page.parts[0]!).filter((part) => !isInSiteMenu(part));
  const blockOf = (part: Part): Part =>
    lineage(part).find(({ tag }) => tag === 'tr') ?? lineage(part).find(({ inline }) => !inline) ?? part;
  const blocks = [...new Set(shown.filter(hasOwnText).map(blockOf))];
  const fields = formsOf(page).flatMap((form) =>
    form.fields.filter((field) => !isSecret(field) && (contentOf(field) || isToggle(field))),
  );
  // A side panel sets each value under its caption.
  const isShort = (block?: Part): boolean =>
    block !== undefined && block.tag !== 'tr' && block.text.length <= LONGEST_CAPTION;
  const captioned = blocks.flatMap((block, i) =>
    isShort(block) && isShort(blocks[i + 1]) && /^\p{Lu}[\p{L} ]+$/u.test(block.text)
      ? `${block.text}: ${blocks[i + 1]!.text}`
      : [],
  );
  return [
    ...captioned,
    ...fields.map((field) => `${nameOf(field)}: ${isToggle(field) ? (isOn(field) ? 'yes' : 'no') : contentOf(field)}`),
    ...blocks.flatMap((block) => (block.tag === 'tr' ? describeRow(block) : block.text.split('\n'))),
  ].flatMap((line) => (line.length > LONGEST_LINE ? line.split(/(?<=[.!?]) /) : line));
}

/** A line, with the page that it stands on. */
interface Line {
  words: string;
  address: string;
}

const linesHere = ({ page }: Pursuit, more: string[] = []): Line[] =>
  [...more, ...linesOf(page)].map((words) => ({
    words: withoutCardNumbers(truncate(words.replace(/\s+/g, ' '), LONGEST_LINE)),
    address: page.index.url,
  }));

async function bestLines(pursuit: Pursuit, all: Line[]): Promise<Line[]> {
  const { about, name, noun } = pursuit.goal;
  const lines = [...new Map(all.map((line) => [line.words, line])).values()].filter(
    ({ words }) => words.includes(' ') && !ASKS_TOO.test(words),
  );
  const likeness = await pursuit.likeness(
    pursuit.trip.goal,
    lines.map(({ words }) => words),
  );
  const worth = ({ words }: Line): number =>
    likeness.get(words)! + 0.5 * coverage(termsOf(`${about} ${name} ${noun}`), termsOf(words));
  return lines
    .filter((line) => worth(line) > BEARS_ON_IT)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, LINES_SHOWN);
}

/** A model picks the words, and they count only if a line holds them. With none, a line that names the subject is quoted. */
async function answerFrom(pursuit: Pursuit, all: Line[]): Promise<Answer | undefined> {
  const { trip, goal } = pursuit;
  const { model } = trip.context;
  const lines = await bestLines(pursuit, all);
  if (lines.length === 0) return undefined;
  if (!(await model.capacity())) return lines.find(({ words }) => holdsTerms(words, goal.about || goal.name));
  const content = asking(
    lines.map(({ words }) => words),
    trip.goal,
  );
  const prompt = { system: SYSTEM, examples: EXAMPLES, messages: [{ role: 'user' as const, content }] };
  const request = {
    purpose: 'answer',
    prompt,
    maxTokens: 60,
    holds: ['page' as const],
    sources: lines.map(({ address }) => address),
  };
  const { answer } = await model.json(request, z.object({ answer: z.string().max(160) }));
  const line = lines.find(({ words }) => holdsTerms(words, answer));
  return line && !holdsTerms(trip.goal, answer)
    ? { words: answer, quotation: line.words, address: line.address }
    : undefined;
}

function labelled(parts: Part[], label: string): Answer | undefined {
  const [best] = label
    ? labelledValues(
        parts.filter((part) => !isSecret(part)),
        label.replace(/ (?:number|address)$/i, ''),
      ).filter(({ value }) => /[\p{L}\d]/u.test(value))
    : [];
  return best && best.score >= SAME_LABEL && best.value.length <= LONGEST_LINE ? { words: best.value } : undefined;
}

async function fromRecord(pursuit: Pursuit): Promise<Answer | undefined> {
  const { name, noun, about } = pursuit.goal;
  let read = 0;
  for await (const found of recordsNamed(pursuit, { name, noun, toRead: true }, HOPS)) {
    const { row } = found;
    const inRow = row && labelled(shownWithin(row), about);
    if (inRow && !holdsTerms(name, inRow.words))
      return { ...inRow, quotation: truncate(describeRow(row), LONGEST_LINE) };
    const isResult = !holdsTerms(found.title, name) && row?.tag !== 'tr';
    if (isResult) return undefined;
    const rowLines = row ? [describeRow(row)] : [];
    const onPage =
      (await openRecord(pursuit, found)) &&
      labelled(shownWithin(dialogOf(pursuit.page) ?? pursuit.page.parts[0]!), about);
    if (onPage && !holdsTerms(name, onPage.words)) return onPage;
    const answer = await answerFrom(pursuit, linesHere(pursuit, rowLines));
    // A record's page has many a name and figure, and a small model takes one though none is labelled as what was asked.
    if (
      answer?.quotation &&
      coverage(termsOf(about), termsOf(answer.quotation)) === 0 &&
      rowLines.some((line) => holdsTerms(line, answer.quotation!))
    )
      pursuit.trip.doubts.push(text.unlabelled({ words: about }));
    if (answer || ++read === MOST_RECORDS_READ) return answer;
  }
  return undefined;
}

/** A question may ask for a way to reach somebody, of a record that only names them: an invoice has no phone, its customer has. */
async function fromRecordOrItsContact(pursuit: Pursuit): Promise<Answer | undefined> {
  const { trip, goal } = pursuit;
  const answer = await fromRecord(pursuit);
  const [about, shape] = CONTACTS.find(([, , asks]) => asks.test(`${goal.about} ${goal.unread.join(' ')}`)) ?? [];
  if (!answer || !about || shape?.test(answer.words)) return answer;
  const cell = answer.quotation?.split('; ').find((each) => each.endsWith(`: ${answer.words}`));
  if (!cell) return answer;
  trip.doubts.length = 0;
  await pursuit.returnTo(pursuit.start);
  const contact = new Pursuit(trip, { ...goal, name: answer.words, noun: cell.split(':')[0] ?? '', about });
  await goToList(contact);
  return fromRecord(contact);
}

/** The addresses of a search's results: the links that stand by the words that were sought. */
function resultsFor({ page, goal, trip }: Pursuit, query: string): string[] {
  const isResult = (part: Part): boolean =>
    addressOf(part, page) !== undefined && part.text !== '' && !offersToCreate(part) && !isInSiteMenu(part);
  const hits = innermost(
    page.parts.filter((part) => trip.isNew(part) && !isInSiteMenu(part) && holdsTerms(part.text, query)),
  );
  const isInForm = (part: Part): boolean => lineage(part).some(({ tag }) => tag === 'form');
  const near = (part: Part): Part | undefined => lineage(part).slice(0, 4).flatMap(shownWithin).find(isResult);
  const links = [
    ...hits.filter((part) => !isInForm(part) && !/^h\d$|^p$/.test(part.tag) && !offersToCreate(part)).map(near),
    ...mainRowsOf(page, goal.noun).filter(boxOf).map(linkOfRow),
  ];
  return [...new Set(links.flatMap((link) => (link && addressOf(link, page)) ?? []))];
}

/** The subject is no record's name, but the site's search may find it inside some. */
async function fromSearch(pursuit: Pursuit, query: string): Promise<Answer | undefined> {
  if (!query || !(await searchFor(pursuit, query))) return undefined;
  const lines: Line[] = [];
  for (const address of resultsFor(pursuit, query).slice(0, MOST_RESULTS_READ)) {
    await pursuit.trip.goTo(address);
    pursuit.notePlace();
    lines.push(...linesHere(pursuit));
  }
  return answerFrom(pursuit, lines);
}

async function counted(pursuit: Pursuit): Promise<Answer | undefined> {
  await goToList(pursuit);
  const { identities } = await rowsToTake(pursuit);
  const unused = namesIn([pursuit.trip.goal]).find((name) => pursuit.goal.unread.some((run) => run.includes(name)));
  if (unused) pursuit.trip.doubts.push(text.notCounted({ words: unused }));
  const names = identities.map((identity) => identity.split('\n')[0]);
  return identities.length > 0
    ? { words: String(identities.length), quotation: truncate(names.join(', '), LONGEST_LINE) }
    : undefined;
}

/** Finds an answer a few clicks away, and says where it stands. */
export async function ask(pursuit: Pursuit): Promise<string> {
  const { trip, goal } = pursuit;
  const start = trip.page.index.url;
  const subject = goal.name || (pursuit.said(goal.noun) ? goal.noun : goal.about);
  pursuit.notePlace();
  const ways = [
    () => (COUNTS.test(goal.about) ? counted(pursuit) : undefined),
    () => (goal.name ? fromRecordOrItsContact(pursuit) : answerFrom(pursuit, linesHere(pursuit))),
    () => fromSearch(pursuit, subject),
  ];
  for (const way of ways) {
    const answer = await way();
    if (answer) {
      if (answer.address && answer.address !== trip.page.index.url) await trip.goTo(answer.address);
      const place = text.foundOn({ page: truncate(headingsOf(trip.page)[0] || trip.page.index.title, 60) });
      const quotation =
        answer.quotation && answer.quotation !== answer.words ? `> ${escapeMarkdown(answer.quotation)}` : '';
      trip.context.say([`**${escapeMarkdown(trip.read(answer.words))}**`, quotation].filter(Boolean).join('\n\n'));
      return place;
    }
    await pursuit.returnTo(start);
  }
  throw new UserError(pursuit.failure(subject).message, 'not-found');
}
