// npm run eval -- servers [--servers ollama,llama-cpp] [--only PATTERN]
import assert from 'node:assert/strict';
import { toGrammarSchema, toJsonSchema } from '../../src/providers/json-schema';
import { flag } from '../bench/measure';
import { launchDeckhand } from '../support/launch';
import { startScriptedModel } from '../support/scripted-model';
import { serveHttp } from '../support/server';
import { productSchemas } from './support/product-schemas';
import { runSelfCheck } from './support/self-check';
import { SERVERS, startTinyServer, TINY_MODEL } from './support/tiny-servers';

const post = (url, body) => fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });

/** Nothing in the prompt asks for JSON, so a reply that opens with one of the schema's keys shows that it was compiled and obeyed. */
async function checkSchema(origin, place, schema) {
  const request = {
    model: TINY_MODEL,
    messages: [{ role: 'user', content: 'Hello' }],
    max_tokens: 24,
    temperature: 0,
    response_format: { type: 'json_schema', json_schema: { name: 'reply', schema } },
  };
  const response = await post(`${origin}/v1/chat/completions`, JSON.stringify(request));
  const body = await response.text();
  assert(response.ok, `The schema of ${place} was refused: ${body}`);
  const { content } = JSON.parse(body).choices[0].message;
  const [, key] = /^\s*\{\s*"([^"]+)"/.exec(content) ?? [];
  assert(key in schema.properties, `The schema of ${place} was not obeyed: ${content}`);
  console.log(`accepted  ${place}`);
}

/** Passes all on unchanged, and notes each chat request: the extension would hide a refusal by asking again in words. */
async function watch(origin) {
  const chats = [];
  const proxy = await serveHttp(async ({ method, url }, response, body) => {
    const answer = await (method === 'POST' ? post(origin + url, body) : fetch(origin + url));
    const chat = /\/chat(?:\/completions)?$/.test(url) && JSON.parse(body);
    if (chat) chats.push({ status: answer.status, schema: chat.format ?? chat.response_format?.json_schema?.schema });
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? 'text/plain' });
    for await (const chunk of answer.body ?? []) {
      if (response.destroyed) return;
      response.write(chunk);
    }
    response.end();
  });
  return { ...proxy, chats };
}

async function checkWiring(deckhand, origin, wants) {
  const proxy = await watch(origin);
  try {
    const provider = { kind: 'openai-compatible', baseUrl: `${proxy.url}/v1`, model: TINY_MODEL };
    await deckhand.settings({ providers: [provider] });
    assert((await deckhand.call('models.test', provider)).takesSchema, 'The connection test found no constraints.');
    let heard = proxy.chats.length;
    await runSelfCheck(deckhand, wants, ({ request, ending }) => {
      assert(proxy.chats.length > heard, `“${request}” never reached the model.`);
      assert.notEqual(ending, 'unexpected', `“${request}” met a fault in the code.`);
      heard = proxy.chats.length;
    });
    assert.deepEqual(
      proxy.chats.filter(({ status }) => status !== 200),
      [],
      'The server refused a request.',
    );
    const schemas = new Set(proxy.chats.flatMap(({ schema }) => (schema ? JSON.stringify(schema) : [])));
    console.log(`wiring: ${proxy.chats.length} requests with ${schemas.size} schemas, none refused`);
  } finally {
    proxy.close();
  }
}

/** The reader's schema for each size of model, as the extension sends it from a web page. */
async function readerSchemas(deckhand) {
  const schemas = [];
  for (const size of ['small', 'large']) {
    const model = await startScriptedModel(() => ({ steps: [] }));
    await deckhand.settings({ providers: [{ ...model.provider, size, contextWindow: 32_000 }] });
    await deckhand.call('selfCheck.task', { index: 0 });
    model.close();
    schemas.push({ place: `the reader, ${size} models`, schema: model.requests[0].schema });
  }
  return schemas;
}

/** Real Ollama and llama.cpp take every schema of the product, and carry the self-check. The score means nothing here. */
export default async function serversEval(args) {
  const only = new RegExp(flag(args, 'only') ?? '', 'i');
  const built = (await productSchemas()).map(({ place, schema }) => ({
    place,
    schema: toGrammarSchema(toJsonSchema(schema)),
  }));
  const deckhand = await launchDeckhand();
  try {
    const schemas = [...built, ...(await readerSchemas(deckhand))];
    for (const name of flag(args, 'servers')?.split(',') ?? Object.keys(SERVERS)) {
      console.log(`\n${name}, with ${TINY_MODEL}`);
      const { origin, stop } = await startTinyServer(name);
      try {
        for (const { place, schema } of schemas) await checkSchema(origin, place, schema);
        await checkWiring(deckhand, origin, (request) => only.test(request));
      } finally {
        await stop();
      }
    }
  } finally {
    await deckhand.close();
  }
}
