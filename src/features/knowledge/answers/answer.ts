import type { ErrorCode } from '../../../core/app/error-codes';
import type { ActionContext, Outcome, RunContext } from '../../../core/actions/action';
import { hasCode, UserError } from '../../../core/app/errors';
import { escapeMarkdown } from '../../../lib/markdown';
import type { ChatArchive } from '../../../core/knowledge/memory';
import { earlierChats } from '../memory/earlier-chats';
import type { MemoryBook } from '../memory/memory-book';
import { type ReadPage, readPages } from '../read';
import { isEnglish, termsOf } from '../retrieval/terms';
import { summarisePages } from '../summary/summarise';
import { pagesInContext } from '../tabs-to-read';
import { text } from '../text';
import { askPages, NOTHING_FOUND } from './ask-pages';
import { attachedImages, attachedMaterial, NO_MATERIAL } from './attachments';
import { type Conversation, conversationOf } from './conversation';
import { converse } from './converse';
import {
  isAboutEarlierChats,
  isAboutTheUser,
  isAboutThisChat,
  isOneRequest,
  isQuestion,
  leansOnTheLastTurn,
  namesThePage,
  wantsASummary,
} from './wording';

/** A request that brings its own text, as in "summarize: …", is not about the page. */
const LONGEST_REQUEST_ABOUT_A_PAGE = 400;

const TERMS_OF_A_FACT = 2;
const NOTHING_TO_READ: ErrorCode[] = ['no-page', 'tab-closed', 'restricted', 'blocked', 'load-failed'];

function said(context: RunContext, words: string): Outcome {
  context.say(words);
  return { summary: '', data: { answer: words } };
}

/** A page that the user named has to be read; one that is merely open is passed over if it has nothing to read. */
async function pagesFor(
  question: string,
  { turns }: Conversation,
  context: ActionContext,
): Promise<{ pages: ReadPage[]; named: boolean; isUnread?: boolean }> {
  const { tabIds = [], withoutPage = !context.settings.pageContext } = context.run.attachments ?? {};
  const isShort = question.length <= LONGEST_REQUEST_ABOUT_A_PAGE && !(turns.length > 0 && isAboutThisChat(question));
  const named = tabIds.length > 0 || (isShort && (namesThePage(question) || wantsASummary(question)));
  const isOff = withoutPage && tabIds.length === 0;
  // "How are you?" has no word that a page could hold.
  // Many languages ask by word order alone, which code cannot tell.
  const mayAsk = isQuestion(question) || !isEnglish(question);
  const asks = isShort && mayAsk && (termsOf(question).length > 0 || leansOnTheLastTurn(question));
  if (isOff || !(named || asks)) return { pages: [], named };
  try {
    return { pages: await readPages(await pagesInContext(context), context), named };
  } catch (error) {
    if (named || !(error instanceof UserError) || !NOTHING_TO_READ.includes(error.code)) throw error;
    return { pages: [], named, isUnread: hasCode(error, 'blocked', 'load-failed', 'tab-closed') };
  }
}

async function fromEarlierChats(
  question: string,
  conversation: Conversation,
  archive: ChatArchive,
  context: RunContext,
): Promise<Outcome | undefined> {
  const chats = await earlierChats(question, archive, context);
  if (!chats && conversation.turns.length === 0) throw new UserError(text.noEarlierChat(), NOTHING_FOUND);
  if (!chats) return undefined;
  if (!(await context.model.capacity())) return said(context, `${text.earlierChats()}\n\n${chats.markdown}`);
  const quote = { kind: 'chats' as const, text: chats.markdown };
  return converse(question, { images: [], quote, sources: chats.sources }, conversation, context);
}

async function fromOwnKnowledge(question: string, conversation: Conversation, context: RunContext): Promise<Outcome> {
  const outcome = await converse(question, NO_MATERIAL, conversation, context, text.ownKnowledge());
  return { ...outcome, doubt: text.unsourced() };
}

