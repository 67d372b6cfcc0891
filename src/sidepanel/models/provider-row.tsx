import { ArrowDown, ArrowUp, Pencil, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { hostOf } from '../../lib/address';
import type { ProviderStatus } from '../../core/endpoints/models';
import { baseUrlOf, modelNameOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { catalogue } from '../../lib/text';
import { saveSettings, settings } from '../state';
import { IconButton, toast } from '../ui';
import { NanoDownload } from './nano-download';
import { describeProfile } from './profile-text';
import { text as shared } from './text';

const text = catalogue('models.row', {
  earlier: 'Try {name} earlier',
  later: 'Try {name} later',
  edit: 'Edit {name}',
  remove: 'Remove {name}',
  removed: 'Removed {name}.',
});

export const changeProviders = (change: (providers: ProviderConfig[]) => ProviderConfig[]): Promise<boolean> =>
  saveSettings(({ providers }) => ({ providers: change(providers) }));

interface Props {
  config: ProviderConfig;
  position: number;
  status?: ProviderStatus;
  onEdit(): void;
}

export function ProviderRow({ config, position, status, onEdit }: Props): JSX.Element {
  const name = modelNameOf(config);
  const isLast = position === settings.value.providers.length - 1;
  // The stored list may be ahead of this row, so a move takes nothing from it but its place.
  const moveTo = (to: number): unknown =>
    changeProviders((all) => (all[to] && all[position] ? all.with(position, all[to]).with(to, all[position]) : all));

  async function remove(): Promise<void> {
    if (!(await changeProviders((all) => all.toSpliced(position, 1)))) return;
    toast(text.removed({ name }), { undo: () => changeProviders((all) => all.toSpliced(position, 0, config)) });
  }

  const isNanoOnItsWay =
    config.kind === 'nano' && (status?.state === 'downloadable' || status?.state === 'downloading');
  return (
    <li class="flex flex-col gap-1 rounded-lg border p-2.5">
      <div class="flex items-start">
        <div class="min-w-0 grow wrap-anywhere">
          <span class="font-medium">{name}</span>
          <p class="text-xs text-muted">
            {[shared[placeOf(config)](), hostOf(baseUrlOf(config))].filter(Boolean).join(' · ')}
          </p>
        </div>
        <IconButton
          small
          icon={ArrowUp}
          label={text.earlier({ name })}
          disabled={position === 0}
          onClick={() => moveTo(position - 1)}
        />
        <IconButton
          small
          icon={ArrowDown}
          label={text.later({ name })}
          disabled={isLast}
          onClick={() => moveTo(position + 1)}
        />
        <IconButton small icon={Pencil} label={text.edit({ name })} onClick={onEdit} />
        <IconButton small icon={X} label={text.remove({ name })} onClick={remove} />
      </div>
      {isNanoOnItsWay ? (
        <NanoDownload isUnderWay={status.state === 'downloading'} />
      ) : (
        <p class={`text-xs ${status?.state === 'ready' ? 'text-success' : 'text-muted'}`}>
          {status ? (status.reason ?? shared.ready()) : shared.checking()}
        </p>
      )}
      {status?.profile && <p class="text-xs text-muted">{describeProfile(status.profile)}</p>}
    </li>
  );
}
