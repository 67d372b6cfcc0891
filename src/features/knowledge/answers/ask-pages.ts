import type { ErrorCode } from '../../../core/app/error-codes';
import type { ActionContext, Outcome, RunContext } from '../../../core/actions/action';
import type { Citation } from '../../../core/endpoints/knowledge';
import { UserError } from '../../../core/app/errors';
import { type Finding, knowledgeCard } from '../../../core/knowledge/knowledge';
import { escapeMarkdown } from '../../../lib/markdown';
import { describeReading, type ReadPage, refuseSignInWalls } from '../read';
import { contentWordsOf } from '../retrieval/terms';
import { text } from '../text';
import type { Conversation } from './conversation';
import { findAnswer } from './find-answer';
import { isAboutEarlierChats, wantsASummary } from './wording';

export const NOTHING_FOUND = 'nothing-found';

const UNANSWERED: ErrorCode[] = [NOTHING_FOUND, 'empty-page', 'sign-in-wall'];
/** A site's search wants every word, so it gets few. */
const WORDS_SEARCHED = 2;

export interface PageAnswer extends Outcome {
  /** Without an `answer`, there are only passages to show. */
  data: { answer?: string; citations: Citation[] };
}

/** Passes a failure on. A question left open gets buttons for the model's own knowledge, the site and the web. */
export async function offerWaysOn(error: unknown, question: string, context: RunContext): Promise<never> {
  if (!(error instanceof UserError) || !UNANSWERED.includes(error.code)) throw error;
  if (wantsASummary(question) || isAboutEarlierChats(question)) throw error;
  const words = contentWordsOf(question);
  const longest = words.toSorted((a, b) => b.length - a.length).slice(0, WORDS_SEARCHED);
  const keywords = error.code === NOTHING_FOUND ? words.filter((word) => longest.includes(word)).join(' ') : '';
  const hasModel = (await context.model.capacity()) !== undefined;
  context.say('', knowledgeCard('ways-on', { question, keywords, hasModel }));
  throw error;
}

const quoted = (citations: Citation[]): string[] =>
  citations.map(
    ({ number, text: words }) => `> ${escapeMarkdown(words.replace(/\n/g, '\n\n')).replace(/\n/g, '\n> ')} [${number}]`,
  );

/** A warning is part of the answer, so that a program, a note or a later turn gets it too. */
function paragraphsOf(finding: Exclude<Finding, { kind: 'none' }>): string[] {
  switch (finding.kind) {
    case 'passages':
      return [text.bestPassages(), ...quoted(finding.citations)];
    case 'withheld':
      return [text.withheld(), ...quoted(finding.citations)];
    case 'copied':
      return [`**${escapeMarkdown(finding.words)}**`, ...quoted(finding.citations)];
    case 'written':
      return finding.isSure ? [finding.marked] : [finding.marked, `_${text.partlyBorneOut()}_`];
    case 'unchecked':
      return [finding.words, `_${text.notBorneOut()}_`];
  }
}

function proofOf(finding: Finding, context: ActionContext): Pick<Outcome, 'evidence' | 'doubt'> {
  if ('isSure' in finding && finding.isSure) return { evidence: text.borneOut() };
  if (finding.kind === 'written' || finding.kind === 'unchecked') return { doubt: text.notFromPage() };
  // A command asks for a search, which passages meet. A question asks for an answer.
  const isSearch = context.step.action === 'askPage' && context.run.tier !== 'plan';
  return isSearch && finding.kind === 'passages' ? {} : { doubt: text.mayNotAnswer() };
}

async function notFound(pages: ReadPage[], context: RunContext): Promise<UserError> {
  if (pages.some(({ asksForPassword }) => asksForPassword)) return new UserError(text.maySignIn(), NOTHING_FOUND);
  if (!(await context.model.capacity()))
    return new UserError(`${text.nothingMatches()} ${text.setUpAModel()}`, NOTHING_FOUND);
  return new UserError(pages.length > 1 ? text.notInPages() : text.notInPage(), NOTHING_FOUND);
}

/** Rejects with `NOTHING_FOUND` where the pages hold no answer. */
export async function askPages(
  question: string,
  pages: ReadPage[],
  conversation: Conversation,
  context: ActionContext,
): Promise<PageAnswer> {
  refuseSignInWalls(pages);
  const only = pages.length === 1 ? pages[0] : undefined;
  const computed = only && (await context.services.extractor.answer(question, only.tabId, context));
  if (computed) return computed;
  let reply: ReturnType<RunContext['say']> | undefined;
  const finding = await findAnswer(question, pages, conversation, context, (soFar) => {
    (reply ??= context.say('')).update(soFar);
  });
  if (finding.kind === 'none') {
    reply?.update('');
    throw await notFound(pages, context);
  }
  const { kind, citations } = finding;
  const said = paragraphsOf(finding).join('\n\n');
  const card = knowledgeCard('citations', { citations, quoted: kind !== 'written' && kind !== 'unchecked' });
  (reply ?? context.say('')).update(said, card);
  const answer = 'words' in finding ? said : undefined;
  return { summary: describeReading(pages), ...proofOf(finding, context), data: { answer, citations } };
}
