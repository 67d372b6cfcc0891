import { OWN_MARK } from '../describe';

const STYLES = `
  :host { all: initial !important; }
  * { box-sizing: border-box; font: 13px/1.4 system-ui, sans-serif; color-scheme: light dark; }
  [popover], dialog { position: fixed; inset: auto; margin: 0; border: 0; padding: 0; overflow: visible; }
  [popover] { pointer-events: none; }
  .frame { background: none; outline: 2px solid #2f7bf5; outline-offset: 1px; border-radius: 2px; }
  .frame span { position: absolute; left: -3px; bottom: calc(100% + 4px); max-width: 320px; padding: 1px 6px; border-radius: 4px;
    overflow: hidden; text-overflow: ellipsis; white-space: nowrap; background: #1659c7; color: #fff; }
  .frame.low span { bottom: auto; top: calc(100% + 4px); }
  .note { left: 50%; bottom: 16px; translate: -50%; width: max-content; max-width: min(90vw, 480px); padding: 8px 14px;
    border-radius: 10px; background: #171c26; color: #fff; box-shadow: 0 0 0 1px #fff5, 0 4px 16px #0005; }
  .note.failed { background: #a3201a; }
  dialog { width: min(360px, 100vw - 16px); padding: 10px; border-radius: 12px; background: light-dark(#fff, #1d222c);
    color: light-dark(#171c26, #e9ecf2); box-shadow: 0 0 0 1px #8885, 0 8px 28px #0005; }
  dialog::backdrop { background: none; }
  textarea { display: block; width: 100%; padding: 6px 8px; border: 1px solid #888; border-radius: 8px; resize: none;
    background: none; color: inherit; }
  p { margin: 6px 0 0; color: light-dark(#a3201a, #ff9d96); }
  p:empty { display: none; }
  div { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 8px; }
  button { padding: 5px 9px; border: 1px solid #8887; border-radius: 8px; background: none; color: inherit; cursor: pointer; }
  button:first-child { border-color: #1659c7; background: #1659c7; color: #fff; }
  button:last-child { margin-left: auto; border-color: transparent; }
  button:disabled { opacity: .5; }
`;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** All that the picker draws. Its root is closed, which keeps the page's scripts from reaching into the box. */
export class Layer {
  readonly host = document.createElement('deckhand-picker');
  readonly root = this.host.attachShadow({ mode: 'closed' });
  private readonly tag = create('span');
  private readonly frame = create('aside', { className: 'frame', popover: 'manual' }, this.tag);
  private readonly note = create('output', { popover: 'manual' });

  constructor() {
    // A constructed sheet is not subject to the page's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.root.adoptedStyleSheets = [sheet];
    this.root.append(this.frame, this.note);
    this.host.setAttribute(OWN_MARK, '');
    document.documentElement.append(this.host);
  }

  highlight(element: Element | undefined, name = ''): void {
    this.frame.togglePopover(element !== undefined);
    if (!element) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    Object.assign(this.frame.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    this.frame.classList.toggle('low', top < 28);
    this.tag.textContent = name;
  }

  say(message: string, failed = false): void {
    Object.assign(this.note, { textContent: message, className: failed ? 'note failed' : 'note' });
    this.note.togglePopover(message !== '');
  }

  remove(): void {
    this.host.remove();
  }
}
