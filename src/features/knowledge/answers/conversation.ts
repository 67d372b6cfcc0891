import type { RunContext } from '../../../core/actions/action';
import { estimateTokens, type ModelMessage, type ModelRequest } from '../../../core/models/model';
import { isReadable } from '../../../core/knowledge/reader';
import { outcomeText, type Run } from '../../../core/runs/run';
import { firstThatFit, MESSAGE_TOKENS, startThatFits } from '../budget';

const MOST_TURNS = 500;

/** What a model should know beside the question. */
export interface Conversation {
  turns: Run[];
  memories: string[];
  /** Set with `/i`. */
  intent?: string;
}

export async function conversationOf(context: RunContext, memories: string[]): Promise<Conversation> {
  const { run, services, settings } = context;
  const chat = run.chatId ? await services.chats.get(run.chatId) : undefined;
  const turns = (await context.history(MOST_TURNS)).filter((turn) => mayBeQuoted(turn, settings.blockedSites));
  // Until it is set, the intent is only the start of the first message.
  const isSet = chat && !(turns[0] ?? run).prompt.startsWith(chat.intent);
  return { turns, memories, intent: isSet ? chat.intent : undefined };
}

/** A site may have been blocked since the turn read it. */
export const mayBeQuoted = (turn: Run, blockedSites: string[]): boolean =>
  turn.visited.every((url) => isReadable(url, blockedSites));

/** The user's facts and the chat's purpose, in at most `tokens`, to stand before the question. */
export function backgroundOf({ memories, intent }: Conversation, tokens: number): string {
  const lines = [
    ...(intent ? [`The purpose of this chat: ${intent}`] : []),
    ...(memories.length > 0 ? ['What the user has said of themselves:', ...memories.map((one) => `- ${one}`)] : []),
  ];
  return startThatFits(lines.join('\n'), tokens);
}

/** As many of the latest turns as fit, oldest first. A last turn that is too long for it is cut. */
export function historyOf({ turns }: Conversation, tokens: number): ModelMessage[] {
  const exchanges = turns.map((turn) => [turn.prompt, outcomeText(turn) || '(No reply.)'] as const).reverse();
  const fitting = firstThatFit(exchanges, tokens, (exchange) => exchange.join(' '.repeat(MESSAGE_TOKENS * 4)));
  const half = tokens / 2 - MESSAGE_TOKENS;
  const [last] = exchanges;
  if (last && fitting.length === 0 && half > 50) {
    fitting.push([startThatFits(last[0], half), startThatFits(last[1], half)]);
  }
  return fitting.toReversed().flatMap(([asked, said]): ModelMessage[] => [
    { role: 'user', content: asked },
    { role: 'assistant', content: said },
  ]);
}

/** What a prompt that holds the conversation discloses. Earlier answers quote the pages that they came from. */
export function disclosureOf({ turns, memories }: Conversation): Required<Pick<ModelRequest, 'holds' | 'sources'>> {
  return {
    holds: [...(turns.length > 0 ? ['history' as const] : []), ...(memories.length > 0 ? ['memories' as const] : [])],
    sources: [...new Set(turns.flatMap((turn) => turn.visited))],
  };
}

export const tokensOf = (...texts: string[]): number =>
  texts.reduce((sum, words) => sum + estimateTokens(words) + MESSAGE_TOKENS, 0);
