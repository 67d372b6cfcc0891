import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from './button';

/** The end of a long list: asks for more when it is scrolled into view, or pressed. */
export function MoreButton({ label, onMore }: { label: string; onMore(): void }): JSX.Element {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onMore());
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [onMore]);
  // The browser must hold a row still as more arrive, and not this button.
  return (
    <div ref={end} class="self-center [overflow-anchor:none]">
      <Button small onClick={onMore}>
        {label}
      </Button>
    </div>
  );
}
