import { z } from 'zod';
import { abortable } from '../async';
import { toFailure, UserError } from '../errors';
import type { Channel } from './channel';

export interface Method<Input extends z.ZodType = z.ZodType, Reply = unknown> {
  name: string;
  input: Input;
  /** Carries the reply's type; never set. */
  reply?: Reply;
}

export interface Responder {
  method: Method;
  respond(input: unknown, signal: AbortSignal): unknown;
}

export function method<Reply = void>() {
  return <Input extends z.ZodType>(name: string, input: Input): Method<Input, Reply> => ({ name, input });
}

/** `signal` aborts when the caller gives up or goes away. */
export function respondTo<Input extends z.ZodType, Reply>(
  method: Method<Input, Reply>,
  respond: (input: z.output<Input>, signal: AbortSignal) => NoInfer<Reply> | Promise<NoInfer<Reply>>,
): Responder {
  return { method, respond };
}

const messageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('call'), id: z.int(), name: z.string(), input: z.unknown().optional() }),
  z.object({ kind: z.literal('cancel'), id: z.int() }),
  z.object({ kind: z.literal('reply'), id: z.int(), value: z.unknown().optional() }),
  z.object({ kind: z.literal('failure'), id: z.int(), message: z.string(), code: z.string() }),
]);
type Message = z.infer<typeof messageSchema>;

/** One end of a channel: it calls the other end's methods, and answers its own. */
export class Peer {
  readonly closed: Promise<void>;
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  private readonly answering = new Map<number, AbortController>();
  private readonly gone = new AbortController();
  private lastId = 0;

  constructor(
    private readonly channel: Channel,
    private readonly responders: Responder[] = [],
  ) {
    this.closed = this.listen();
  }

  async call<Input extends z.ZodType, Reply>(
    { name }: Method<Input, Reply>,
    input: z.input<Input>,
    signal?: AbortSignal,
  ): Promise<Reply> {
    signal?.throwIfAborted();
    this.gone.signal.throwIfAborted();
    const id = ++this.lastId;
    const reply = new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
    this.send({ kind: 'call', id, name, input });
    try {
      return (await (signal ? abortable(reply, signal) : reply)) as Reply;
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
    for (const { reject } of this.waiting.values()) reject(lost);
    for (const controller of this.answering.values()) controller.abort();
  }

  private take(message: Message): void {
    const { id } = message;
    if (message.kind === 'call') void this.answer(id, message.name, message.input);
    if (message.kind === 'cancel') this.answering.get(id)?.abort();
    if (message.kind === 'reply') this.waiting.get(id)?.resolve(message.value);
    if (message.kind === 'failure') this.waiting.get(id)?.reject(new UserError(message.message, message.code));
  }

  private async answer(id: number, name: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    this.answering.set(id, controller);
    try {
      const responder = this.responders.find(({ method }) => method.name === name);
      if (!responder) throw new UserError(`${name} is not available on this connection.`, 'bad-message');
      const parsed = responder.method.input.safeParse(input);
      if (!parsed.success) throw new UserError(z.prettifyError(parsed.error), 'bad-message');
      this.send({ kind: 'reply', id, value: await responder.respond(parsed.data, controller.signal) });
    } catch (error) {
      this.send({ kind: 'failure', id, ...toFailure(error) });
    } finally {
      this.answering.delete(id);
    }
  }
}
