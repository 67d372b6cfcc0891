import { serveHttp } from './server';

/**
 * An OpenAI-compatible server that answers from a script. The script gets `{ text, last, schema, body }` (the whole
 * prompt, its last message, the JSON schema asked for, the request) and returns a string or a JSON value.
 */
export async function startScriptedModel(script) {
  const requests = [];
  const server = await serveHttp(async (request, response, raw) => {
    const json = (value) => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (request.url === '/v1/models') return json({ object: 'list', data: [{ id: 'scripted', object: 'model' }] });
    if (request.url !== '/v1/chat/completions') return response.writeHead(404).end();

    const body = JSON.parse(raw);
    const texts = body.messages.map(({ content }) =>
      typeof content === 'string' ? content : content.map((part) => part.text ?? '').join(''),
    );
    const asked = {
      body,
      text: texts.join('\n'),
      last: texts.at(-1),
      schema: body.response_format?.json_schema?.schema,
    };
    requests.push(asked);
    const reply = await script(asked);
    const content = typeof reply === 'string' ? reply : JSON.stringify(reply);
    const usage = { prompt_tokens: Math.ceil(asked.text.length / 4), completion_tokens: Math.ceil(content.length / 4) };
    if (!body.stream) {
      return json({ choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }], usage });
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const send = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    for (const piece of content.match(/.{1,24}/gsu) ?? []) send({ choices: [{ index: 0, delta: { content: piece } }] });
    send({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }], usage });
    response.end('data: [DONE]\n\n');
  });
  const provider = { kind: 'openai-compatible', baseUrl: `${server.url}/v1`, model: 'scripted', apiKey: '' };
  return { ...server, requests, provider };
}
