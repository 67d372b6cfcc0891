import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { formatBytes } from '../../lib/bytes';
import { deleteMultilingual, downloadMultilingual, settleMultilingual } from '../../core/endpoints/encoder';
import { MULTILINGUAL_ENCODER } from '../../core/models/text-models';
import { encoderShelf } from '../../store/model-shelf';
import { Condition, useSettling } from '../models/stored-models';
import { Notice, TaskButton, useLiveQuery, useTask } from '../ui';
import { text } from './text';

const { sizes, stored } = MULTILINGUAL_ENCODER;
const DOWNLOADED = sizes.model + sizes.tokenizer;
/** The weights are kept at a byte each, in place of four. */
const KEPT = sizes.model / 4 + sizes.tokenizer;

export function OtherLanguages(): JSX.Element {
  const row = useLiveQuery(encoderShelf.list)?.find(({ name }) => name === stored.weights);
  const [download, removal] = [useTask<void>(), useTask<void>()];
  useSettling(row ? [row] : [], settleMultilingual);
  return (
    <div role="group" aria-label={text.otherLanguages()} class="flex flex-col gap-1.5">
      <span>{text.otherLanguages()}</span>
      <p class="text-xs text-muted">
        {row?.state === 'ready'
          ? text.encoderReady()
          : text.otherLanguagesHint({ downloaded: formatBytes(DOWNLOADED), kept: formatBytes(KEPT) })}
      </p>
      {row && row.state !== 'ready' && (!row.problem || row.received > 0) && <Condition model={row} />}
      {row?.problem && <Notice tone="error">{row.problem}</Notice>}
      {(!row || row.state === 'paused') && (
        <TaskButton task={download} work={() => call(downloadMultilingual, {})}>
          {row?.received ? text.resumeEncoder() : text.downloadEncoder()}
        </TaskButton>
      )}
      {row && (
        <TaskButton task={removal} work={() => call(deleteMultilingual, {})}>
          {text.deleteEncoder()}
        </TaskButton>
      )}
    </div>
  );
}
