import type { Pulse } from '../../core/pages/page-engine';
import { allRoots } from '../describe/dom';
import { nameOf } from '../describe/name';
import { Changes } from './changes';
import { noteInputTime } from './polls';

/** Should the worker die in mid-step, the watch ends by itself. */
const ABANDONED_AFTER_MS = 15_000;
const INPUT_EVENTS = ['pointerdown', 'pointerup', 'click', 'keydown', 'keyup', 'input', 'change'];
/** Effects that leave no mutation. */
const EFFECT_EVENTS = 'input change toggle play pause volumechange reset copy fullscreenchange'.split(' ');
const KEY_EFFECT_EVENTS = ['focusin', 'focusout', 'selectionchange', 'scroll'];

interface Watch {
  scroll: string;
  changes: Changes;
  invalid?: string;
  isLeaving?: boolean;
  ending: AbortController;
  timer?: ReturnType<typeof setTimeout>;
}

let current: Watch | undefined;

const scrollPosition = (): string => `${scrollX} ${scrollY}`;

export function unwatch(): void {
  clearTimeout(current?.timer);
  current?.ending.abort();
  current = undefined;
}

export function watch(isKey: boolean): void {
  unwatch();
  const changes = new Changes();
  const ending = new AbortController();
  const started: Watch = { scroll: scrollPosition(), changes, ending, timer: setTimeout(unwatch, ABANDONED_AFTER_MS) };
  let duringInput = false;
  const noteInput = (): void => {
    duringInput = true;
    noteInputTime();
    void scheduler.postTask(() => (duringInput = false), { priority: 'user-blocking' });
  };
  const noteEffect = ({ target }: Event): void => changes.note(target as Node);
  const noteInvalid = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    started.invalid ??= [nameOf(field, 'textbox'), field.validationMessage].filter(Boolean).join(': ');
  };
  const observer = new MutationObserver((records) => changes.noteMutations(records, duringInput));
  ending.signal.addEventListener('abort', () => observer.disconnect());
  const options = { capture: true, passive: true, signal: ending.signal };
  for (const type of INPUT_EVENTS) addEventListener(type, noteInput, options);
  // The browser tells the worker of a load only a little later.
  navigation.addEventListener('navigate', () => (started.isLeaving = true), options);
  for (const root of allRoots()) {
    observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true, attributeOldValue: true });
    for (const type of [...EFFECT_EVENTS, ...(isKey ? KEY_EFFECT_EVENTS : [])])
      root.addEventListener(type, noteEffect, options);
    root.addEventListener('invalid', noteInvalid, options);
  }
  current = started;
}

/** Undefined in a document that is not the one that was being watched. */
export function pulse(): Pulse | undefined {
  if (!current) return undefined;
  clearTimeout(current.timer);
  current.timer = setTimeout(unwatch, ABANDONED_AFTER_MS);
  const { changes, scroll, invalid, isLeaving } = current;
  const summary = changes.summary();
  return {
    ...summary,
    changed: summary.changed || scroll !== scrollPosition(),
    stirred: changes.hasMutated || isLeaving,
    restless: changes.foundRestless,
    invalid,
  };
}
