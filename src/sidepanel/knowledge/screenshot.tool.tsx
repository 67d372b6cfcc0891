import { Camera, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { captureCurrentPage } from '../../core/endpoints/knowledge';
import type { StoredFile } from '../../core/knowledge/files';
import { files, removeFiles } from '../../store/files';
import { attach, attachments, compose, MOST_FILES, windowId } from '../state';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { download } from '../ui/download';
import { useObjectUrl } from '../ui/hooks';
import { attempt, toast } from '../ui/toast';
import { text } from './text';

interface Unseen {
  file: StoredFile;
  reason: string;
}

function SaveOffer({ file, reason, onClose }: Unseen & { onClose(): void }): JSX.Element {
  const address = useObjectUrl(file.blob);
  function save(): void {
    download(file.name, file.blob);
    onClose();
  }
  return (
    <Dialog title={text.screenshotTitle()} onClose={onClose}>
      <p>{reason}</p>
      <img src={address} alt={text.screenshotAlt()} class="max-h-60 rounded-lg border object-contain" />
      <Button variant="primary" icon={Download} class="self-end" onClick={save}>
        {text.savePicture()}
      </Button>
    </Dialog>
  );
}

export default function ScreenshotTool(): JSX.Element {
  const [unseen, setUnseen] = useState<Unseen>();

  async function capture(): Promise<void> {
    const attached = (): string[] => attachments.value.files ?? [];
    if (attached().length >= MOST_FILES) return toast(text.tooManyFiles({ limit: MOST_FILES }), { error: true });
    const { fileId, model } = await call(captureCurrentPage, { windowId: await windowId() });
    if (model === 'sees') {
      attach({ files: [...attached(), fileId] });
      return compose();
    }
    const file = await files.get(fileId);
    if (!file) throw new Error('The screenshot was not stored.');
    await removeFiles([fileId]);
    setUnseen({ file, reason: model === 'none' ? text.noModel() : text.textOnly() });
  }

  return (
    <>
      <IconButton icon={Camera} label={text.screenshot()} onClick={() => attempt(capture)} />
      {unseen && <SaveOffer {...unseen} onClose={() => setUnseen(undefined)} />}
    </>
  );
}
