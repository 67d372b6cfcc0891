import { z } from 'zod';
import {
  agentSessionSchema,
  DEFAULT_RECEIVER,
  MAX_ANNOTATIONS,
  MAX_INSTRUCTION,
} from '../../core/integrations/annotation';
import { UserError } from '../../core/app/errors';
import { endpoint } from '../../core/endpoints/endpoint';

export interface HubAddress {
  host: string;
  port: number;
}

export function hubAddress(): HubAddress {
  const { OPENCODE_ANNOTATION_HOST: host, OPENCODE_ANNOTATION_PORT: typed } = process.env;
  const port = typed ? Number(typed) : DEFAULT_RECEIVER.port;
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw new UserError(`OPENCODE_ANNOTATION_PORT is "${typed}". Set it to a number from 1 to 65535.`, 'usage');
  return { host: host || DEFAULT_RECEIVER.host, port };
}

/** Other senders, and other versions of the extension, may describe an element with fewer or richer values. */
const receivedSchema = z.object({
  instruction: z.string().trim().min(1).max(MAX_INSTRUCTION),
  page: z.object({ url: z.string().optional(), title: z.string().optional() }).nullish(),
  element: z.record(z.string(), z.unknown()).nullish(),
});
export type ReceivedAnnotation = z.infer<typeof receivedSchema>;

const annotations = z.array(receivedSchema).min(1).max(MAX_ANNOTATIONS);

export const submissionSchema = z.object({
  extensionVersion: z.string().max(100).optional(),
  sessionID: z.string().max(200).nullish(),
  annotations,
});

/** `inUse`: this process has seen it used, and has not merely found it in a list. */
export const memberSessionSchema = agentSessionSchema.extend({ inUse: z.boolean() });
export type MemberSession = z.infer<typeof memberSessionSchema>;

/** From a member to the holder of the port. Any reply shows that the holder is Deckhand. */
export const hello = endpoint()('hello', z.object({}), 'peer');

/** From the holder of the port to each member. */
export const listSessions = endpoint<MemberSession[]>()('sessions', z.object({}), 'peer');
export const deliver = endpoint()('deliver', z.object({ sessionId: z.string(), annotations }), 'peer');
