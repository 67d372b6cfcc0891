import type { RunContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { Block, PageDocument } from '../../core/knowledge/reader';
import { withoutCardNumbers } from '../../lib/secrets';
import type { Tab } from '../../core/tabs/tabs';
import { truncate } from '../../lib/text';
import { wordsOf } from '../../lib/words';
import { text } from './text';

export interface ReadPage extends PageDocument {
  tabId: number;
}

export const shortTitle = (title: string): string => truncate(title, 80);

const cleaned = (blocks: Block[]): Block[] =>
  blocks.map((block) => ({
    ...block,
    text: withoutCardNumbers(block.text),
    heading: withoutCardNumbers(block.heading),
  }));

/** Reads a tab on a run's behalf: the policy learns what was read, and card numbers go no further. */
export async function readPage(tab: Tab, context: RunContext): Promise<ReadPage> {
  context.status(text.reading({ title: shortTitle(tab.title) }));
  const page = await context.services.reader.read(tab.id, context.signal);
  context.noteRead(page.url, [...page.blocks, ...page.aside].map((block) => block.text).join('\n'));
  // A later turn that quotes this one takes its sources from the run's visits.
  for (const frame of page.sources.slice(1)) context.noteRead(frame, '');
  const markdown = withoutCardNumbers(page.markdown);
  return { ...page, tabId: tab.id, markdown, blocks: cleaned(page.blocks), aside: cleaned(page.aside) };
}

export async function readPages(tabs: Tab[], context: RunContext): Promise<ReadPage[]> {
  const pages: ReadPage[] = [];
  for (const tab of tabs) pages.push(await readPage(tab, context));
  return pages;
}

/** Beside its form, a sign-in page has some labels and links, and perhaps a line of small print. */
const WALL = { characters: 600, proseCharacters: 160, wordsOfProse: 6 };

function isSignInWall({ asksForPassword, blocks, aside }: ReadPage): boolean {
  if (!asksForPassword) return false;
  const lines = [...blocks, ...aside].map((block) => block.text);
  if (lines.join('').length > WALL.characters) return false;
  return lines.filter((line) => wordsOf(line).length >= WALL.wordsOfProse).join('').length <= WALL.proseCharacters;
}

/** Nothing is answered from, or summarised of, pages that only ask the user to sign in. */
export function refuseSignInWalls(pages: ReadPage[]): void {
  if (pages.every(isSignInWall)) throw new UserError(text.signInWall(), 'sign-in-wall');
}

/** What a step's outcome says of the pages that it read. */
export function describeReading(pages: ReadPage[]): string {
  const cut = pages.filter((page) => page.truncated).map(({ title }) => text.truncated({ title: shortTitle(title) }));
  const [first] = pages as [ReadPage];
  const count = (): number => first.blocks.reduce((sum, block) => sum + wordsOf(block.text).length, 0);
  const read =
    pages.length > 1
      ? text.readMany({ count: pages.length })
      : text.readOne({ title: shortTitle(first.title), count: count() });
  return [read, ...cut].join(' ');
}