function isMostlyIn(question: string, facts: string[]): boolean {
  const [asked, known] = [termsOf(question), termsOf(facts.join('\n'))];
  return asked.filter((term) => known.includes(term)).length * 2 > asked.length;
}

/** Chooses what a question is about, in code: a small model chooses such things badly. */
export async function answer(
  question: string,
  context: ActionContext,
  book: MemoryBook,
  archive: ChatArchive,
): Promise<Outcome> {
  const hasModel = (await context.model.capacity()) !== undefined;
  const material = await attachedMaterial(context);
  const isPersonal = isAboutTheUser(question) && !namesThePage(question) && !context.run.attachments?.tabIds?.length;
  const facts = hasModel || isPersonal ? await book.recall(question, context) : [];
  const manner = hasModel ? await book.recallManner(context) : [];
  const conversation = await conversationOf(context, [...new Set([...facts, ...manner])]);

  if (material) return converse(question, material, conversation, context);
  if (isAboutEarlierChats(question) && !isAboutThisChat(question)) {
    const outcome = await fromEarlierChats(question, conversation, archive, context);
    if (outcome) return outcome;
  }
  if (isPersonal && facts.length > 0 && !hasModel) {
    return said(context, [text.fromMemory(), '', ...facts.map((fact) => `- ${escapeMarkdown(fact)}`)].join('\n'));
  }

  // "What is my work address?" asks for a memory and nothing more; "do they deliver to it?" needs the page too.
  if (isPersonal && facts.length > 0 && termsOf(question).length <= TERMS_OF_A_FACT) {
    return converse(question, NO_MATERIAL, conversation, context);
  }

  const { pages, named, isUnread } = await pagesFor(question, conversation, context);
  // The user is looking at a page, and would take the answer for that page's.
  if (isUnread && hasModel) return fromOwnKnowledge(question, conversation, context);
  if (pages.length === 0) {
    if (named && !hasModel) throw new UserError(text.pageIsOff(), 'no-page');
    const outcome = await converse(question, NO_MATERIAL, conversation, context);
    return named ? { ...outcome, summary: text.pageIsOff(), unverified: true } : outcome;
  }
  if (wantsASummary(question)) return summarisePages(pages, context, question);
  try {
    return await askPages(question, pages, conversation, context);
  } catch (error) {
    if (!(error instanceof UserError) || error.code !== NOTHING_FOUND || named || !hasModel) throw error;
    if (isPersonal && isMostlyIn(question, facts)) return converse(question, NO_MATERIAL, conversation, context);
    const last = conversation.turns.at(-1);
    const wasTalk = last?.state === 'done' && last.visited.length === 0 && last.steps[0]?.action === 'answer';
    if (!isQuestion(question) || (wasTalk && leansOnTheLastTurn(question)))
      return fromOwnKnowledge(question, conversation, context);
    throw error;
  }
}

export async function askModel(question: string, context: ActionContext, book: MemoryBook): Promise<Outcome> {
  const memories = new Set([...(await book.recall(question, context)), ...(await book.recallManner(context))]);
  const conversation = await conversationOf(context, [...memories]);
  // Shown the turn that found no answer, a small model says the same again.
  const turns = conversation.turns.filter(({ failure }) => !failure);
  return fromOwnKnowledge(question, { ...conversation, turns }, context);
}

/** Whether a message needs no planning: it asks about something attached, or for what code can give with no model. */
export async function isForAnswering(prompt: string, context: RunContext): Promise<boolean> {
  const { selection, tabIds = [] } = context.run.attachments ?? {};
  const hasAttachment = Boolean(selection) || tabIds.length > 0 || (await attachedImages(context)).length > 0;
  const wantsRecap = isOneRequest(prompt) && (wantsASummary(prompt) || isAboutEarlierChats(prompt));
  if (hasAttachment) return wantsRecap || isQuestion(prompt);
  return wantsRecap && !(await context.model.capacity());
}
