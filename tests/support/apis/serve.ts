import { serveHttp } from '../server';

export const KEY = 'sk-test-0123456789';
export const MODEL = 'test-model';

/** Every node of a JSON schema. */
export function nodesOf(schema) {
  const children = [...Object.values({ ...schema.properties, ...schema.$defs }), ...(schema.anyOf ?? []), schema.items];
  return [schema, ...children.filter(Boolean).flatMap(nodesOf)];
}

/** The first of the keywords that the schema uses anywhere. */
export const usedKeyword = (schema, keywords) => keywords.find((word) => nodesOf(schema).some((node) => word in node));

/**
 * Serves a dialect (see its siblings) on loopback, answering from a script. The script gets `{ body, schema, text }`
 * and returns the reply's text, a JSON value, or one of `ends(…)`, `fails(…)` and `raw(…)`.
 */
export async function startApi(dialect, script) {
  const api = { requests: [], hangUps: 0 };
  const server = await serveHttp(async (request, response, bytes) => {
    const json = (status, value, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
    const fail = (status, message, headers) => json(status, dialect.error(status, message), headers);
    const url = new URL(request.url, server.url);
    const body = bytes.length > 0 ? JSON.parse(bytes) : undefined;
    const incoming = { url, body, method: request.method, headers: request.headers };

    const refusal = dialect.refuse(incoming);
    if (refusal) return fail(...refusal);
    const lookedUp = dialect.lookUp(incoming);
    if (lookedUp) return json(200, lookedUp);
    if (!dialect.isChat(incoming)) return response.writeHead(404).end('404 page not found');
    const objection = dialect.check(incoming);
    if (objection) return fail(...objection);

    const asked = { ...incoming, schema: dialect.schemaOf(body), text: JSON.stringify(body) };
    api.requests.push(asked);
    const reply = await script(asked);
    if (reply instanceof Function) return reply({ response, fail, stream });
    stream(typeof reply === 'string' ? reply : JSON.stringify(reply), 'complete');

    function stream(text, how) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      const events = [...dialect.pieces(text.match(/.{1,8}/gsu) ?? []), ...(dialect.endings[how] ?? [])];
      response.write(events.join(''), () => how === 'reset' && response.destroy());
      if (how === 'never') response.on('close', () => api.hangUps++);
      else if (how !== 'reset') response.end();
    }
  });
  const provider = { kind: dialect.kind, baseUrl: server.url + dialect.basePath, model: MODEL, apiKey: KEY };
  return Object.assign(api, server, { provider });
}

/** `how` is `length`, `refused`, `silently` (a clean close with no last event), `reset` or `never`. */
export const ends =
  (how, text = '') =>
  ({ stream }) =>
    stream(text, how);
export const fails =
  (status, message, headers) =>
  ({ fail }) =>
    fail(status, message, headers);
export const raw =
  (status, headers, body) =>
  ({ response }) =>
    response.writeHead(status, headers).end(body);

export const event = (data, name) => `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
