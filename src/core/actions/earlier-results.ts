import type { RunContext } from './action';

export interface EarlierResults {
  text: string;
  /** The pages that it may draw on. */
  sources: string[];
}

/**
 * What "that" means in "save that as a note": this run's replies so far, or else the last turn's. They come from
 * pages and models, so the policy is told of them as of anything read.
 */
export async function earlierResults(context: RunContext): Promise<EarlierResults> {
  const turn =
    context.run.replies.length > 0 ? context.run : (await context.history(3)).findLast((run) => run.replies.length > 0);
  const text = turn?.replies.map((reply) => reply.text).join('\n\n') ?? '';
  const sources = turn?.visited ?? [];
  if (turn !== context.run) for (const url of sources) context.noteRead(url, text);
  return { text, sources };
}
