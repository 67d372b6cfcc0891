import type { Prompt } from '../../../core/models/model';
import type { ProviderConfig } from '../../../core/settings/providers';
import { splitDataUrl } from '../../data-url';
import { toGrammarSchema } from '../../json-schema';
import type { Completion, Ending, Platform } from '../../provider';
import { bearerOf, connected, rootOf } from '../connection';

interface Line {
  message?: { content?: string; thinking?: string };
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
  error?: string;
}

function toMessages({ system, examples = [], messages }: Prompt): object[] {
  const turns = [...examples, ...messages].map(({ role, content, images }) => ({
    role,
    content,
    images: images?.map((url) => splitDataUrl(url).data),
  }));
  return system ? [{ role: 'system', content: system }, ...turns] : turns;
}

async function* linesOf({ body }: Response): AsyncGenerator<Line> {
  let rest = '';
  for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) yield JSON.parse(line) as Line;
  }
  if (rest.trim()) yield JSON.parse(rest) as Line;
}

/** Through Ollama's own API, since its OpenAI one has no way to set the window or the penalty on repeats. */
export function ownChat(
  config: ProviderConfig,
  platform: Platform,
  { prompt, schema, isClosed, maxTokens, sources, signal, onDelta }: Completion,
  effort?: string,
): Promise<Ending> {
  const body = JSON.stringify({
    model: config.model,
    messages: toMessages(prompt),
    format: schema && toGrammarSchema(schema),
    think: effort === 'none' ? false : effort,
    options: {
      num_ctx: config.contextWindow,
      num_predict: maxTokens,
      temperature: 0,
      ...(isClosed && { repeat_penalty: 1 }),
    },
  });
  return connected(config, platform, { kind: 'model', sources }, async (send) => {
    const response = await send(`${rootOf(config)}/api/chat`, {
      method: 'POST',
      headers: bearerOf(config),
      body,
      signal,
    });
    let hasThought = false;
    for await (const line of linesOf(response)) {
      if (line.error) throw new Error(line.error);
      onDelta(line.message?.content ?? '');
      hasThought ||= Boolean(line.message?.thinking);
      if (!line.done) continue;
      const reason = line.done_reason === 'length' ? 'length' : 'complete';
      return { reason, hasThought, inputTokens: line.prompt_eval_count, outputTokens: line.eval_count };
    }
    return { reason: 'lost' };
  });
}
