import { z } from 'zod';
import { UserError } from '../../../core/errors';
import { escapeMarkdown } from '../../../core/markdown';
import { withoutCardNumbers } from '../../../core/secrets';
import { truncate } from '../../../core/text';
import { isSecret, isToggle, isOn, shownWithin } from '../../page/controls';
import { contentOf, formsOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { addressOf, dialogOf, headingsOf, isInSiteMenu } from '../../page/regions';
import { describeRow, holdsTerms, mainRowsOf } from '../../page/rows';
import { hasOwnText, innermost, lineage, type Page, type Part } from '../../page/tree';
import { labelledValues } from '../../page/values';
import { click } from '../../widgets/act';
import { coverage, termsOf } from '../../words/terms';
import { rowsToTake } from './each';
import { openRecord, recordsNamed } from './find-record';
import { searchFor } from './lists';
import type { Pursuit } from './pursuit';
import { goToList } from './reach';
import { text } from './text';

const LINES_SHOWN = 5;
const LONGEST_LINE = 220;
const MOST_RECORDS_READ = 2;
const SAME_LABEL = 0.8;
const COUNTS = /^(?:count|number|how many|total number)(?: of .*)?$/i;

export interface Answer {
  words: string;
  /** What the page says, where that is more than the answer. */
  quotation?: string;
}

const SYSTEM =
  'Answer the question from the lines alone, by copying a few of their words. Reply with JSON: {"answer":"…"}. If the lines do not say, the answer is "".';
const asking = (lines: string[], question: string): string => `${lines.map((line) => `- ${line}`).join('\n')}\nQuestion: ${question}`;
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
  const blockOf = (part: Part): Part => lineage(part).find(({ tag }) => tag === 'tr') ?? lineage(part).find(({ inline }) => !inline) ?? part;
  const blocks = [...new Set(shown.filter(hasOwnText).map(blockOf))];
  const fields = formsOf(page).flatMap((form) => form.fields.filter((field) => !isSecret(field) && (contentOf(field) || isToggle(field))));
  return [
    ...fields.map((field) => `${nameOf(field)}: ${isToggle(field) ? (isOn(field) ? 'yes' : 'no') : contentOf(field)}`),
    ...blocks.flatMap((block) => (block.tag === 'tr' ? describeRow(block) : block.text.split('\n'))),
  ].flatMap((line) => (line.length > LONGEST_LINE ? line.split(/(?<=[.!?]) /) : line));
}

async function bestLines(pursuit: Pursuit, all: string[]): Promise<string[]> {
  const { about, name } = pursuit.goal;
  const lines = [...new Set(all.map((line) => truncate(line.replace(/\s+/g, ' '), LONGEST_LINE)))].filter((line) => line.includes(' '));
  const likeness = await pursuit.likeness(pursuit.trip.goal, lines);
  const worth = (line: string): number => likeness.get(line)! + 0.4 * coverage(termsOf(`${about} ${name}`), termsOf(line));
  const best = lines.filter((line) => worth(line) > 0.2).sort((a, b) => worth(b) - worth(a)).slice(0, LINES_SHOWN);
  return lines.filter((line) => best.includes(line)).sort((a, b) => worth(b) - worth(a));
}

/** A model picks the words, and they count only if a line holds them. With none, a line that names the subject is quoted. */
async function answerFrom(pursuit: Pursuit, all: string[]): Promise<Answer | undefined> {
  const { trip, goal } = pursuit;
  const { model } = trip.context;
  const lines = (await bestLines(pursuit, all)).map(withoutCardNumbers);
  if (lines.length === 0) return undefined;
  if (!(await model.capacity())) {
    const line = lines.find((each) => holdsTerms(each, goal.about || goal.name));
    return line ? { words: line } : undefined;
  }
  const prompt = { system: SYSTEM, examples: EXAMPLES, messages: [{ role: 'user' as const, content: asking(lines, trip.goal) }] };
  const request = { purpose: 'answer', prompt, maxTokens: 60, holds: ['page' as const], sources: [trip.page.index.url] };
  const { answer } = await model.json(request, z.object({ answer: z.string().max(160) }));
  const quotation = lines.find((line) => holdsTerms(line, answer));
  return quotation && !holdsTerms(trip.goal, answer) ? { words: answer, quotation } : undefined;
}

