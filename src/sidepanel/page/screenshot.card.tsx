import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { files } from '../../store/files';
import { Button } from '../ui/button';
import { download, fileName } from '../ui/download';
import { useLiveQuery, useObjectUrl } from '../ui/hooks';
import { text } from './text';

function Picture({ blob, title }: { blob: Blob; title: string }): JSX.Element {
  const address = useObjectUrl(blob);
  return (
    <figure class="flex flex-col items-start gap-2">
      <img src={address} alt={text.screenshotOf({ title })} class="max-h-80 max-w-full rounded-lg border" />
      <Button small icon={Download} onClick={() => download(fileName(title, 'png'), blob, blob.type)}>
        {text.save()}
      </Button>
    </figure>
  );
}

export default function ScreenshotCard({ data }: { data: { fileId: string; title: string } }): JSX.Element | null {
  const file = useLiveQuery(async () => (await files.get(data.fileId)) ?? null, [data.fileId]);
  if (file === undefined) return null;
  return file ? <Picture blob={file.blob} title={data.title} /> : <p class="text-xs text-muted">{text.gone()}</p>;
}
