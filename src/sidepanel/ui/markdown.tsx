import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLoaded } from './hooks';

const loadRenderer = async (): Promise<(source: string) => JSX.Element> =>
  (await import('./render-markdown')).renderMarkdown;

/** Safe for any text. The parser is not part of the first paint: until it arrives, the text shows as it is. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const render = useLoaded(loadRenderer);
  const content = useMemo(() => render?.(text) ?? <p class="whitespace-pre-wrap">{text}</p>, [render, text]);
  return (
    <div class="markdown" dir="auto">
      {content}
    </div>
  );
}
