import { z } from 'zod';
import { withoutCardNumbers } from '../../../lib/secrets';
import { truncate } from '../../../lib/text';
import { isButton, isExpanded, isHinted, isOn, isSecret, isToggle, shownWithin } from '../../page/controls';
import { contentOf, formsOf } from '../../page/forms';
import { nameOf } from '../../page/names';
import { addressOf, dialogOf, headingsOf, isInSiteMenu } from '../../page/regions';
import { describeRow, holdsTerms, nameOfRow } from '../../page/rows';
import { isTableRow } from '../../page/tables';
import { hasOwnText, isShown, lineage, type Page, type Part, roleOf } from '../../page/tree';
import { click } from '../../widgets/act';
import { unlessOutOfReach } from '../../widgets/peek';
import { pickersOf } from '../../widgets/picker';
import { coverage, termsOf } from '../../words/terms';
import type { Pursuit } from './pursuit';
import { text } from './text';
import { withoutOtherRows } from './verbs';

/** Beside a like meaning, since a line seldom repeats the question. */
const WORDS_WEIGHT = 0.5;
const LINES_SHOWN = 5;
const TABS_READ = 4;
const ITEMS_OF_A_LINE = 8;
export const LONGEST_LINE = 220;
const LONGEST_CAPTION = 30;
const BEARS_ON_IT = 0.3;
const SHARE_OF_AN_ANSWER = 0.6;
/** The reader's log-odds. A line by itself gives it less to be sure of than a passage does. */
const LIKELY_READ = 0;
/** Nine right answers in ten lie above it. */
const UNLIKELY_READ = -3;
/** A line that asks the same is the nearest of all, and no answer. */
const ASKS_TOO = /^[^.!:]*\?(?: #\d+)?$/;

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

/** What the open dialog shows, or else the page. */
export function shownInFront(page: Page): Part[] {
  const front = dialogOf(page) ?? page.parts[0];
  return front ? shownWithin(front) : [];
}

/** A short list says nothing without the caption over it: "Reviewers: Ada, Bo". */
function listUnderCaption(list: Part): string[] {
  const caption = /^[ou]l$/.test(list.tag) && list.parent?.children.findLast(({ last }) => last < list.order)?.text;
  if (!caption || caption.length > LONGEST_CAPTION || list.children.length > ITEMS_OF_A_LINE) return [];
  return [
    `${caption}: ${list.children
      .filter(isShown)
      .map((item) => nameOfRow(item).text)
      .join(', ')}`,
  ];
}

/** A dashboard's tile is a heading over a figure. */
function tileOf({ children: [first, ...others], text: words }: Part): string[] {
  const isTile = first && /^h[3-6]$/.test(first.tag) && others.length > 0 && words.length <= 2 * LONGEST_CAPTION;
  return isTile && /\d/.test(others.at(-1)?.text ?? '') ? [words.replace('\n', ': ')] : [];
}

/** What the page in front says, a line for each row, field and block of text. */
function linesOf(pursuit: Pursuit): string[] {
  const { page } = pursuit;
  const shown = withoutOtherRows(pursuit, shownInFront(page)).filter((part) => !isInSiteMenu(part));
  const blockOf = (part: Part): Part =>
    lineage(part).find(isTableRow) ?? lineage(part).find(({ inline }) => !inline) ?? part;
  const blocks = [...new Set(shown.filter((part) => hasOwnText(part) && !isButton(part)).map(blockOf))];
  const fields = formsOf(page).flatMap((form) =>
    form.fields.filter((field) => !isSecret(field) && (contentOf(field) || isToggle(field))),
  );
  // A side panel sets each value under its caption.
  const isShort = (block: Part): boolean =>
    !isTableRow(block) && block.tag !== 'h1' && block.text.length <= LONGEST_CAPTION;
  const captioned = blocks.flatMap((block, i) => {
    const next = blocks[i + 1];
    const isLink = shownWithin(block).some((part) => addressOf(part, page) && part.text === block.text);
    const isCaption = isShort(block) && !isLink && /^\p{Lu}[\p{L} ]+$/u.test(block.text);
    // The caption of what is asked is no value of the one before it.
    return isCaption && next && isShort(next) && !holdsTerms(pursuit.goal.about, next.text)
      ? `${block.text}: ${next.text}`
      : [];
  });
  return [
    ...captioned,
    ...pickersOf(page).map(({ label, frame }) => `${label}: ${frame.text.replace(label, '')}`),
    ...shown.flatMap(listUnderCaption),
    ...shown.flatMap(tileOf),
    ...fields.map((field) => `${nameOf(field)}: ${isToggle(field) ? (isOn(field) ? 'yes' : 'no') : contentOf(field)}`),
    ...blocks.flatMap((block) => (isTableRow(block) ? describeRow(block) : block.text.split('\n'))),
  ].flatMap((line) => (line.length > LONGEST_LINE ? line.split(/(?<=[.!?]) /) : line));
}

/** A line, with the page that it stands on. */
export interface Line {
  words: string;
  address: string;
  heading: string;
}

export function linesHere(pursuit: Pursuit, more: string[] = []): Line[] {
  const [heading = ''] = headingsOf(pursuit.page);
  return [...more, ...linesOf(pursuit)].map((words) => ({
    words: withoutCardNumbers(truncate(words.replace(/\s+/g, ' '), LONGEST_LINE)),
    address: pursuit.page.index.url,
    heading,
  }));
}

async function bestLines(pursuit: Pursuit, all: Line[]): Promise<Line[]> {
  const { about, name, noun } = pursuit.goal;
  const lines = [...new Map(all.map((line) => [line.words, line])).values()].filter(
    ({ words }) => words.includes(' ') && !ASKS_TOO.test(words) && !holdsTerms(name, words.replace(/#\d+/, '')),
  );
  const texts = lines.map(({ words }) => words);
  // A line of a record's own page does not repeat its name, which is much of the question.
  const [likeQuestion, likeFact] = [
    await pursuit.likeness(pursuit.exploration.goal, texts),
    await pursuit.likeness(about, texts),
  ];
  const worth = ({ words }: Line): number =>
    Math.max(likeQuestion(words), likeFact(words)) +
    WORDS_WEIGHT * coverage(termsOf(`${about} ${name} ${noun}`), termsOf(words));
  return lines
    .filter((line) => worth(line) > BEARS_ON_IT)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, LINES_SHOWN);
}

/** The line that is labelled with what is asked, or else the one in which the reader on the device finds an answer. */
async function answerWithNoModel({ exploration, goal, page }: Pursuit, all: Line[]): Promise<Answer | undefined> {
  const { services, signal } = exploration.context;
  const lines = all.filter(({ words }) => !headingsOf(page).some((heading) => holdsTerms(heading, words)));
  const labelled = lines.find(({ words }) => holdsTerms(words.replace(/:.*|^[^:]*$/s, ''), goal.about));
  if (labelled) return labelled;
  let best = { sureness: LIKELY_READ, line: lines.find(({ words }) => holdsTerms(words, goal.about || goal.name)) };
  for (const line of lines) {
    const span = await services.comprehension.findSpan(exploration.goal, goal.name, line.words, signal);
    if (span && span.sureness > best.sureness) best = { sureness: span.sureness, line };
  }
  if (best.line) exploration.doubts.push(text.unlabelled({ words: goal.about || goal.name }));
  return best.line;
}

/** A small model takes the nearest line where none answers. A line that is labelled with what is asked needs no second look. */
async function isBesideThePoint(
  { exploration, goal }: Pursuit,
  answer: string,
  { words, heading, address }: Line,
  wasSearched: boolean,
): Promise<boolean> {
  const { context, goal: question } = exploration;
  // A search finds a word of the question wherever it stands, on pages about anything.
  if (!wasSearched && goal.about && holdsTerms(words, goal.about)) return false;
  // Offered line after line from all over a site, a model vouches for one in the end.
  const span = wasSearched && (await context.services.comprehension.findSpan(question, heading, words, context.signal));
  if (span && span.sureness < UNLIKELY_READ) return true;
  const passage = `${(!wasSearched && goal.name) || heading}: ${words}`;
  if (!(await context.services.knowledge.vouchesFor({ question, answer, text: passage }, address, context)))
    return true;
  if (span && span.sureness < LIKELY_READ) exploration.doubts.push(text.unlabelled({ words: goal.about || question }));
  return false;
}

/** A model picks the words, and they count only if a line holds them. */
export async function answerFrom(pursuit: Pursuit, all: Line[], wasSearched = false): Promise<Answer | undefined> {
  const { exploration, goal } = pursuit;
  const { model } = exploration.context;
  const lines = await bestLines(pursuit, all);
  if (lines.length === 0) return undefined;
  if (!(await model.capacity())) return answerWithNoModel(pursuit, lines);
  const content = asking(
    lines.map(({ words }) => words),
    exploration.goal,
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
  // A figure may come wrapped in the question's own words.
  const news = answer
    .split(' ')
    .filter((word) => !holdsTerms(exploration.goal, word))
    .join(' ');
  const holdsFigure = ({ words }: Line): boolean =>
    /\d/.test(news) && holdsTerms(words, news) && coverage(termsOf(answer), termsOf(words)) >= SHARE_OF_AN_ANSWER;
  const line = lines.find(({ words }) => holdsTerms(words, answer)) ?? lines.find(holdsFigure);
  // The label of what was asked is no answer, any more than the question's own words are.
  if (
    !line ||
    holdsTerms(`${exploration.goal} ${goal.about}`, answer) ||
    (await isBesideThePoint(pursuit, answer, line, wasSearched))
  )
    return undefined;
  return { words: answer, quotation: line.words, address: line.address };
}

/** A record's page keeps most of what it says behind tabs: hidden, or not drawn until they are opened. */
export async function linesOfAllTabs(pursuit: Pursuit, more: string[]): Promise<Line[]> {
  const { exploration, page } = pursuit;
  const isFolded = (part: Part): boolean =>
    !isShown(part) &&
    /^(?:p|li|tr)$/.test(part.tag) &&
    lineage(part).some((above) => above.tag === 'main' || isHinted(above, /^pane$/)) &&
    !lineage(part).some((above) => /^(?:form|dialog)$/.test(above.tag) || /menu|dialog|listbox/.test(roleOf(above)));
  const lines = linesHere(pursuit, [
    ...more,
    ...page.parts
      .filter(isFolded)
      .flatMap(({ tag, text: words }) => (tag === 'tr' ? words.replaceAll('\n', ': ') : words.split(/\n|(?<=[.!?]) /))),
  ]);
  const tabs = shownInFront(page).filter(
    (part) => roleOf(part) === 'tab' && isExpanded(part) === false && !addressOf(part, page),
  );
  for (const tab of tabs.slice(0, TABS_READ)) {
    await click(exploration, tab).catch(unlessOutOfReach);
    lines.push(...linesHere(pursuit));
  }
  return lines;
}
