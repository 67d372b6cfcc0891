import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeUnicode } from '../../core/decode-text';
import type { ImportSummary } from '../../core/endpoints/backup';
import { UserError } from '../../core/errors';
import { currentLanguage, truncate } from '../../core/text';
import { createBackup } from '../../store/backup/export';
import { checkBackupSize, MAX_BACKUP_MEGABYTES } from '../../store/backup/format';
import { mergeBackup } from '../../store/backup/import';
import { Button, download, FileButton, Notice, Progress, toast, Toggle, useTask } from '../ui';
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

async function importFile(file: File): Promise<void> {
  checkBackupSize(file.size);
  const content = decodeUnicode(new Uint8Array(await file.arrayBuffer()));
  if (content === undefined) throw new UserError(text.notText(), 'bad-backup');
  const summary = await mergeBackup(content);
  // A toast, because an imported language draws this section afresh. News of a loss stays until it has been read.
  toast(describe(summary), { lasting: summary.removedModels.length + summary.ignored.length > 0 });
}

async function exportFile(includeKeys: boolean): Promise<void> {
  const file = new Blob([JSON.stringify(await createBackup({ includeKeys }), null, 1)], { type: 'application/json' });
  download(`deckhand-backup-${new Date().toLocaleDateString('sv')}.json`, file);
  if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20)
    throw new UserError(text.tooLargeToImport({ limit: MAX_BACKUP_MEGABYTES }), 'too-large');
}

export function Backup(): JSX.Element {
  const [includeKeys, setIncludeKeys] = useState(false);
  const [exporting, importing] = [useTask<void>(), useTask<void>()];
  return (
    <>
      <Toggle
        label={text.includeKeys()}
        hint={text.includeKeysHint()}
        checked={includeKeys}
        onChange={setIncludeKeys}
      />
      <div class="flex flex-wrap gap-2 *:grow">
        <Button
          icon={Download}
          disabled={exporting.isRunning}
          onClick={() => exporting.run(() => exportFile(includeKeys))}
        >
          {text.exportBackup()}
        </Button>
        <FileButton
          label={text.importBackup()}
          accept=".json,application/json"
          onFile={(file) => importing.run(() => importFile(file))}
        />
      </div>
      {importing.isRunning && <Progress label={text.importing()} />}
      {exporting.problem && <Notice tone="error">{exporting.problem}</Notice>}
      {importing.problem && <Notice tone="error">{importing.problem}</Notice>}
    </>
  );
}
