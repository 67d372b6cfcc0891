import type { OpenAI } from 'openai';
import type { Prompt } from '../../core/models/model';
import { baseUrlOf, type ProviderConfig } from '../../core/settings/providers';
import { type JsonSchema, toStrictSchema } from '../json-schema';
import type { Completion, Ending, Platform, Provider, SchemaPlace } from '../provider';
import { fitsStrictMode } from '../schema-limits';
import loadSdk from '../sdks/openai?deferred';
import { connected, requireModel } from './connection';

type ChatBody = Omit<OpenAI.ChatCompletionCreateParamsStreaming, 'model' | 'messages' | 'stream'>;

/** Servers that keep a model's thinking apart put it under one of these names. */
type Delta = OpenAI.ChatCompletionChunk.Choice.Delta & { reasoning?: string; reasoning_content?: string };

/** Longer than any silence that the settings allow, which the chain times itself. */
const SDK_TIMEOUT_MS = 2 * 3_600_000;
const ENDINGS: Record<string, Ending['reason']> = { length: 'length', content_filter: 'refused', error: 'lost' };

export function openAiClient(config: ProviderConfig, send: typeof fetch): OpenAI {
  const sdk = loadSdk<typeof import('../sdks/openai')>();
  return new sdk.OpenAI({
    baseURL: baseUrlOf(config),
    // The SDK insists on a key, which most local servers do not have.
    apiKey: config.apiKey || 'none',
    defaultHeaders: config.apiKey ? {} : { Authorization: null },
    fetch: send,
    maxRetries: 0,
    timeout: SDK_TIMEOUT_MS,
    logLevel: 'off',
    dangerouslyAllowBrowser: true,
  });
}

export const strictPlaceFor = (schema: JsonSchema): SchemaPlace => (fitsStrictMode(schema) ? 'constraint' : 'prompt');

export function strictFormat(schema?: JsonSchema): ChatBody['response_format'] {
  return (
    schema && { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema: toStrictSchema(schema) } }
  );
}

function toMessages({ system, examples = [], messages }: Prompt): OpenAI.ChatCompletionMessageParam[] {
  const turns = [...examples, ...messages].map(({ role, content, images }): OpenAI.ChatCompletionMessageParam => {
    if (!images?.length) return { role, content };
    const pictures = images.map((url) => ({ type: 'image_url' as const, image_url: { url } }));
    return { role: 'user', content: [...pictures, { type: 'text', text: content }] };
  });
  return system ? [{ role: 'system', content: system }, ...turns] : turns;
}

/** The SDK swallows `[DONE]`, which from some servers is the only sign that a reply is whole. */
function watchingForDone(send: typeof fetch, onDone: () => void): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    const decoder = new TextDecoder();
    let tail = '';
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, stream) {
        tail = tail.slice(-16) + decoder.decode(bytes);
        if (/\ndata: ?\[DONE\]/.test(tail)) onDone();
        stream.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(watch), response);
  };
}

/** For a server that ignores `stream`. */
function asChunk(whole: OpenAI.ChatCompletion): OpenAI.ChatCompletionChunk {
  const choices = whole.choices.map(({ index, message, finish_reason }) => ({
    index,
    delta: message as Delta,
    finish_reason: finish_reason ?? 'stop',
  }));
  return { ...whole, object: 'chat.completion.chunk', choices };
}

/** Streams a reply from `/chat/completions`. `body` holds what differs between the servers that offer it. */
export function streamChat(
  config: ProviderConfig,
  platform: Platform,
  { prompt, schema, sources, signal, onDelta }: Completion,
  body: ChatBody,
): Promise<Ending> {
  return connected(config, platform, { kind: 'model', sources }, async (send) => {
    let sawDone = false;
    const client = openAiClient(
      config,
      watchingForDone(send, () => (sawDone = true)),
    );
    const request = { ...body, model: requireModel(config), messages: toMessages(prompt) };
    const { data, response } = await client.chat.completions
      .create({ ...request, stream: true, stream_options: { include_usage: true } }, { signal })
      .withResponse();
    const isWhole = response.headers.get('content-type')?.includes('application/json');

    let reason: Ending['reason'] | undefined;
    let usage: OpenAI.CompletionUsage | null | undefined;
    let thoughts = '';
    let hasAnswered = false;
    for await (const chunk of isWhole ? [asChunk((await response.json()) as OpenAI.ChatCompletion)] : data) {
      const choice = chunk.choices?.[0];
      const delta: Delta = choice?.delta ?? {};
      onDelta(delta.content ?? '');
      hasAnswered ||= Boolean(delta.content?.trim());
      thoughts += delta.reasoning_content ?? delta.reasoning ?? '';
      if (delta.refusal) reason = 'refused';
      if (choice?.finish_reason) reason ??= ENDINGS[choice.finish_reason] ?? 'complete';
      usage = chunk.usage ?? usage;
    }
    reason ??= sawDone ? 'complete' : 'lost';
    // LM Studio holds a thinking model to the schema from its first token, and then files the reply as thinking.
    if (schema && !hasAnswered && reason === 'complete' && /^\s*[[{"]/.test(thoughts)) onDelta(thoughts);
    const hasThought = Boolean(thoughts || usage?.completion_tokens_details?.reasoning_tokens);
    return { reason, hasThought, inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens };
  });
}

export function embedder(config: ProviderConfig, platform: Platform): Provider['embed'] {
  const model = config.embeddingModel;
  if (!model) return undefined;
  return (input, sources, signal) =>
    connected(config, platform, { kind: 'embedding', sources }, async (send) => {
      const request = { model, input, encoding_format: 'float' as const };
      const { data } = await openAiClient(config, send).embeddings.create(request, { signal });
      return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    });
}
