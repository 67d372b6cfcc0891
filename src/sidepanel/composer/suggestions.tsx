import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from './text';

export interface Suggestion {
  label: string;
  detail?: string;
  /** Changes the draft or the attachments. */
  pick(): void;
  /** The draft already says this, so Enter sends it. */
  isTyped?: boolean;
}

/** The default export of a `*.suggest.ts` file. It is asked at each keystroke, and mostly has nothing to offer. */
export type Suggester = (draft: string) => Suggestion[] | Promise<Suggestion[]>;

const suggesters = Object.values(import.meta.glob<Suggester>('../**/*.suggest.ts', { import: 'default' }));

export const MENU_ID = 'suggestions';
export const optionId = (index: number): string => `${MENU_ID}-${index}`;

export interface Menu {
  items: Suggestion[];
  active: number;
  /** Returns whether the key was the menu's. */
  handleKey(event: KeyboardEvent): boolean;
}

export function useMenu(draft: string): Menu {
  const [found, setFound] = useState({ draft: '', items: [] as Suggestion[], active: 0 });
  useEffect(() => {
    if (!draft) return;
    let isCurrent = true;
    void Promise.all(suggesters.map(async (load) => (await load())(draft))).then((lists) => {
      const items = lists.flat();
      if (isCurrent)
        setFound({
          draft,
          items,
          active: Math.max(
            0,
            items.findIndex((item) => item.isTyped),
          ),
        });
    });
    return () => void (isCurrent = false);
  }, [draft]);

  const { active } = found;
  const items = draft ? found.items : [];
  function handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const item = items[active];
    // Suggestions for an earlier draft stay on screen, so as not to flicker, but take no keys.
    if (!item || shiftKey || found.draft !== draft) return false;
    if (key === 'ArrowDown') setFound({ ...found, active: (active + 1) % items.length });
    else if (key === 'ArrowUp') setFound({ ...found, active: (active || items.length) - 1 });
    else if (key === 'Escape') setFound({ ...found, items: [] });
    else if (key === 'Tab' || (key === 'Enter' && !item.isTyped)) item.pick();
    else return false;
    return true;
  }
  return { items, active, handleKey };
}

export function SuggestionList({ items, active }: Menu): JSX.Element {
  useEffect(() => void document.getElementById(optionId(active))?.scrollIntoView({ block: 'nearest' }), [active]);
  return (
    <ul
      id={MENU_ID}
      role="listbox"
      tabIndex={0}
      aria-label={text.suggestions()}
      class="absolute inset-x-0 bottom-full z-10 mb-1.5 max-h-[55dvh] overflow-y-auto rounded-xl border bg-surface p-1 shadow-lg"
      // Keeps the cursor in the message box.
      onMouseDown={(event) => event.preventDefault()}
    >
      {items.map((item, index) => (
        <li
          key={index}
          id={optionId(index)}
          role="option"
          aria-selected={index === active}
          class="flex cursor-pointer items-baseline gap-2 rounded-lg px-2 py-1.5 hover:bg-raised/50 aria-selected:bg-raised aria-selected:text-accent"
          onClick={item.pick}
        >
          <span class="max-w-[70%] min-w-10 shrink-0 truncate font-medium">{item.label}</span>{' '}
          <span class="truncate text-xs text-muted">{item.detail}</span>
        </li>
      ))}
    </ul>
  );
}
