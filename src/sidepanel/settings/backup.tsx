import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeUnicode } from '../../lib/decode-text';
import type { ImportSummary } from '../../core/endpoints/backup';
import { UserError } from '../../core/app/errors';
import { binaryKindOf } from '../../lib/file-kind';
import { currentLanguage, truncate } from '../../lib/text';
import { createBackup } from '../../store/backup/export';
import { countFiles, MAX_FILES_MEGABYTES } from '../../store/backup/files';
import { checkBackupSize, MAX_BACKUP_MEGABYTES, type OnProgress } from '../../store/backup/format';
import { mergeBackup } from '../../store/backup/import';
import type { PartName } from '../../store/backup/parts';
import { text as backupText } from '../../store/backup/text';
import { Button, download, FileButton, Notice, Progress, toast, Toggle, useTask } from '../ui';
import { text } from './text';

const LONGEST_IGNORED_LIST = 300;

const listed = (names: string[]): string => new Intl.ListFormat(currentLanguage()).format(names);

function whatWasAdded({ added, settings }: ImportSummary): string {
  const counts = Object.entries({ ...added, settings }) as [PartName | 'settings', number][];
  const contents = listed(counts.flatMap(([name, count]) => (count > 0 ? [backupText[name]({ count })] : [])));
  return contents ? text.imported({ contents }) : text.importedNothing();
}

function whatNeedsTheUser({ added, keysNeeded, removedModels, ignored }: ImportSummary): string[] {
  return [
    keysNeeded.length > 0 && text.keysNeeded({ names: listed(keysNeeded) }),
    Boolean(added.schedules) && text.schedulesPaused(),
    removedModels.length > 0 && text.removedModels({ names: listed(removedModels) }),
    ignored.length > 0 && text.ignored({ names: truncate(ignored.join(', '), LONGEST_IGNORED_LIST) }),
  ].filter((note) => note !== false);
}

async function importFile(file: File, onProgress: OnProgress): Promise<void> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const kind = binaryKindOf(bytes);
  if (kind) throw new UserError(text.wrongKind({ kind }), 'bad-backup');
  const content = decodeUnicode(bytes);
  if (content === undefined) throw new UserError(text.notText(), 'bad-backup');
  const summary = await mergeBackup(content, onProgress);
  const notes = whatNeedsTheUser(summary);
  // A toast, because an imported language draws this section afresh.
  toast([whatWasAdded(summary), ...notes].join(' '), { lasting: notes.length > 0 });
}

async function exportFile(includeKeys: boolean): Promise<void> {
  const [backup, storedFiles] = await Promise.all([createBackup({ includeKeys }), countFiles()]);
  const file = new Blob([JSON.stringify(backup, null, 1)], { type: 'application/json' });
  download(`deckhand-backup-${new Date().toLocaleDateString('sv')}.json`, file);
  if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20)
    throw new UserError(text.tooLargeToImport({ limit: MAX_BACKUP_MEGABYTES }), 'too-large');
  const count = storedFiles - backup.files.length;
  if (count > 0)
    throw new UserError(
      text.filesLeftOut({ files: backupText.files({ count }), limit: MAX_FILES_MEGABYTES }),
      'too-large',
    );
}

export function Backup(): JSX.Element {
  const [includeKeys, setIncludeKeys] = useState(false);
  const [exporting, importing] = [useTask<void>(), useTask<void>()];
  const [progress, setProgress] = useState<{ label: string; value: number }>();
  const take = (file: File): Promise<void> =>
    importFile(file, (label, value) => setProgress({ label, value })).finally(() => setProgress(undefined));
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
          onFile={(file) => importing.run(() => take(file))}
        />
      </div>
      {importing.isRunning && <Progress label={text.importing()} {...progress} />}
      {exporting.problem && <Notice tone="error">{exporting.problem}</Notice>}
      {importing.problem && <Notice tone="error">{importing.problem}</Notice>}
    </>
  );
}
