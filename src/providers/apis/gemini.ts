import type { Content, GoogleGenAI } from '@google/genai';
import type { ListedModel, ModelMessage } from '../../core/models/model';
import { baseUrlOf, type ProviderConfig } from '../../core/settings/providers';
import { splitDataUrl } from '../data-url';
import { toCloudSchema } from '../json-schema';
import type { Completion, Ending, Platform, Provider } from '../provider';
import { isSpeltOut } from '../schema-limits';
import loadSdk from '../sdks/gemini?deferred';
import { cloudTraits, connected, requireModel } from './connection';

/** Every other reason is one of its content filters. */
const ENDINGS: Record<string, Ending['reason']> = {
  STOP: 'complete',
  MAX_TOKENS: 'length',
  CONTINUATION: 'length',
  OTHER: 'lost',
};

/** These generate content too, but as sound or pictures. */
const NOT_TEXT = /-(tts|image|audio)\b/;

type Models = GoogleGenAI['models'];

function modelsAt(config: ProviderConfig, send: typeof fetch): Models {
  const sdk = loadSdk<typeof import('../sdks/gemini')>();
  const address = baseUrlOf(config);
  // The SDK adds the version itself. New models and features reach the beta one first.
  const version = /\/(v1(?:beta)?)$/.exec(address);
  const httpOptions = { baseUrl: address.slice(0, version?.index), apiVersion: version?.[1] ?? 'v1beta', fetch: send };
  return new sdk.GoogleGenAI({ apiKey: config.apiKey || 'none', httpOptions }).models;
}

function toContent({ role, content, images = [] }: ModelMessage): Content {
  const pictures = images.map((url) => ({ inlineData: splitDataUrl(url) }));
  return { role: role === 'assistant' ? 'model' : 'user', parts: [...pictures, { text: content }] };
}

async function stream(models: Models, model: string, completion: Completion): Promise<Ending> {
  const { prompt, schema, maxTokens, signal, onDelta } = completion;
  const chunks = await models.generateContentStream({
    model,
    contents: [...(prompt.examples ?? []), ...prompt.messages].map(toContent),
    config: {
      abortSignal: signal,
      systemInstruction: prompt.system || undefined,
      maxOutputTokens: maxTokens,
      ...(schema && { responseMimeType: 'application/json', responseJsonSchema: toCloudSchema(schema) }),
    },
  });
  const ending: Ending = { reason: 'lost' };
  for await (const { candidates, promptFeedback, usageMetadata } of chunks) {
    const { content, finishReason } = candidates?.[0] ?? {};
    onDelta(content?.parts?.map((part) => (part.thought ? '' : (part.text ?? ''))).join('') ?? '');
    if (finishReason) ending.reason = ENDINGS[finishReason] ?? 'refused';
    if (promptFeedback?.blockReason) ending.reason = 'refused';
    if (usageMetadata?.thoughtsTokenCount) ending.hasThought = true;
    ending.inputTokens = usageMetadata?.promptTokenCount ?? ending.inputTokens;
    ending.outputTokens = usageMetadata?.candidatesTokenCount ?? ending.outputTokens;
  }
  return ending;
}

async function list(models: Models, abortSignal: AbortSignal): Promise<ListedModel[]> {
  const listed: ListedModel[] = [];
  for await (const { name = '', inputTokenLimit, supportedActions } of await models.list({ config: { abortSignal } })) {
    if (supportedActions?.includes('generateContent') === false || NOT_TEXT.test(name)) continue;
    listed.push({ id: name.replace(/^models\//, ''), window: inputTokenLimit });
  }
  return listed;
}

function embedder(config: ProviderConfig, platform: Platform): Provider['embed'] {
  const model = config.embeddingModel;
  if (!model) return undefined;
  return (texts, sources, abortSignal) =>
    connected(config, platform, { kind: 'embedding', sources }, async (send) => {
      const contents = texts.map((text) => ({ role: 'user', parts: [{ text }] }));
      const request = { model, contents, config: { abortSignal } };
      const { embeddings = [] } = await modelsAt(config, send).embedContent(request);
      return embeddings.map(({ values }) => values ?? []);
    });
}

export function gemini(config: ProviderConfig, platform: Platform): Provider {
  return {
    traits: () => cloudTraits(config),
    complete: (completion) =>
      connected(config, platform, { kind: 'model', sources: completion.sources }, (send) =>
        stream(modelsAt(config, send), requireModel(config), completion),
      ),
    placeFor: (schema) => (isSpeltOut(schema) ? 'constraint' : 'prompt'),
    embed: embedder(config, platform),
    listModels: (signal) =>
      connected(config, platform, { kind: 'model-list' }, (send) => list(modelsAt(config, send), signal)),
  };
}
