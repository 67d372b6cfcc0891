import { File, Image, PanelTop, TextQuote } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attachments } from '../../core/runs/run';
import { truncate } from '../../lib/text';
import { files } from '../../store/files';
import { Chip } from '../ui/chip';
import { useLiveQuery } from '../ui/hooks';
import { text } from './text';

const LONGEST_SELECTION_SHOWN = 200;

type ChipProps<Id> = { id: Id; onRemove?(): void };

function FileChip({ id, onRemove }: ChipProps<string>): JSX.Element {
  const file = useLiveQuery(() => files.get(id), [id]);
  const icon = file?.blob.type.startsWith('image/') ? Image : File;
  return <Chip icon={icon} label={file?.name ?? text.file()} onRemove={onRemove} />;
}

function TabChip({ id, onRemove }: ChipProps<number>): JSX.Element {
  const [title, setTitle] = useState<string>();
  // A tab that has been closed has no title to show.
  useEffect(
    () =>
      void chrome.tabs.get(id).then(
        (tab) => setTitle(tab.title),
        () => setTitle(undefined),
      ),
    [id],
  );
  return <Chip icon={PanelTop} label={title || text.tab()} onRemove={onRemove} />;
}

interface Props {
  attached: Attachments;
  /** Without it, the chips cannot be removed. */
  onChange?(change: Attachments): void;
}

export function AttachmentChips({ attached, onChange }: Props): JSX.Element {
  const { files: fileIds = [], tabIds = [], selection } = attached;
  const remover = (change: Attachments): (() => void) | undefined => onChange && (() => onChange(change));
  return (
    <>
      {selection && (
        <Chip
          icon={TextQuote}
          label={truncate(selection, LONGEST_SELECTION_SHOWN)}
          onRemove={remover({ selection: undefined })}
        />
      )}
      {tabIds.map((id) => (
        <TabChip key={id} id={id} onRemove={remover({ tabIds: tabIds.filter((other) => other !== id) })} />
      ))}
      {fileIds.map((id) => (
        <FileChip key={id} id={id} onRemove={remover({ files: fileIds.filter((other) => other !== id) })} />
      ))}
    </>
  );
}
