import type { SpeedReport } from '../../core/models/embedded';
import { blankModel } from './blank-model';
import { Engine } from './engine';
import { findGpu } from './gpu';

const LAYERS = 3;
const WIDTH = 1024;
/** A layer has 16 × width² weights. A prompt's last layer runs for one token only, so it does not count. */
const WEIGHTS_AT_WORK = (LAYERS - 1) * 16 * WIDTH ** 2;
/** In the layers of a model of about two billion parameters. */
const RECOMMENDED_WEIGHTS = 1.6e9;
/** A GPU shows its speed only on a long batch. */
const PROMPT_LENGTH = { gpu: 400, cpu: 48 };
const TIMEOUT_MS = 60_000;

/** Times the real runtime on a small blank model, and scales the result to the recommended model's size. */
export async function measure(): Promise<SpeedReport> {
  const engine = new Engine(blankModel(LAYERS, WIDTH), 1024);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const read = (content: string): ReturnType<Engine['generate']> =>
    engine.generate({ messages: [{ role: 'user', content }], maxTokens: 1 }, signal, () => undefined);
  try {
    // The first prompt pays for compiling the code and the shaders.
    await read('a');
    const { onGpu, obstacle } = await findGpu();
    const {
      inputTokens = 0,
      reusedTokens = 0,
      readingMs = Infinity,
    } = await read('b'.repeat(PROMPT_LENGTH[onGpu ? 'gpu' : 'cpu']));
    const measured = ((inputTokens - reusedTokens) / readingMs) * 1000;
    return { onGpu, obstacle, tokensPerSecond: (measured * WEIGHTS_AT_WORK) / RECOMMENDED_WEIGHTS };
  } finally {
    await engine.close();
  }
}
