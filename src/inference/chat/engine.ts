import { type ChatCompletionChunk, Wllama } from '@wllama/wllama';
import wasm from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import type { Generated, Generation } from '../../core/endpoints/embedded';
import { toFault } from './fault';
import { findGpu } from './gpu';

const WARNINGS_KEPT = 20;
/** Stop is noticed between batches, so on a processor they are small. */
const BATCH_TOKENS = { gpu: 512, cpu: 32 };
/** A runtime that has not stopped by then is hung, as it is after losing the GPU. */
const STOP_GRACE_MS = 15_000;

/** One model in wllama's threads. It loads at first use, and closes itself after any fault of the runtime. */
export class Engine {
  isOpen = true;
  #warnings: string[] = [];
  readonly #wllama: Wllama;

  constructor(
    private readonly file: Blob,
    private readonly window: number,
  ) {
    const ignore = (): void => undefined;
    const note = (...parts: unknown[]): void => {
      this.#warnings = [...this.#warnings.slice(1 - WARNINGS_KEPT), parts.join(' ')];
    };
    this.#wllama = new Wllama({ default: wasm }, { logger: { debug: ignore, log: ignore, warn: note, error: note } });
    // Otherwise an older browser would fetch another build from a content network.
    this.#wllama.setCompat(null);
  }

  async generate(
    { messages, maxTokens, schema }: Pick<Generation, 'messages' | 'maxTokens' | 'schema'>,
    signal: AbortSignal,
    onDelta: (delta: string) => void,
  ): Promise<Generated & { readingMs?: number }> {
    signal.throwIfAborted();
    if (!this.#wllama.isModelLoaded()) await this.#load();
    let last: Pick<ChatCompletionChunk, 'timings'> = {};
    let isCutOff = false;
    let hung: ReturnType<typeof setTimeout> | undefined;
    const watchForHang = (): void => void (hung = setTimeout(() => void this.close(), STOP_GRACE_MS));
    signal.addEventListener('abort', watchForHang);
    this.#warnings = [];
    try {
      await this.#wllama.createChatCompletion({
        messages,
        stream: true,
        max_tokens: maxTokens,
        temperature: 0,
        cache_prompt: true,
        return_progress: true,
        chat_template_kwargs: { enable_thinking: false },
        response_format: schema ? { type: 'json_schema', json_schema: { name: 'reply', schema } } : undefined,
        abortSignal: signal,
        onData(chunk) {
          onDelta(chunk.choices[0]?.delta.content ?? '');
          isCutOff ||= chunk.choices[0]?.finish_reason === 'length';
          if (chunk.timings) last = chunk;
        },
      });
    } catch (error) {
      const fault = toFault(error, this.#warnings, 'crash');
      if (!signal.aborted && fault.code !== 'overflow' && fault.code !== 'schema') await this.close();
      throw fault;
    } finally {
      signal.removeEventListener('abort', watchForHang);
      clearTimeout(hung);
    }
    const { timings } = last;
    return {
      isCutOff,
      inputTokens: timings && timings.cache_n + timings.prompt_n,
      outputTokens: timings?.predicted_n,
      reusedTokens: timings?.cache_n,
      readingMs: timings?.prompt_ms,
    };
  }

  async close(): Promise<void> {
    this.isOpen = false;
    await this.#wllama.exit();
  }

  async #load(): Promise<void> {
    const { onGpu } = await findGpu();
    const batch = BATCH_TOKENS[onGpu ? 'gpu' : 'cpu'];
    try {
      await this.#wllama.loadModel([this.file], {
        n_ctx: this.window,
        n_batch: batch,
        n_ubatch: batch,
        ...(!onGpu && { n_gpu_layers: 0 }),
      });
      if (!this.#wllama.getLoadedContextInfo().n_ctx) throw new Error('no context was created');
    } catch (error) {
      await this.close();
      throw toFault(error, this.#warnings, 'load');
    }
  }
}
