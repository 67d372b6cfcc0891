import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text as wholeText } from 'node:stream/consumers';
import { serveHttp } from '../../support/server';
import { isChat, readReply, sendJson, sendModelList, sendReply } from './chat-wire';
import { DEFAULT_MODEL } from './default-model';
import { readJson, writeJson } from './json-file';
import { PLAYED_MODEL, playThroughFiles } from './played-model';
import { cacheFileFor, fileCache, folderCache, shortHash } from './reply-cache';
import { serverFor } from './server-pool';

const PASSED_HEADERS = /^(content-type|authorization|x-.*|anthropic-.*)$/;

/** Not by `fetch`, which gives up when a long prompt takes five minutes to read. */
async function forward(origin, { url, method, headers }, body, signal) {
  const passed = Object.fromEntries(Object.entries(headers).filter(([name]) => PASSED_HEADERS.test(name)));
  const client = origin.startsWith('https:') ? https : http;
  const sent = client.request(origin + url, { method, headers: passed, signal }).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, type: response.headers['content-type'] ?? '', body: await wholeText(response) };
}

/**
 * Stands between the extension and a model, to record each exchange and to replay the replies that it has seen.
 * `replies` is a file to keep them in as well; `playedIn` is a folder through which a large model is played.
 */
export async function startModelRelay({
  baseUrl = DEFAULT_MODEL.baseUrl,
  model = DEFAULT_MODEL.model,
  cache = true,
  replies,
  playedIn,
} = {}) {
  const { origin, pathname } = new URL(baseUrl);
  const player = playedIn && playThroughFiles(playedIn);
  const isDefault = baseUrl === DEFAULT_MODEL.baseUrl && model.replace(/:latest$/, '') === DEFAULT_MODEL.model;
  // The relay describes these two itself, so that a cached run needs no server.
  const described = player ? PLAYED_MODEL : isDefault && DEFAULT_MODEL;
  const recording = replies && fileCache(replies);
  const exchanges = [];

  async function ask(chat, request, body, signal) {
    if (player) return player.ask(chat, signal);
    return readReply(await forward(isDefault ? await serverFor(chat) : origin, request, body, signal), chat);
  }

  async function replyTo(chat, request, body, signal) {
    const exchange = { sent: body.toString() };
    exchanges.push(exchange);
    const recorded = cache && recording && recording.get(chat);
    const cached = recorded || (cache && folderCache.get(chat));
    const fail = (error) => {
      exchange.error = error.message;
      throw error;
    };
    const reply = cached || (await ask(chat, request, body, signal).catch(fail));
    if (cache && !cached) folderCache.set(chat, reply);
    if (recording && !recorded) recording.set(chat, reply);
    Object.assign(exchange, { received: reply.text, cached: Boolean(cached) });
    return reply;
  }

  /** Other APIs' replies are kept whole. So are look-ups, but those are used only when the server is gone. */
  async function passOn(request, response, body, signal) {
    const isPrompt = /messages|generate/i.test(request.url);
    const file = cacheFileFor(shortHash([model, request.url, body.toString()]));
    const kept = cache && readJson(file);
    const reply =
      (isPrompt && kept) ||
      (await forward(origin, request, body, signal).catch((error) => kept || Promise.reject(error)));
    if (cache && reply !== kept && reply.status === 200) writeJson(file, reply);
    if (isPrompt) exchanges.push({ sent: body.toString(), received: reply.body, cached: reply === kept });
    response.writeHead(reply.status, { 'content-type': reply.type }).end(reply.body);
  }

  async function handle(request, response, body) {
    // A stopped run must not keep the model busy.
    const hangUp = new AbortController();
    response.on('close', () => hangUp.abort());
    if (isChat(request)) {
      const chat = JSON.parse(body);
      return sendReply(response, chat, replyTo(chat, request, body, hangUp.signal));
    }
    return described ? sendModelList(request, response, described) : passOn(request, response, body, hangUp.signal);
  }

  const server = await serveHttp((request, response, body) =>
    handle(request, response, body).catch(({ message }) => sendJson(response, 502, { error: { message } })),
  );
  return {
    baseUrl: server.url + pathname.replace(/\/$/, ''),
    model: described ? described.model : model,
    exchanges,
    close() {
      server.close();
      if (player) player.finish();
    },
  };
}
