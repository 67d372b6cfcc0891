import { z } from 'zod';
import type { AgentSession } from '../../core/integrations/annotation';
import { messageOf, UserError } from '../../core/app/errors';
import type { Channel } from '../../link/channel';
import { handle } from '../../core/endpoints/endpoint';
import { Peer } from '../../link/peer';
import {
  deliver,
  hello,
  listSessions,
  type MemberSession,
  memberSessionSchema,
  type ReceivedAnnotation,
} from './protocol';

const LIST_LIMIT_MS = 3000;
const DELIVER_LIMIT_MS = 15_000;

interface Entry {
  session: MemberSession;
  member: Peer;
}

/** A session that the user has written in goes before any that was only found in the agent's history. */
const lastActiveFirst = ({ session: a }: Entry, { session: b }: Entry): number =>
  Number(b.inUse) - Number(a.inUse) || b.updated - a.updated;

/** The sessions of every program that has joined the port. They are asked for each time, so none is ever stale. */
export class SessionDirectory {
  private readonly members = new Set<Peer>();

  admit(channel: Channel): void {
    const member = new Peer(channel, [handle(hello, () => undefined)]);
    this.members.add(member);
    void member.closed.then(() => this.members.delete(member));
  }

  /** The last active first. */
  async sessions(): Promise<AgentSession[]> {
    return (await this.entries()).map(({ session: { inUse, ...session } }) => session);
  }

  async deliver(sessionId: string | undefined, annotations: ReceivedAnnotation[]): Promise<AgentSession> {
    const entries = await this.entries();
    const entry = sessionId ? entries.find(({ session }) => session.id === sessionId) : entries[0];
    if (!entry && sessionId)
      throw new UserError(`The session ${sessionId} is not open in any agent. Choose another.`, 'unknown-session');
    if (!entry) throw new UserError('No session is open. Start one in your agent, then send again.', 'no-session');
    const { member, session } = entry;
    await member
      .call(deliver, { sessionId: session.id, annotations }, AbortSignal.timeout(DELIVER_LIMIT_MS))
      .catch((error: unknown) => {
        throw new UserError(`“${session.title}” did not take the annotations: ${messageOf(error)}`, 'not-delivered');
      });
    return session;
  }

  /** Two processes in one folder list the same sessions; each goes to the one in which it was used last. */
  private async entries(): Promise<Entry[]> {
    const answers = await Promise.allSettled(
      [...this.members].map(async (member) => {
        const listed = await member.call(listSessions, {}, AbortSignal.timeout(LIST_LIMIT_MS));
        return z
          .array(memberSessionSchema)
          .parse(listed)
          .map((session) => ({ session, member }));
      }),
    );
    const all = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    const byId = new Map<string, Entry>();
    for (const entry of all.sort(lastActiveFirst)) {
      if (!byId.has(entry.session.id)) byId.set(entry.session.id, entry);
    }
    return [...byId.values()];
  }
}
