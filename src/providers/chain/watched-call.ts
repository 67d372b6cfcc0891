import { abortable } from '../../lib/async';
import { modelNameOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { ProviderFailure } from '../failure';
import type { Completion, Ending, Provider } from '../provider';
import { text } from '../text';
import { withoutThinking } from './read-reply';
import type { Thinking } from './thinking';

/** A model on a processor can take minutes to load and to read a page, and a cloud one thinks in silence. */
const PATIENCE_SECONDS = { quick: 90, slow: 300 };
/** Some templates open every reply with a block of thinking that holds nothing. */
const EMPTY_THOUGHT_LENGTH = 30;
const SAY_WAITING_AFTER_SECONDS = 2;

export interface Watchers {
  status(text: string): void;
  onText?(textSoFar: string): void;
}

function patienceOf(config: ProviderConfig, thinking: Thinking): number {
  const isQuick = placeOf(config) === 'cloud' && thinking !== 'long';
  return config.timeoutSeconds ?? PATIENCE_SECONDS[isQuick ? 'quick' : 'slow'];
}

/** One call to one model. It ends at Stop or after too long a silence, and says meanwhile that it is waiting. */
export async function watchedCall(
  provider: Provider,
  config: ProviderConfig,
  completion: Omit<Completion, 'onDelta'>,
  { status, onText }: Watchers,
  thinking: Thinking,
): Promise<Ending & { reply: string }> {
  const model = modelNameOf(config);
  const patience = patienceOf(config, thinking);
  const watchdog = new AbortController();
  const signal = AbortSignal.any([completion.signal, watchdog.signal]);
  let heardAt = Date.now();
  let saidWaiting = false;
  let received = '';

  const ticker = setInterval(() => {
    const seconds = Math.round((Date.now() - heardAt) / 1000);
    if (seconds >= patience) watchdog.abort(new ProviderFailure('down', text.timedOut({ seconds })));
    else if (seconds >= SAY_WAITING_AFTER_SECONDS) {
      saidWaiting = true;
      status(text.waiting({ model, seconds }));
    }
  }, 1000);

  function onDelta(delta: string): void {
    if (signal.aborted) return;
    heardAt = Date.now();
    if (saidWaiting) status(text.answering({ model }));
    saidWaiting = false;
    received += delta;
    const visible = delta && onText && withoutThinking(received);
    if (visible) onText(visible);
  }

  try {
    const ending = await abortable(provider.complete({ ...completion, signal, onDelta }), signal);
    const reply = withoutThinking(received).trim();
    return {
      ...ending,
      reply,
      hasThought: ending.hasThought || received.trim().length - reply.length > EMPTY_THOUGHT_LENGTH,
    };
  } finally {
    clearInterval(ticker);
  }
}
