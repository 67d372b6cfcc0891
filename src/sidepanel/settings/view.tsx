import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Part, slot } from '../ui/slot';
import { text } from './text';

const Sections = slot(import.meta.glob<Part>('../**/*.section.tsx'));

function goTo(heading: HTMLElement): void {
  heading.closest('section')?.scrollIntoView();
  heading.tabIndex = -1;
  heading.focus();
}

export default function SettingsView(): JSX.Element {
  const sections = useRef<HTMLDivElement>(null);
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  // The list of contents is read from the page, so a feature's section needs to declare nothing.
  useLayoutEffect(() => {
    const holder = sections.current;
    if (!holder) return undefined;
    const read = (): void => setHeadings([...holder.querySelectorAll<HTMLElement>(':scope > section h2')]);
    const observer = new MutationObserver(read);
    observer.observe(holder, { childList: true });
    read();
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <nav aria-label={text.contents()} class="flex flex-wrap gap-1">
        {headings.map((heading) => (
          <a
            key={heading.textContent}
            href="#"
            class="rounded-full border bg-surface px-2 py-1 text-xs hover:border-accent"
            onClick={(event) => {
              event.preventDefault();
              goTo(heading);
            }}
          >
            {heading.textContent}
          </a>
        ))}
      </nav>
      <div ref={sections} class="flex flex-col gap-3 *:scroll-mt-3">
        <Sections />
      </div>
    </>
  );
}
