import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { hostOf } from '../../lib/address';
import { showCitation } from '../../core/endpoints/knowledge';
import type { KnowledgeCards } from '../../core/knowledge/knowledge';
import { attempt } from '../ui/toast';
import { text } from './text';

export default function CitationsCard({ data }: { data: KnowledgeCards['citations'] }): JSX.Element {
  const { citations, quoted } = data;
  const isOnePage = citations.every(({ url }) => url === citations[0]?.url);
  return (
    <ul aria-label={text.sources()} class="flex flex-col gap-1">
      {citations.map((citation) => {
        const { number, title, heading, page, url } = citation;
        const where = page ? text.pdfPage({ page }) : !title.includes(heading) && heading;
        const place = isOnePage ? [where || (quoted ? text.showPassage() : title)] : [title, hostOf(url), where];
        return (
          <li key={number}>
            <button
              type="button"
              title={text.showPassage()}
              class="flex w-full gap-2 rounded-lg border px-2 py-1.5 text-start text-xs hover:bg-raised"
              onClick={() => attempt(() => call(showCitation, citation))}
            >
              <span class="shrink-0 font-medium text-accent">[{number}]</span>{' '}
              <span class="min-w-0" dir="auto">
                <span class="block truncate font-medium">{place.filter(Boolean).join(' · ')}</span>{' '}
                {!quoted && <span class="line-clamp-2 text-muted">{citation.text}</span>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
