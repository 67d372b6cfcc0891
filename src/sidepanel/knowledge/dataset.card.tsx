import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toCsv } from '../../lib/csv';
import { toJson } from '../../core/knowledge/extraction';
import type { KnowledgeCards } from '../../core/knowledge/knowledge';
import { Button } from '../ui/button';
import { download, fileName } from '../ui/download';
import { text } from './text';

const ROWS_AT_A_TIME = 100;

export default function DatasetCard({ data }: { data: KnowledgeCards['dataset'] }): JSX.Element {
  const { title, columns, rows } = data;
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const save = (): void => download(fileName(title, 'csv'), toCsv([columns, ...rows]), 'text/csv;charset=utf-8');
  return (
    <>
      <div
        role="group"
        aria-label={title || text.table()}
        tabIndex={0}
        class="max-h-72 overflow-auto rounded-lg border"
      >
        <table class="w-full text-xs">
          <thead class="sticky top-0 bg-raised">
            <tr>
              {columns.map((name) => (
                <th key={name} scope="col" class="px-2 py-1.5 text-start font-semibold whitespace-nowrap">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row, y) => (
              <tr key={y} class="border-t">
                {row.map((value, x) => (
                  <td key={x} dir="auto" title={value} class="max-w-56 truncate px-2 py-1">
                    {value}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="flex flex-wrap items-center gap-2">
        <Button small icon={Download} onClick={save}>
          {text.saveCsv()}
        </Button>
        <Button
          small
          variant="ghost"
          onClick={() => download(fileName(title, 'json'), toJson(data), 'application/json')}
        >
          {text.saveJson()}
        </Button>
        {shown < rows.length && (
          <>
            <Button small variant="ghost" onClick={() => setShown(shown + 5 * ROWS_AT_A_TIME)}>
              {text.showMoreRows()}
            </Button>
            <span class="text-xs text-muted">{text.rowsShown({ shown, count: rows.length })}</span>
          </>
        )}
      </div>
    </>
  );
}
