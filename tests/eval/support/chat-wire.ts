// Chat completions on the wire. Elsewhere a reply is `{ text, usage?, cutAt? }`; `cutAt` is the limit that it ran into.
import { event } from '../../support/apis/serve';

/** Well within the half minute after which Chrome gives up on a worker's request. */
const HEARTBEAT_MS = 10_000;

export const isChat = ({ method, url }) => method === 'POST' && url.endsWith('/chat/completions');

export const textOf = (content = '') =>
  typeof content === 'string' ? content : content.map((part) => part.text ?? '[image]').join('\n');

/** Gemini's API has other names for the same things. */
export function lastUserText({ messages, contents }) {
  const last = (messages ?? contents ?? []).findLast(({ role }) => role === 'user');
  return textOf(last?.content ?? last?.parts);
}

/** A whole request, for reading. */
export function promptAsText({ messages, response_format }) {
  const turns = messages.map(({ role, content }) => `# ${role}\n\n${textOf(content)}\n`);
  const schema = response_format?.json_schema?.schema;
  const form = schema ? `JSON alone, to this schema:\n\n${JSON.stringify(schema, null, 1)}` : 'Plain text.';
  return [...turns, `# form of the reply\n\n${form}\n`].join('\n');
}

export const sendJson = (response, status, value) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));

/** Answers the extension's look-ups for a model with no server behind it. */
export function sendModelList({ url }, response, { model, window }) {
  if (!url.endsWith('/models')) return response.writeHead(404).end();
  sendJson(response, 200, { object: 'list', data: [{ id: model, object: 'model', context_length: window }] });
}

/** From a server's answer, streamed or whole. One that broke off is an error, so that it is never cached. */
export function readReply({ status, type, body }, chat) {
  if (status !== 200) throw Object.assign(new Error(body), { status });
  const parts = type.includes('json') ? [body] : (body.match(/(?<=^data: ?)\{.*/gm) ?? []);
  const chunks = parts.map((part) => JSON.parse(part));
  const choices = chunks.flatMap((chunk) => chunk.choices ?? []);
  const ending = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  const hasFailed = ending === 'error' || chunks.some(({ error }) => error);
  if (hasFailed || !(ending || /^data: ?\[DONE\]/m.test(body))) throw new Error(`A broken reply: ${body.slice(-200)}`);
  return {
    text: choices.map(({ delta, message }) => (delta ?? message)?.content ?? '').join(''),
    usage: chunks.findLast(({ usage }) => usage)?.usage,
    cutAt: ending === 'length' ? (chat.max_tokens ?? chat.max_completion_tokens ?? 0) : undefined,
  };
}

/** Sends a promised reply. Until it comes a stream gets empty pieces, which the extension takes as signs of life. */
export async function sendReply(response, chat, promised) {
  function stream(chunk) {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(event(chunk));
  }
  const heartbeat = chat.stream && setInterval(stream, HEARTBEAT_MS, { choices: [{ index: 0, delta: {} }] });
  try {
    const { text, usage, cutAt } = await promised;
    const message = { role: 'assistant', content: text };
    const choice = { index: 0, finish_reason: cutAt === undefined ? 'stop' : 'length' };
    if (!chat.stream) return sendJson(response, 200, { choices: [{ ...choice, message }], usage });
    stream({ choices: [{ ...choice, delta: message }], usage });
    response.end('data: [DONE]\n\n');
  } catch ({ status = 502, message }) {
    if (response.headersSent) response.end(event({ error: { message } }));
    else sendJson(response, status, { error: { message } });
  } finally {
    clearInterval(heartbeat);
  }
}
