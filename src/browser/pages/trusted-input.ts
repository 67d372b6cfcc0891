import { delay } from '../../lib/async';
import type { KeyStroke } from '../../lib/keys';
import type { Point } from '../../core/pages/page-engine';
import { onProtocolEvent, type Send } from './debugger';
import { DRAG_DWELL_MS, DRAG_THRESHOLD, type Input, pathBetween, shifted } from './input';

const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
/** On macOS the system, not the page, turns these shortcuts into edits. */
const EDITING_COMMANDS: Record<string, string> = { a: 'selectAll', c: 'copy', x: 'cut', z: 'undo', Z: 'redo' };

function keyEvent({ key, code, keyCode, modifiers }: KeyStroke): object {
  const bits = modifiers.reduce((sum, modifier) => sum + MODIFIER_BITS[modifier], 0);
  return { key, code, windowsVirtualKeyCode: keyCode, modifiers: bits };
}

function commandsFor({ key, modifiers }: KeyStroke): string[] {
  const command = EDITING_COMMANDS[key];
  const isShortcut = modifiers.includes('Control') || modifiers.includes('Meta');
  return command && isShortcut && navigator.userAgent.includes('Macintosh') ? [command] : [];
}

export function trustedInput(tabId: number, send: Send, signal: AbortSignal): Input {
  const mouse = (type: string, { x, y }: Point, extra?: object): Promise<unknown> =>
    send('Input.dispatchMouseEvent', { type, x, y, ...extra });
  const held = { button: 'left', buttons: BUTTON_BITS.left };

  return {
    // A move waits for the next frame, which a background tab draws once a second. The release of no button makes
    // Chrome deliver it at once, and is not shown to the page.
    move: async ({ inTab }) => void (await Promise.all([mouse('mouseMoved', inTab), mouse('mouseReleased', inTab)])),

    async click({ inTab }, button, count) {
      for (let clickCount = 1; clickCount <= count; clickCount++) {
        await mouse('mousePressed', inTab, { button, buttons: BUTTON_BITS[button], clickCount });
        await mouse('mouseReleased', inTab, { button, clickCount });
      }
      return undefined;
    },

    async drag(from, destination) {
      const ending = new AbortController();
      // An HTML5 drag would be handed to the operating system, which the protocol's mouse cannot steer.
      let data: object | undefined;
      let hasEntered = false;
      onProtocolEvent<{ data: object }>(tabId, 'Input.dragIntercepted', ending.signal, (event) => (data = event.data));
      let at = from.inTab;
      const carry = async (to: Point): Promise<void> => {
        at = to;
        if (!data) return void (await mouse('mouseMoved', at, held));
        if (!hasEntered) await send('Input.dispatchDragEvent', { type: 'dragEnter', ...at, data });
        hasEntered = true;
        await send('Input.dispatchDragEvent', { type: 'dragOver', ...at, data });
      };
      await send('Input.setInterceptDrags', { enabled: true });
      await mouse('mousePressed', at, { ...held, clickCount: 1 });
      try {
        for (const step of [DRAG_THRESHOLD, 1]) await carry(shifted(at, { x: step, y: 0 }));
        await delay(DRAG_DWELL_MS, signal);
        for (const point of pathBetween(at, (await destination()).inTab)) await carry(point);
        await delay(DRAG_DWELL_MS, signal);
        await carry(at);
        if (data) await send('Input.dispatchDragEvent', { type: 'drop', ...at, data });
      } catch (error) {
        if (data) await send('Input.dispatchDragEvent', { type: 'dragCancel', ...at, data });
        throw error;
      } finally {
        ending.abort();
        await mouse('mouseReleased', at, { button: 'left', clickCount: 1 });
        await send('Input.setInterceptDrags', { enabled: false });
      }
    },

    async press(stroke) {
      const { text } = stroke;
      const down = { type: text ? 'keyDown' : 'rawKeyDown', text, unmodifiedText: text, commands: commandsFor(stroke) };
      await Promise.all([
        send('Input.dispatchKeyEvent', { ...keyEvent(stroke), ...down }),
        send('Input.dispatchKeyEvent', { ...keyEvent(stroke), type: 'keyUp' }),
      ]);
    },

    insertText: async (text) => void (await send('Input.insertText', { text })),
  };
}
