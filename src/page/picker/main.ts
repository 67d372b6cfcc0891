import type { Failure } from '../../core/app/errors';
import type { PickerScript, PickerSetup, PickResult } from '../../core/integrations/picker';
import { openBox } from './box';
import { Layer } from './layer';
import { point } from './point';
import { readPick } from './read-pick';
import { briefName } from './selector';

const NOTE_MS = { success: 3000, failure: 9000 };

async function tellWorker<Reply>(endpoint: string, input: object): Promise<Reply> {
  const answer = await chrome.runtime.sendMessage<unknown, { value: Reply; failure?: Failure }>({ endpoint, input });
  if (answer.failure) throw new Error(answer.failure.message);
  return answer.value;
}

/** Starting again while a box is open hands that box the new ticket, so that the user's words are not lost. */
let renewBox: ((ticket: string) => void) | undefined;

async function annotate(layer: Layer, element: Element, setup: PickerSetup): Promise<PickResult | undefined> {
  const pick = readPick(element);
  let picked: Promise<unknown>;
  renewBox = (ticket) => {
    setup.ticket = ticket;
    // A failure is shown when the user sends.
    (picked = tellWorker('picker.picked', { ticket, ...pick })).catch(() => undefined);
  };
  renewBox(setup.ticket);
  layer.highlight(element, briefName(element));
  const result = await openBox(layer, element, setup, (choice, instruction) =>
    picked.then(() => tellWorker('picker.finished', { ticket: setup.ticket, choice, instruction })),
  );
  renewBox = undefined;
  return result;
}

function createPicker(): PickerScript {
  let pointing: AbortController | undefined;

  async function run(setup: PickerSetup, signal: AbortSignal): Promise<void> {
    const layer = new Layer();
    if (window === window.top) layer.say(setup.labels.hint);
    const element = await point(layer, signal);
    if (signal.aborted) return layer.remove();
    pointing = undefined;
    layer.say('');
    const result = element && (await annotate(layer, element, setup));
    layer.highlight(undefined);
    if (!result) {
      layer.remove();
      return tellWorker<void>('picker.cancelled', { ticket: setup.ticket }).catch(() => undefined);
    }
    layer.say(result.message, result.failed);
    setTimeout(() => layer.remove(), result.failed ? NOTE_MS.failure : NOTE_MS.success);
  }

  return {
    start(setup) {
      if (renewBox) return renewBox(setup.ticket);
      pointing?.abort();
      void run(setup, (pointing = new AbortController()).signal);
    },
    stop: () => pointing?.abort(),
  };
}

(globalThis as { deckhandPicker?: PickerScript }).deckhandPicker ??= createPicker();
