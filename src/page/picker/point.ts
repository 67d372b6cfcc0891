import { intercept } from './intercept';
import type { Layer } from './layer';
import { parentOf } from './read-pick';
import { briefName } from './selector';

const CONTROLS = 'button, a[href], summary, [role=button]';

function deepElementAt(root: Document | ShadowRoot, x: number, y: number): Element | undefined {
  const element = root.elementFromPoint(x, y);
  if (element?.getRootNode() !== root) return undefined;
  const inner = element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null;
  return (inner && deepElementAt(inner, x, y)) ?? element;
}

/** The strokes of an icon stand for the icon, and a button's icon or label for the button. */
function meantAt(x: number, y: number): Element | undefined {
  const found = deepElementAt(document, x, y);
  const element = found?.closest('svg') ?? found;
  const control = element?.closest(CONTROLS);
  return control && (element instanceof SVGElement || control.textContent.trim() === element?.textContent.trim())
    ? control
    : element;
}

/** Follows the pointer until the user clicks an element. Resolves with undefined on Escape, or when `signal` aborts. */
export function point(layer: Layer, signal: AbortSignal): Promise<Element | undefined> {
  return new Promise((resolve) => {
    const done = new AbortController();
    const active = AbortSignal.any([signal, done.signal]);
    let [underPointer, chosen]: (Element | undefined)[] = [];
    const choose = (element: Element | undefined): void =>
      layer.highlight((chosen = element), element && briefName(element));
    function follow({ clientX, clientY }: PointerEvent): void {
      const element = meantAt(clientX, clientY);
      // A choice that was widened with the keyboard survives a tremor of the hand.
      if (element !== underPointer) choose((underPointer = element));
    }
    function finish(element: Element | undefined): void {
      // The rest of the click is still to come, and must not reach the page either.
      setTimeout(() => done.abort());
      resolve(element);
    }

    signal.addEventListener('abort', () => resolve(undefined));
    intercept(['pointermove'], active, follow);
    intercept(['pointerout'], active, ({ relatedTarget }) => {
      if (!relatedTarget || relatedTarget instanceof HTMLIFrameElement) choose((underPointer = undefined));
    });
    intercept(['pointerdown', 'mousedown', 'mouseup', 'click', 'dblclick', 'auxclick'], active, (event) =>
      event.preventDefault(),
    );
    intercept(['pointerup'], active, (event) => {
      if (!event.isTrusted || event.button !== 0) return;
      follow(event);
      if (chosen) finish(chosen);
    });
    intercept(['keydown'], active, (event) => {
      if (!event.isTrusted || !['Escape', 'Enter', 'ArrowUp'].includes(event.key)) return;
      event.preventDefault();
      const current = chosen ?? document.activeElement ?? document.body;
      if (event.key === 'ArrowUp') choose(parentOf(current) ?? current);
      else finish(event.key === 'Enter' ? current : undefined);
    });
    window.addEventListener('scroll', () => choose(chosen), { capture: true, passive: true, signal: active });
  });
}
