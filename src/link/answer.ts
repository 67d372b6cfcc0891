import { type Failure, toFailure, UserError } from '../core/app/errors';
import type { Handler, Sender } from '../core/endpoints/endpoint';
import { limitPassed } from '../lib/limits';

export type Answer = { value: unknown } | { failure: Failure };

/** Checks a call's input, and runs its handler. Whatever carries the call takes the answer back as it is. */
export async function answerCall(
  { endpoint: { name, input: schema }, respond }: Handler,
  input: unknown,
  sender: Sender = {},
  signal = new AbortController().signal,
): Promise<Answer> {
  try {
    const { data, error } = schema.safeParse(input);
    const [issue] = error?.issues ?? [];
    if (issue)
      throw new UserError(limitPassed(issue) ?? `${name}: ${[...issue.path, issue.message].join(': ')}`, 'bad-message');
    return { value: await respond(data, sender, signal) };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

/** An answer's value, or its failure thrown on the caller's side. */
export function replyIn<Reply>(answer: Answer): Reply {
  if ('failure' in answer) throw new UserError(answer.failure.message, answer.failure.code);
  return answer.value as Reply;
}
