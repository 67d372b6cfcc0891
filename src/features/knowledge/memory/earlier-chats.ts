import { stemmer } from 'stemmer';
import type { RunContext } from '../../../core/actions/action';
import { escapeMarkdown } from '../../../lib/markdown';
import type { ChatArchive } from '../../../core/knowledge/memory';
import { type Chat, outcomeText, type Run } from '../../../core/runs/run';
import { currentLanguage, truncate } from '../../../lib/text';
import { mayBeQuoted } from '../answers/conversation';
import { contentWordsOf } from '../retrieval/terms';

const OF_THE_ASKING =
  /^(?:earlier|previous\w*|last|other|past|old|time|before|ago|yesterday|chat\w*|conversations?|discuss\w*|talk\w*|spoke|ask\w*|decide\w*|remind|remember|recall|summar\w+|rozmawiali\w*|o|czym|hablamos|avons|parle|besprochen|haben|wir|мы|обсуждали)$/;
const MOST_WORDS = 8;

/** The index holds whole words, so a word is looked up by what its forms begin with. */
function beginningOf(word: string): string {
  const stem = stemmer(word);
  return word.startsWith(stem) ? stem : stem.slice(0, -1);
}

function summaryOf(chat: Chat, turns: Run[]): string {
  const date = new Date(chat.updatedAt).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' });
  const lines = turns.map((turn) => {
    const outcome = outcomeText(turn).replace(/\\(?=\W)|\*\*/g, '');
    return `- ${escapeMarkdown(truncate(turn.prompt, 160))} → ${escapeMarkdown(truncate(outcome, 400))}`;
  });
  return [`**${escapeMarkdown(chat.title)}** (${date})`, '', ...lines].join('\n');
}

/**
 * Summaries of the earlier chats that a question is about. They are made from the chats when asked for and never
 * stored, so a deleted chat is forgotten, and no page's text slips into memory.
 */
export async function earlierChats(
  question: string,
  archive: ChatArchive,
  context: RunContext,
): Promise<{ markdown: string; sources: string[] } | undefined> {
  const topic = contentWordsOf(question).filter((word) => !OF_THE_ASKING.test(word));
  const found = (await archive.find(topic.slice(0, MOST_WORDS).map(beginningOf), context.run.chatId))
    .map(({ chat, turns }) => ({
      chat,
      turns: turns.filter((turn) => mayBeQuoted(turn, context.settings.blockedSites)),
    }))
    .filter(({ turns }) => turns.length > 0);
  if (found.length === 0) return undefined;
  const sources = [...new Set(found.flatMap(({ turns }) => turns.flatMap((turn) => turn.visited)))];
  for (const url of sources) context.noteRead(url, '');
  return { markdown: found.map(({ chat, turns }) => summaryOf(chat, turns)).join('\n\n'), sources };
}
