import { truncate } from '../../lib/text';
import type { SessionSource } from '../hub/member';
import type { MemberSession, ReceivedAnnotation } from '../hub/protocol';
import { annotationTurn } from '../hub/turn';
import type { PluginInput, Speaker } from './host';

const MOST_LISTED = 30;

/** The sessions of one OpenCode project, and when the user last turned to each in this process. */
export class OpenCodeSessions implements SessionSource {
  private readonly used = new Map<string, { at: number; speaker: Speaker }>();

  constructor(private readonly host: PluginInput) {}

  /** A session's own `updated` also moves while its agent works, which says nothing of where the user is. */
  noteUse(sessionId: string, speaker = this.used.get(sessionId)?.speaker ?? {}): void {
    this.used.set(sessionId, { at: Date.now(), speaker });
  }

  async sessions(): Promise<MemberSession[]> {
    const { data = [] } = await this.host.client.session.list();
    return data
      .filter(({ parentID, time }) => !parentID && !time?.archived)
      .map(({ id, title, directory = this.host.directory, time }) => ({
        id,
        title: truncate(title || id, 300),
        agent: 'OpenCode',
        directory,
        updated: this.used.get(id)?.at ?? time?.updated ?? 0,
        inUse: this.used.has(id),
      }))
      .sort((a, b) => b.updated - a.updated)
      .filter(({ inUse }, position) => inUse || position < MOST_LISTED);
  }

  async deliver(sessionId: string, annotations: ReceivedAnnotation[]): Promise<void> {
    const answer = await this.host.client.session.promptAsync({
      path: { id: sessionId },
      body: { ...this.used.get(sessionId)?.speaker, parts: [{ type: 'text', text: annotationTurn(annotations) }] },
    });
    if (answer?.error) throw new Error(truncate(JSON.stringify(answer.error), 300));
  }
}
