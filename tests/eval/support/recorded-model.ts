import { relative } from 'node:path';
import { serveHttp } from '../../support/server';
import { isChat, promptAsText, sendModelList, sendReply } from './chat-wire';
import { DEFAULT_MODEL } from './default-model';
import { fileCache } from './reply-cache';

/**
 * An OpenAI-compatible server that answers from a file written by `--replies`, with no model behind it. `unrecorded`
 * holds the error for each prompt that the file lacks. `played` is the model that gave the replies.
 */
export async function startRecordedModel(file, played = DEFAULT_MODEL) {
  const replies = fileCache(file);
  const requests = [];
  const unrecorded = [];

  async function replyTo(chat) {
    const reply = replies.get(chat);
    if (reply) return reply;
    const command = `npm run eval -- SUITE --replies ${relative('.', file)}`;
    const message = `No reply is recorded for this prompt. Record it with \`${command}\`.\n\n${promptAsText(chat)}`;
    unrecorded.push(message);
    // The extension shows only the start of an error.
    console.error(message);
    throw Object.assign(new Error(message), { status: 400 });
  }

  const server = await serveHttp((request, response, body) => {
    if (!isChat(request)) return sendModelList(request, response, played);
    const chat = JSON.parse(body);
    requests.push(chat);
    return sendReply(response, chat, replyTo(chat));
  });
  const provider = { kind: 'openai-compatible', baseUrl: `${server.url}/v1`, model: played.model, apiKey: '' };
  return { ...server, requests, unrecorded, provider };
}