function labelled(parts: Part[], label: string): Answer | undefined {
  const [best] = label ? labelledValues(parts.filter((part) => !isSecret(part)), label.replace(/ (?:number|address)$/i, '')) : [];
  return best && best.score >= SAME_LABEL && best.value.length <= LONGEST_LINE ? { words: best.value } : undefined;
}

async function fromRecord(pursuit: Pursuit): Promise<Answer | undefined> {
  const { name, noun, about } = pursuit.goal;
  let read = 0;
  for await (const found of recordsNamed(pursuit, { name, noun, toRead: true })) {
    const { row } = found;
    const inRow = row && labelled(shownWithin(row), about);
    if (inRow && !holdsTerms(name, inRow.words)) return { ...inRow, quotation: truncate(describeRow(row), LONGEST_LINE) };
    const rowLines = row ? [describeRow(row)] : [];
    if (await openRecord(pursuit, found)) {
      const onPage = labelled(shownWithin(dialogOf(pursuit.page) ?? pursuit.page.parts[0]!), about);
      if (onPage && !holdsTerms(name, onPage.words)) return onPage;
    }
    const answer = await answerFrom(pursuit, [...rowLines, ...linesOf(pursuit.page)]);
    if (answer || ++read === MOST_RECORDS_READ) return answer;
  }
  return undefined;
}

/** The subject is no record's name, but the site's search may find it inside one. */
async function fromSearch(pursuit: Pursuit, query: string): Promise<Answer | undefined> {
  const { trip } = pursuit;
  if (!query || !(await searchFor(pursuit, query))) return undefined;
  const fresh = innermost(trip.page.parts.filter((part) => trip.isNew(part) && !isInSiteMenu(part) && part.tag !== 'h1' && holdsTerms(part.text, query)));
  const linkNear = (part: Part): Part | undefined =>
    lineage(part).slice(0, 5).filter(({ tag }) => tag !== 'form').flatMap(shownWithin).find((each) => addressOf(each, trip.page) && each.text && !addressOf(each, trip.page)!.includes('edit'));
  const rows = mainRowsOf(trip.page, pursuit.goal.noun);
  const inResults = fresh.filter((part) => !/\bcreate\b/i.test(part.parent?.text ?? '') && !holdsTerms(headingsOf(trip.page).join(' '), part.text));
  const result = [...inResults, ...rows.slice(0, 1)].map(linkNear).find(Boolean);
  if (result) await click(trip, result);
  return result && answerFrom(pursuit, linesOf(trip.page));
}

async function counted(pursuit: Pursuit): Promise<Answer | undefined> {
  await goToList(pursuit);
  const { identities } = await rowsToTake(pursuit);
  const names = identities.map((identity) => identity.split('\n')[0]);
  return identities.length > 0 ? { words: String(identities.length), quotation: truncate(names.join(', '), LONGEST_LINE) } : undefined;
}

/** Finds an answer a few clicks away, and says where it stands. */
export async function ask(pursuit: Pursuit): Promise<string> {
  const { trip, goal } = pursuit;
  const start = trip.page.index.url;
  const subject = goal.name || goal.about;
  const ways = [
    () => (COUNTS.test(goal.about) ? counted(pursuit) : undefined),
    () => (goal.name ? fromRecord(pursuit) : answerFrom(pursuit, linesOf(trip.page))),
    () => fromSearch(pursuit, subject),
  ];
  for (const way of ways) {
    const answer = await way();
    if (answer) {
      const place = text.foundOn({ page: truncate(headingsOf(trip.page)[0] || trip.page.index.title, 60) });
      const quotation = answer.quotation && answer.quotation !== answer.words ? `> ${escapeMarkdown(answer.quotation)}` : '';
      trip.context.say([`**${escapeMarkdown(trip.read(answer.words))}**`, quotation].filter(Boolean).join('\n\n'));
      return place;
    }
    await pursuit.returnTo(start);
  }
  throw new UserError(pursuit.failure(subject).message, 'not-found');
}
