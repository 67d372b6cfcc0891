import type { Pulse } from '../../core/page-engine';
import { allRoots, isElement, OWN_MARK } from '../describe/dom';
import { nameOf } from '../describe/name';

/** An element that is still changing after this long, and has changed this often, is a clock or a ticker. */
const RESTLESS_AFTER_MS = 1200;
const RESTLESS_CHANGES = 4;
const STILL_CHANGING_MS = 350;
/** Should the worker die in mid-step, the watch ends by itself. */
const ABANDONED_AFTER_MS = 15_000;
const EFFECT_EVENTS = [
  'input',
  'change',
  'toggle',
  'play',
  'pause',
  'volumechange',
  'reset',
  'copy',
  'fullscreenchange',
];

const KEY_EFFECT_EVENTS = ['focusin', 'focusout', 'selectionchange', 'scroll'];

export const restlessNodes = new WeakSet<Node>();

interface Watch {
  startedAt: number;
  scroll: string;
  changes: Map<Node, { count: number; at: number }>;
  restless: boolean;
  invalid?: string;
  ending: AbortController;
  timer?: ReturnType<typeof setTimeout>;
}

let current: Watch | undefined;

const scrollPosition = (): string => `${scrollX} ${scrollY}`;
const isOwn = (node: Node): boolean => isElement(node) && node.hasAttribute(OWN_MARK);

function isNews({ type, target, attributeName, oldValue, addedNodes, removedNodes }: MutationRecord): boolean {
  if (type === 'attributes') return !isOwn(target) && (target as Element).getAttribute(attributeName!) !== oldValue;
  return type !== 'childList' || ![...addedNodes, ...removedNodes].every(isOwn);
}

function note({ changes }: Watch, nodes: Node[]): void {
  for (const node of new Set(nodes.map((each) => (each instanceof Text && each.parentNode) || each))) {
    if (!restlessNodes.has(node)) changes.set(node, { count: (changes.get(node)?.count ?? 0) + 1, at: Date.now() });
  }
}

export function unwatch(): void {
  clearTimeout(current?.timer);
  current?.ending.abort();
  current = undefined;
}

export function watch(isKey: boolean): void {
  unwatch();
  const ending = new AbortController();
  const started: Watch = {
    startedAt: Date.now(),
    scroll: scrollPosition(),
    changes: new Map(),
    restless: false,
    ending,
  };
  const observer = new MutationObserver((records) =>
    note(
      started,
      records.filter(isNews).map(({ target }) => target),
    ),
  );
  ending.signal.addEventListener('abort', () => observer.disconnect());
  const noteInvalid = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    started.invalid ??= [nameOf(field, 'textbox'), field.validationMessage].filter(Boolean).join(': ');
  };
  const options = { capture: true, passive: true, signal: ending.signal };
  for (const root of allRoots()) {
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
    for (const type of [...EFFECT_EVENTS, ...(isKey ? KEY_EFFECT_EVENTS : [])])
      root.addEventListener(type, ({ target }) => note(started, [target as Node]), options);
    root.addEventListener('invalid', noteInvalid, options);
  }
  started.timer = setTimeout(unwatch, ABANDONED_AFTER_MS);
  current = started;
}

/** Undefined in a document that is not the one that was being watched. */
export function pulse(): Pulse | undefined {
  if (!current) return undefined;
  clearTimeout(current.timer);
  current.timer = setTimeout(unwatch, ABANDONED_AFTER_MS);
  const { startedAt, changes, scroll, invalid } = current;
  const now = Date.now();
  let latest = startedAt;
  for (const [node, { count, at }] of changes) {
    const neverRests = now - startedAt > RESTLESS_AFTER_MS && count >= RESTLESS_CHANGES && now - at < STILL_CHANGING_MS;
    // Writing off a large part of the page would hide real effects from then on.
    if (neverRests && isElement(node) && node.getElementsByTagName('*').length < 10 && node !== document.body) {
      restlessNodes.add(node);
      changes.delete(node);
      current.restless = true;
    } else latest = Math.max(latest, at);
  }
  const changed = changes.size > 0 || scroll !== scrollPosition();
  return { changed, quietMs: now - latest, restless: current.restless, invalid };
}
