import { z } from 'zod';
import { errorCodeSchema } from '../core/app/error-codes';
import { abortable } from '../lib/async';
import type { Endpoint, Handler } from '../core/endpoints/endpoint';
import { type Answer, answerCall, replyIn } from './answer';
import { toFailure, UserError } from '../core/app/errors';
import type { Channel } from './channel';

const messageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('call'), id: z.int(), name: z.string(), input: z.unknown().optional() }),
  z.object({ kind: z.literal('cancel'), id: z.int() }),
  z.object({ kind: z.literal('reply'), id: z.int(), value: z.unknown().optional() }),
  z.object({ kind: z.literal('failure'), id: z.int(), message: z.string(), code: errorCodeSchema }),
]);
type Message = z.infer<typeof messageSchema>;

/** One end of a channel: it calls the other end's endpoints, and answers its own. */
export class Peer {
  readonly closed: Promise<void>;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private readonly answering = new Map<number, AbortController>();
  private readonly gone = new AbortController();
  private lastId = 0;

  constructor(
    private readonly channel: Channel,
    private readonly handlers: Handler[] = [],
  ) {
    this.closed = this.listen();
  }

  async call<Input extends z.ZodType, Reply>(
    { name }: Endpoint<Input, Reply>,
    input: z.input<Input>,
    signal?: AbortSignal,
  ): Promise<Reply> {
    signal?.throwIfAborted();
    this.gone.signal.throwIfAborted();
    const id = ++this.lastId;
    const reply = new Promise<Answer>((resolve) => this.waiting.set(id, resolve));
    this.send({ kind: 'call', id, name, input });
    try {
      return replyIn(await (signal ? abortable(reply, signal) : reply));
    } finally {
      this.waiting.delete(id);
      if (signal?.aborted) this.send({ kind: 'cancel', id });
    }
  }

  close(): void {
    this.channel.close();
  }

  private send(message: Message): void {
    if (!this.gone.signal.aborted) this.channel.send(JSON.stringify(message));
  }

  private async listen(): Promise<void> {
    try {
      for (let text = await this.channel.receive(); text !== undefined; text = await this.channel.receive())
        this.take(messageSchema.parse(JSON.parse(text)));
    } catch {
      // The other end speaks some other protocol.
      this.channel.close();
    }
    const lost = new UserError('The connection was lost. Try again.', 'disconnected');
    this.gone.abort(lost);
    for (const settle of this.waiting.values()) settle({ failure: lost });
    for (const controller of this.answering.values()) controller.abort();
  }

  private take(message: Message): void {
    const { id } = message;
    if (message.kind === 'call') void this.answer(id, message.name, message.input);
    if (message.kind === 'cancel') this.answering.get(id)?.abort();
    if (message.kind === 'reply') this.waiting.get(id)?.({ value: message.value });
    if (message.kind === 'failure') this.waiting.get(id)?.({ failure: message });
  }

  private async answer(id: number, name: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    this.answering.set(id, controller);
    const handler = this.handlers.find(({ endpoint }) => endpoint.name === name);
    const answer: Answer = handler
      ? await answerCall(handler, input, {}, controller.signal)
      : { failure: { message: `${name} is not available on this connection.`, code: 'bad-message' } };
    this.answering.delete(id);
    try {
      this.send('failure' in answer ? { kind: 'failure', id, ...answer.failure } : { kind: 'reply', id, ...answer });
    } catch (error) {
      // A reply may be too large to write.
      this.send({ kind: 'failure', id, ...toFailure(error) });
    }
  }
}
