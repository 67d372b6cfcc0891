import type { PickChoice, PickerSetup, PickResult } from '../../core/integrations/picker';
import { intercept } from './intercept';
import { create, type Layer } from './layer';

const GAP = 12;
const EDGE = 8;

type Submit = (choice: PickChoice, instruction: string) => Promise<PickResult>;

function placeBeside(box: HTMLElement, element: Element): void {
  const target = element.getBoundingClientRect();
  const { width, height } = box.getBoundingClientRect();
  const below = target.bottom + GAP;
  const top = below + height <= innerHeight - EDGE ? below : target.top - GAP - height;
  box.style.top = `${Math.max(EDGE, Math.min(top, innerHeight - height - EDGE))}px`;
  box.style.left = `${Math.max(EDGE, Math.min(target.left, innerWidth - width - EDGE))}px`;
}

/** A page's `execCommand` can write into the focused field, but unlike the user it sends no `beforeinput` first. */
function keepOnlyUsersEdits(field: HTMLTextAreaElement, signal: AbortSignal): void {
  let [kept, isAnnounced] = ['', false];
  intercept(['beforeinput'], signal, (event) => (isAnnounced = event.isTrusted));
  intercept(['input'], signal, (event) => {
    if (isAnnounced) kept = field.value;
    else if (event.isTrusted) field.value = kept;
    isAnnounced = false;
  });
}

/** Asks what should change. Stays open, with the user's words, until they are taken; resolves with undefined on Cancel. */
export function openBox(
  layer: Layer,
  element: Element,
  { labels, maxLength }: PickerSetup,
  submit: Submit,
): Promise<PickResult | undefined> {
  const { promise, resolve } = Promise.withResolvers<PickResult | undefined>();
  const open = new AbortController();
  const field = create('textarea', {
    rows: 3,
    maxLength,
    placeholder: labels.placeholder,
    ariaLabel: labels.placeholder,
  });
  const problem = create('p', { role: 'alert' });
  let isBusy = false;

  async function choose(choice: PickChoice | 'cancel'): Promise<void> {
    if (isBusy) return;
    if (choice === 'cancel') return resolve(undefined);
    setBusy(true);
    await submit(choice, field.value).then(resolve, (error: Error) => (problem.textContent = error.message));
    setBusy(false);
  }
  const buttons = (['send', 'add', 'ask', 'cancel'] as const).map((choice) =>
    create('button', { textContent: labels[choice], onclick: (event) => void (event.isTrusted && choose(choice)) }),
  );
  function setBusy(busy: boolean): void {
    isBusy = busy;
    for (const button of buttons) button.disabled = busy;
    if (!busy) field.focus();
  }
  if (buttons[0]) buttons[0].title = navigator.userAgent.includes('Mac') ? '⌘ Enter' : 'Ctrl+Enter';

  // Only a modal dialog can take the focus above a modal dialog of the page's own.
  const box = create(
    'dialog',
    { ariaLabel: labels.title, onclose: () => resolve(undefined) },
    field,
    problem,
    create('div', {}, ...buttons),
  );
  for (const type of ['pointerdown', 'mousedown', 'click'])
    box.addEventListener(type, (event) => event.stopPropagation());
  // The page's shortcuts and focus traps would take the keys and the focus away.
  intercept(['keyup', 'keypress', 'focusin', 'focusout', 'paste', 'copy', 'cut'], open.signal);
  intercept(['keydown'], open.signal, (event) => {
    if (!event.isTrusted || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void choose('send');
  });
  keepOnlyUsersEdits(field, open.signal);
  layer.root.append(box);
  box.showModal();
  placeBeside(box, element);

  return promise.finally(() => {
    box.close();
    open.abort();
  });
}
