import { controlOf, OWN_MARK } from '../describe';
import { onUser, see, send } from './seen';

const OUTLINE =
  'position:fixed;z-index:2147483647;pointer-events:none;outline:3px solid #2563eb;border-radius:4px;background:#2563eb22';
const PRESSES = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

/** Outlines the control under the pointer, and reports the one that is clicked. The page never gets that click. */
export function listenForPointing(signal: AbortSignal): void {
  const outline = document.createElement('div');
  outline.setAttribute(OWN_MARK, '');
  signal.addEventListener('abort', () => outline.remove());

  onUser('pointerover', signal, (_, target) => {
    const { left, top, width, height } = controlOf(target).getBoundingClientRect();
    outline.style.cssText = `${OUTLINE};left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    document.documentElement.append(outline);
  });
  for (const type of PRESSES) {
    onUser(type, signal, (event, target) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (type === 'click') send('recording.pointed', { element: see(controlOf(target)) });
    });
  }
  onUser('keydown', signal, ({ key }) => key === 'Escape' && send('recording.pointed', {}));
}
