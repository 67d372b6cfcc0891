import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import type { Snapshot } from '../../../core/endpoints/browser-methods';
import { withoutCardNumbers } from '../../../lib/secrets';
import { catalogue } from '../../../lib/text';
import { outlineOf } from '../outline';
import { linesOf, matching, partsOf } from '../snapshot-text';

const text = catalogue('agents.snapshot', {
  label: 'Read the page for a coding agent',
  done: 'Read “{title}”.',
  noSuchPart: 'The snapshot has no part {part}: its last is {last}.',
});

const MAX_ELEMENTS = 5000;
const MAX_CHARACTERS = 500_000;
/** The tokens for elements that a search finds by their meaning. */
const SEARCH_BUDGET = 400;

const inputSchema = z.object({
  query: z.string().trim().max(500).optional(),
  part: z.int().positive().default(1),
  /** All parts at once, for a file. */
  whole: z.boolean().optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    snapshot: typeof inputSchema;
  }
}

export default defineAction({
  name: 'snapshot',
  description: "Give a coding agent the page's text and numbered elements, in parts, or only what matches a query.",
  input: inputSchema,
  effect: 'read',
  label: () => text.label(),
  async run({ query, part, whole }, context) {
    const { pages, views } = context.services;
    const { signal } = context;
    const tab = await context.tab();
    const [index, pageText] = await Promise.all([pages.index(tab.id, signal), pages.text(tab.id, signal)]);
    const elements = index.elements.filter(({ visible, type }) => visible || type === 'file');
    const outline = [
      ...outlineOf(withoutCardNumbers(pageText.slice(0, MAX_CHARACTERS)), elements.slice(0, MAX_ELEMENTS)),
      { text: '', elements: elements.slice(MAX_ELEMENTS) },
    ];
    const listed = { ...index, elements: outline.flatMap((block) => block.elements) };
    const view = await views.of(listed, { budget: Infinity, refPrefix: 'e' }, signal);
    // The view's first line is its title; one for each ref follows.
    const viewLines = view.text.split('\n').slice(1);
    const lineOfRef = new Map(view.refs.map((ref, i) => [ref, viewLines[i]]));

    const byMeaning = async (search: string): Promise<number[]> =>
      (await views.of(index, { budget: SEARCH_BUDGET, search }, signal)).refs;
    const blocks = query ? await matching(outline, query, byMeaning) : outline;
    const lines = linesOf(blocks, lineOfRef);
    if (pageText.length > MAX_CHARACTERS)
      lines.push(`(Only the first ${MAX_CHARACTERS} characters of text were read.)`);
    if (lines.length === 0) lines.push(query ? '(Nothing matches the query.)' : '(The page is empty.)');

    const parts = whole ? [lines.join('\n')] : partsOf(lines);
    const shown = parts[whole ? 0 : part - 1];
    if (shown === undefined) throw new UserError(text.noSuchPart({ part, last: parts.length }), 'no-part');
    context.noteRead(index.url, shown);
    return {
      summary: text.done({ title: index.title }),
      data: { text: shown, pageId: index.pageId } satisfies Snapshot,
    };
  },
});
