import { z } from 'zod';
import {
  type AnnotationStore,
  type ReceiverStatus,
  receiverStatusSchema,
  type StoredAnnotation,
} from '../../../core/integrations/annotation';
import { createQueue } from '../../../lib/async';
import { UserError } from '../../../core/app/errors';
import type { Services } from '../../../core/app/services';
import { truncate } from '../../../lib/text';
import { text } from '../text';

const STATUS_LIMIT_MS = 5000;
const SUBMIT_LIMIT_MS = 25_000;

const answerSchema = z.object({
  ok: z.boolean().optional(),
  error: z.string().optional(),
  sessionTitle: z.string().nullish(),
});

/** Talks to the annotation receiver. An annotation leaves the list only once the receiver has taken it. */
export class ReceiverClient {
  private readonly oneAtATime = createQueue();

  constructor(
    private readonly services: Services,
    private readonly store: AnnotationStore,
    private readonly extensionVersion: string,
  ) {}

  async status(): Promise<ReceiverStatus> {
    const { body, endpoint } = await this.request('status', { signal: AbortSignal.timeout(STATUS_LIMIT_MS) });
    const status = receiverStatusSchema.safeParse(body);
    if (!status.success) throw new UserError(text.notAReceiver({ endpoint }), 'not-a-receiver');
    return status.data;
  }

  /** Sends one annotation of the list, or all. Resolves with a sentence that says where they went. */
  submit(onlyId?: string): Promise<string> {
    return this.oneAtATime(async () => {
      const batch = (await this.store.list()).filter(({ id }) => !onlyId || id === onlyId);
      if (batch.length === 0) throw new UserError(text.listEmpty(), 'empty');
      const session = await this.post(batch);
      await this.store.remove(batch.map(({ id }) => id));
      return text.sent({ count: batch.length, session: truncate(session, 80) });
    });
  }

  private async post(batch: StoredAnnotation[]): Promise<string> {
    const submission = {
      extensionVersion: this.extensionVersion,
      sessionID: await this.store.chosenSession(),
      annotations: batch.map(({ instruction, page, element }) => ({ instruction, page, element })),
    };
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(submission),
      signal: AbortSignal.timeout(SUBMIT_LIMIT_MS),
    };
    const sources = batch.flatMap(({ page, tabUrl }) => [page.url, tabUrl ?? page.url]);
    const { ok, body, endpoint } = await this.request('annotations', init, sources);
    const answer = answerSchema.safeParse(body).data;
    if (ok && answer && answer.ok !== false) return answer.sessionTitle || endpoint;
    throw new UserError(answer?.error ? truncate(answer.error, 300) : text.notAReceiver({ endpoint }), 'not-delivered');
  }

  private async request(
    path: string,
    init: RequestInit,
    sources?: string[],
  ): Promise<{ ok: boolean; body: unknown; endpoint: string }> {
    const endpoint = (await this.services.settings.read()).codingAgents.endpoint.replace(/\/+$/, '');
    const send = this.services.network.fetcher({ kind: 'annotation', sources });
    const response = await send(`${endpoint}/${path}`, init).catch((error: unknown) => {
      throw error instanceof UserError ? error : new UserError(text.unreachable({ endpoint }), 'unreachable');
    });
    return { ok: response.ok, body: await response.json().catch(() => undefined), endpoint };
  }
}
