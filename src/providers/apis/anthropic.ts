import type { Anthropic } from '@anthropic-ai/sdk';
import type { ListedModel, ModelMessage } from '../../core/models/model';
import { baseUrlOf, type ProviderConfig } from '../../core/settings/providers';
import { splitDataUrl } from '../data-url';
import { toCloudSchema } from '../json-schema';
import type { Completion, Ending, Platform, Provider } from '../provider';
import { fitsAnthropic } from '../schema-limits';
import loadSdk from '../sdks/anthropic?deferred';
import { cloudTraits, connected, requireModel } from './connection';

const ENDINGS: Partial<Record<Anthropic.StopReason, Ending['reason']>> = {
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  schema_enforcement_failed: 'length',
  refusal: 'refused',
};

function clientFor(config: ProviderConfig, send: typeof fetch): Anthropic {
  const sdk = loadSdk<typeof import('../sdks/anthropic')>();
  return new sdk.Anthropic({
    baseURL: baseUrlOf(config).replace(/\/v1$/, ''),
    apiKey: config.apiKey || 'none',
    fetch: send,
    maxRetries: 0,
    logLevel: 'off',
    dangerouslyAllowBrowser: true,
  });
}

function toMessage({ role, content, images }: ModelMessage): Anthropic.MessageParam {
  if (!images?.length) return { role, content };
  const pictures = images.map(splitDataUrl).map(({ mimeType, data }): Anthropic.ImageBlockParam => ({
    type: 'image',
    source: { type: 'base64', media_type: mimeType as Anthropic.Base64ImageSource['media_type'], data },
  }));
  return { role, content: [...pictures, { type: 'text', text: content }] };
}

async function stream(client: Anthropic, model: string, completion: Completion): Promise<Ending> {
  const { prompt, schema, maxTokens, signal, onDelta } = completion;
  const request: Anthropic.MessageCreateParamsStreaming = {
    model,
    stream: true,
    max_tokens: maxTokens,
    system: prompt.system || undefined,
    messages: [...(prompt.examples ?? []), ...prompt.messages].map(toMessage),
    output_config: schema && { format: { type: 'json_schema', schema: toCloudSchema(schema) } },
  };
  const ending: Ending = { reason: 'lost' };
  for await (const event of await client.messages.create(request, { signal })) {
    onDelta(event.type === 'content_block_delta' && event.delta.type === 'text_delta' ? event.delta.text : '');
    if (event.type === 'content_block_start' && event.content_block.type !== 'text') ending.hasThought = true;
    if (event.type === 'message_start') ending.inputTokens = event.message.usage?.input_tokens;
    if (event.type === 'message_delta') {
      ending.reason = ENDINGS[event.delta.stop_reason ?? 'end_turn'] ?? 'complete';
      ending.outputTokens = event.usage?.output_tokens;
    }
  }
  return ending;
}

async function list(client: Anthropic, signal: AbortSignal): Promise<ListedModel[]> {
  const models: ListedModel[] = [];
  for await (const { id, lifecycle, max_input_tokens, capabilities } of client.models.list({}, { signal })) {
    if (lifecycle === 'retired') continue;
    models.push({ id, window: max_input_tokens ?? undefined, vision: capabilities?.image_input?.supported });
  }
  return models;
}

export function anthropic(config: ProviderConfig, platform: Platform): Provider {
  return {
    traits: () => cloudTraits(config),
    complete: (completion) =>
      connected(config, platform, { kind: 'model', sources: completion.sources }, (send) =>
        stream(clientFor(config, send), requireModel(config), completion),
      ),
    placeFor: (schema) => (fitsAnthropic(schema) ? 'constraint' : 'prompt'),
    listModels: (signal) =>
      connected(config, platform, { kind: 'model-list' }, (send) => list(clientFor(config, send), signal)),
  };
}
