import { Cloud, Laptop } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ModelCall } from '../../core/models/model';
import { text } from './text';

function ModelLine({ calls }: { calls: ModelCall[] }): JSX.Element | null {
  if (!calls[0]) return null;
  const { model, onDevice } = calls[0];
  const Icon = onDevice ? Laptop : Cloud;
  const count = calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
  return (
    <details>
      <summary class="flex min-h-6 w-fit list-none items-center gap-1.5 rounded hover:text-ink">
        <Icon aria-hidden="true" class={`size-3.5 ${onDevice ? '' : 'text-warning'}`} />
        <span class="min-w-0">
          {[model, onDevice ? text.onDevice() : text.offDevice(), text.tokens({ count })].join(' · ')}
        </span>
      </summary>
      <ul class="ps-5">
        {calls.map(({ purpose, provider, inputTokens, outputTokens }, index) => (
          <li key={index}>{text.modelCall({ purpose, provider, input: inputTokens, output: outputTokens })}</li>
        ))}
      </ul>
    </details>
  );
}

/** Which models answered, where they ran and what they used. A fallback's reason is never folded away. */
export function ModelDetails({ calls }: { calls: ModelCall[] }): JSX.Element | null {
  if (calls.length === 0) return null;
  const byModel = Map.groupBy(calls, ({ provider, model, onDevice }) => [provider, model, onDevice].join());
  // Later calls pass a model over because it is resting: the first reason is the one that explains why.
  const passedOver = calls
    .flatMap((call) => call.skipped)
    .filter(({ model }, at, all) => all.findIndex((other) => other.model === model) === at);
  return (
    <div class="text-xs text-muted">
      {[...byModel].map(([key, own]) => (
        <ModelLine key={key} calls={own} />
      ))}
      {passedOver.map(({ model, reason }) => (
        <p key={model} class="ps-5">
          {text.passedOver({ model, reason })}
        </p>
      ))}
    </div>
  );
}
