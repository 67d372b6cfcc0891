import type { ActionContext, Outcome, RunContext } from '../../core/action';
import type { Citation } from '../../core/endpoints/knowledge';
import { UserError } from '../../core/errors';
import { knowledgeCard } from '../../core/knowledge';
import { escapeMarkdown } from '../../core/markdown';
import { describeReading, type ReadPage } from '../read';
import { meaningsFor } from '../retrieval/meaning';
import { rankPassages } from '../retrieval/rank';
import { termsOf } from '../retrieval/terms';
import { text } from '../text';
import { cite, type CitedAnswer } from './citations';
import { type Conversation, disclosureOf } from './conversation';
import { declines, saysNotFound } from './not-found';
import { pagePrompt } from './page-prompt';
import { leansOnTheLastTurn } from './wording';

const PASSAGES_SHOWN = 3;
const PASSAGES_KEPT = 40;
const ANSWER_TOKENS = 600;

export const NOTHING_FOUND = 'nothing-found';

export interface PageAnswer extends Outcome {
  /** Without an `answer`, there was no model to write one. */
  data: { answer?: string; citations: Citation[] };
}

type Found = Citation & { matches: boolean };

/** The best passage of each page, then the second best of each, so that a comparison hears from all. */
async function findPassages(query: string, pages: ReadPage[], context: RunContext): Promise<Found[]> {
  const found: (Omit<Found, 'number'> & { rank: number })[] = [];
  for (const { tabId, url, title, ...page } of pages) {
    const ranked = await rankPassages(query, page, meaningsFor(context, page.sources));
    for (const [rank, { heading, text: words, page: pdfPage, matches }] of ranked.slice(0, PASSAGES_KEPT).entries()) {
      found.push({ tabId, url, title, heading, text: words, page: pdfPage, matches, rank });
    }
  }
  return found.sort((a, b) => a.rank - b.rank).map(({ rank, ...passage }, i) => ({ ...passage, number: i + 1 }));
}

function showPassages(found: Found[], pages: ReadPage[], context: RunContext): PageAnswer['data'] {
  const citations = found
    .filter((passage, i) => passage.matches || (pages.length > 1 && i < pages.length))
    .slice(0, Math.max(PASSAGES_SHOWN, pages.length))
    .map(({ matches, ...passage }, i) => ({ ...passage, number: i + 1 }));
  if (citations.length === 0) throw new UserError(`${text.nothingMatches()} ${text.setUpAModel()}`, NOTHING_FOUND);
  const quotes = citations.map(
    ({ number, text: words }) => `> ${escapeMarkdown(words.replace(/^(?=\p{Ll})/u, '…'))} [${number}]`,
  );
  context.say([text.bestPassages(), ...quotes].join('\n\n'), knowledgeCard('citations', { citations, quoted: true }));
  return { citations };
}

/** "And when did she die?" is searched for together with the question before it. */
function queryFor(question: string, { turns }: Conversation, pages: ReadPage[]): string {
  const last = turns.at(-1);
  const isFollowUp = leansOnTheLastTurn(question) && termsOf(question).length <= 2;
  const wasOnThesePages =
    last?.replies.some(({ card }) => card?.kind === 'citations') && last.visited.includes(pages[0]!.url);
  return last && isFollowUp && wasOnThesePages ? `${question} ${last.prompt.slice(0, 200)}` : question;
}

/** The warning is part of the answer, so that a program, a note or a later turn gets it too. */
function withWarning({ text: answer, citations, isAllBorneOut }: CitedAnswer): string {
  if (citations.length === 0) return `**${text.notBorneOut()}**\n\n${answer}`;
  return isAllBorneOut ? answer : `${answer}\n\n_${text.partlyBorneOut()}_`;
}

export async function askPages(
  question: string,
  pages: ReadPage[],
  conversation: Conversation,
  context: ActionContext,
): Promise<PageAnswer> {
  const summary = describeReading(pages);
  const found = await findPassages(queryFor(question, conversation, pages), pages, context);
  if (!(await context.model.capacity())) {
    // A command asks for a search, which passages meet. A question asks for an answer.
    const doubt = context.step.action === 'askPage' && context.run.tier !== 'plan' ? undefined : text.onlyPassages();
    return { summary, doubt, data: showPassages(found, pages, context) };
  }

  context.status(text.writing());
  const { holds, sources } = disclosureOf(conversation);
  const reply = context.say('');
  let shown: Citation[] = [];
  let wasAskedToCite = false;
  const written = await context.model.text(
    {
      purpose: 'answer',
      maxTokens: ANSWER_TOKENS,
      holds: ['page', ...holds],
      sources: [...pages.flatMap((page) => page.sources), ...sources],
      prompt(capacity) {
        const fitted = pagePrompt(question, found, conversation, capacity);
        shown = fitted.shown;
        wasAskedToCite = capacity.size === 'large';
        return fitted.prompt;
      },
    },
    (soFar) => reply.update(saysNotFound(soFar) ? '' : soFar),
  );
  if (!written.trim()) throw new UserError(text.emptyAnswer(), 'bad-reply');
  if (declines(written)) {
    reply.update('');
    throw new UserError(pages.length > 1 ? text.notInPages() : text.notInPage(), NOTHING_FOUND);
  }
  const cited = cite(written, question, shown, wasAskedToCite);
  const { citations } = cited;
  const answer = withWarning(cited);
  reply.update(answer, citations.length > 0 ? knowledgeCard('citations', { citations, quoted: false }) : undefined);
  const isBorneOut = citations.length > 0 && cited.isAllBorneOut;
  const proof = isBorneOut ? { evidence: text.borneOut() } : { doubt: text.notFromPage() };
  return { summary, ...proof, data: { answer, citations } };
}
