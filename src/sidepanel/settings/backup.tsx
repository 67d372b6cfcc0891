import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../core/decode';
import type { ImportSummary } from '../../core/endpoints/backup';
import { messageOf, UserError } from '../../core/errors';
import { currentLanguage, truncate } from '../../core/text';
import { createBackup } from '../../store/backup/export';
import { checkBackupSize } from '../../store/backup/format';
import { mergeBackup } from '../../store/backup/import';
import { attempt, Button, download, FileButton, Notice, Progress, toast, Toggle } from '../ui';
import { text } from './text';

const KINDS = ['chats', 'routines', 'memories', 'tabSets', 'settings'] as const;
const LONGEST_IGNORED_LIST = 300;

function describe(summary: ImportSummary): string {
  const parts = KINDS.filter((kind) => summary[kind] > 0).map((kind) => text[kind]({ count: summary[kind] }));
  const contents = new Intl.ListFormat(currentLanguage()).format(parts);
  const ignored = truncate(summary.ignored.join(', '), LONGEST_IGNORED_LIST);
  const removed = summary.removedModels.join(', ');
  return [
    contents ? text.imported({ contents }) : text.importedNothing(),
    removed && text.removedModels({ names: removed }),
    ignored && text.ignored({ names: ignored }),
  ]
    .filter(Boolean)
    .join(' ');
}

async function importFile(file: File): Promise<ImportSummary> {
  checkBackupSize(file.size);
  const content = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (content === undefined) throw new UserError(text.notText(), 'bad-backup');
  return mergeBackup(content);
}

async function exportFile(includeKeys: boolean): Promise<void> {
  const name = `deckhand-backup-${new Date().toLocaleDateString('sv')}.json`;
  download(name, JSON.stringify(await createBackup({ includeKeys }), null, 1), 'application/json');
}

export function Backup(): JSX.Element {
  const [includeKeys, setIncludeKeys] = useState(false);
  const [{ isBusy, error }, setImport] = useState<{ isBusy?: boolean; error?: string }>({});

  async function take(file: File): Promise<void> {
    setImport({ isBusy: true });
    try {
      // A toast, because an imported language draws this section afresh.
      toast(describe(await importFile(file)));
      setImport({});
    } catch (failure) {
      setImport({ error: messageOf(failure) });
    }
  }

  return (
    <>
      <Toggle
        label={text.includeKeys()}
        hint={text.includeKeysHint()}
        checked={includeKeys}
        onChange={setIncludeKeys}
      />
      <div class="flex flex-wrap gap-2 *:grow">
        <Button icon={Download} onClick={() => attempt(() => exportFile(includeKeys))}>
          {text.exportBackup()}
        </Button>
        <FileButton label={text.importBackup()} accept=".json,application/json" onFile={take} />
      </div>
      {isBusy && <Progress label={text.importing()} />}
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}
