import { orNothing } from '../../core/app/errors';
import type { Knowledge } from '../../core/knowledge/knowledge';
import type { ChatArchive } from '../../core/knowledge/memory';
import { answer, askModel } from './answers/answer';
import { askPages, offerWaysOn } from './answers/ask-pages';
import { conversationOf } from './answers/conversation';
import { findAnswer } from './answers/find-answer';
import { NOTHING } from './answers/not-found';
import { vouchesFor } from './answers/vouch';
import type { MemoryBook } from './memory/memory-book';
import { describeReading, readPages } from './read';
import { summarisePages } from './summary/summarise';

export function createKnowledge(book: MemoryBook, archive: ChatArchive): Knowledge {
  return {
    answer: (question, context) =>
      answer(question, context, book, archive).catch((error: unknown) => offerWaysOn(error, question, context)),
    askModel: (question, context) => askModel(question, context, book),
    async lookUp(question, tab, context) {
      const pages = await readPages([tab], context).catch(orNothing(context));
      return pages ? findAnswer(question, pages, { turns: [], memories: [] }, context) : NOTHING;
    },
    vouchesFor: (claim, source, context) => vouchesFor(claim, { holds: ['page'], sources: [source] }, context),

    async askPages(question, tabs, context) {
      const pages = await readPages(tabs, context);
      const hasModel = (await context.model.capacity()) !== undefined;
      const memories = hasModel
        ? [...(await book.recall(question, context)), ...(await book.recallManner(context))]
        : [];
      const conversation = await conversationOf(context, memories);
      return askPages(question, pages, conversation, context).catch((error: unknown) =>
        offerWaysOn(error, question, context),
      );
    },

    async readPages(tabs, summarise, context) {
      const { run } = context;
      const pages = await readPages(tabs, context);
      const [first] = pages;
      if (!first) throw new Error('No tab was given to read.');
      // A command has no words to spare, but a planned request may ask for a length, a focus or a language.
      if (summarise) await summarisePages(pages, context, run.tier === 'plan' ? run.prompt.slice(0, 400) : undefined);
      const markdown = pages.map((page) => page.markdown).join('\n\n---\n\n');
      return { summary: describeReading(pages), data: { url: first.url, title: first.title, markdown } };
    },
  };
}
