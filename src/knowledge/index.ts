import type { Knowledge } from '../core/knowledge';
import type { ChatArchive } from '../core/memory';
import { answer } from './answers/answer';
import { askPages } from './answers/ask-pages';
import { conversationOf } from './answers/conversation';
import type { MemoryBook } from './memory/memory-book';
import { describeReading, readPages } from './read';
import { summarisePages } from './summary/summarise';

export function createKnowledge(book: MemoryBook, archive: ChatArchive): Knowledge {
  return {
    answer: (question, context) => answer(question, context, book, archive),

    async askPages(question, tabs, context) {
      const pages = await readPages(tabs, context);
      const hasModel = (await context.model.capacity()) !== undefined;
      const memories = hasModel
        ? [...(await book.recall(question, context)), ...(await book.recallManner(context))]
        : [];
      return askPages(question, pages, await conversationOf(context, memories), context);
    },

    async readPages(tabs, summarise, context) {
      const { run } = context;
      const pages = await readPages(tabs, context);
      // A command has no words to spare, but a planned request may ask for a length, a focus or a language.
      if (summarise) await summarisePages(pages, context, run.tier === 'plan' ? run.prompt.slice(0, 400) : undefined);
      const markdown = pages.map((page) => page.markdown).join('\n\n---\n\n');
      return { summary: describeReading(pages), data: { url: pages[0]!.url, title: pages[0]!.title, markdown } };
    },
  };
}
