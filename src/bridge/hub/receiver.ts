import type { IncomingMessage, RequestListener } from 'node:http';
import { z } from 'zod';
import type { ErrorCode } from '../../core/app/error-codes';
import { toFailure, UserError } from '../../core/app/errors';
import { callerOf } from '../link/guard';
import type { SessionDirectory } from './directory';
import { type HubAddress, submissionSchema } from './protocol';

const MAX_BODY_BYTES = 1024 * 1024;

const STATUS_OF: Partial<Record<ErrorCode, number>> = {
  'bad-request': 400,
  forbidden: 403,
  'not-found': 404,
  'unknown-session': 404,
  'no-session': 409,
  'too-large': 413,
  'not-delivered': 502,
};

/** Past the limit the rest is read and dropped, so that the sender gets the answer and not a reset. */
function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    request.on('data', (chunk: Buffer) => {
      if ((size += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
      else reject(new UserError('The request is larger than 1 MB. Send fewer annotations.', 'too-large'));
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString())).on('error', reject);
  });
}

function parseSubmission(body: string): z.infer<typeof submissionSchema> {
  try {
    return submissionSchema.parse(JSON.parse(body));
  } catch (error) {
    throw new UserError(error instanceof z.ZodError ? z.prettifyError(error) : 'The body is not JSON.', 'bad-request');
  }
}

/** `GET /status` and `POST /annotations`. */
export function annotationReceiver(address: HubAddress, directory: SessionDirectory): RequestListener {
  async function answer(request: IncomingMessage): Promise<object> {
    if (!callerOf(request, address.host))
      throw new UserError('Web pages may not use this port. Call it from a program, as 127.0.0.1.', 'forbidden');
    const route = `${request.method} ${request.url?.split('?')[0]}`;
    if (route === 'GET /status') {
      const sessions = await directory.sessions();
      const [active] = sessions;
      const chosen = {
        activeSession: Boolean(active),
        sessionID: active?.id ?? null,
        sessionTitle: active?.title ?? null,
      };
      return { ...chosen, sessions, ...address };
    }
    if (route !== 'POST /annotations') throw new UserError('Use GET /status or POST /annotations.', 'not-found');
    const { sessionID, annotations } = parseSubmission(await readBody(request));
    const session = await directory.deliver(sessionID ?? undefined, annotations);
    return { sessionID: session.id, sessionTitle: session.title, count: annotations.length };
  }

  return async (request, response) => {
    const reply = (status: number, body: object): unknown =>
      response
        .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
        .end(JSON.stringify(body));
    try {
      reply(200, { ok: true, ...(await answer(request)) });
    } catch (error) {
      const { message, code } = toFailure(error);
      reply(STATUS_OF[code] ?? 500, { ok: false, error: message });
    }
  };
}
