import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { basename } from 'node:path';
import { UserError } from '../../core/app/errors';
import { truncate } from '../../lib/text';
import type { SessionSource } from '../hub/member';
import type { MemberSession, ReceivedAnnotation } from '../hub/protocol';
import { annotationTurn } from '../hub/turn';

const MAX_WAITING = 200;
const LONGEST_WAIT_MS = 600_000;

/** An MCP server cannot start a turn, so it is one session whose annotations wait until its client asks for them. */
export class AnnotationInbox implements SessionSource {
  private readonly id = `mcp-${randomBytes(4).toString('hex')}`;
  private readonly waiting: ReceivedAnnotation[] = [];
  private readonly arrivals = new EventEmitter();
  private use = { updated: Date.now(), inUse: false };

  constructor(private readonly agent: () => string) {}

  noteUse(): void {
    this.use = { updated: Date.now(), inUse: true };
  }

  async sessions(): Promise<MemberSession[]> {
    const [agent, directory] = [truncate(this.agent(), 100), process.cwd()];
    return [
      { id: this.id, title: truncate(`${agent} in ${basename(directory)}`, 300), agent: 'MCP', directory, ...this.use },
    ];
  }

  async deliver(_sessionId: string, annotations: ReceivedAnnotation[]): Promise<void> {
    if (this.waiting.length + annotations.length > MAX_WAITING)
      throw new UserError(`${this.waiting.length} are waiting already. Ask the agent to call browser_annotations.`);
    this.waiting.push(...annotations);
    this.arrivals.emit('arrival');
  }

  async take(waitMs: number, signal: AbortSignal): Promise<string> {
    if (this.waiting.length === 0 && waitMs > 0) {
      const patience = AbortSignal.timeout(Math.ceil(Math.min(waitMs, LONGEST_WAIT_MS)));
      await once(this.arrivals, 'arrival', { signal: AbortSignal.any([signal, patience]) }).catch(
        () => patience.reason,
      );
    }
    // A client that gave up would never see them.
    signal.throwIfAborted();
    if (this.waiting.length > 0) return annotationTurn(this.waiting.splice(0));
    return 'No annotations are waiting. The user sends one by pressing Alt+A in a browser that has Deckhand.';
  }
}
