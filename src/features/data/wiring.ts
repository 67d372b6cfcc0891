import { changeSettings, ping } from '../../core/endpoints/data';
import { handle } from '../../core/endpoints/endpoint';
import type { Supplier } from '../../core/app/feature';
import { files } from '../../store/files';
import { readSettings, updateSettings } from '../../store/settings';

export default function data(): Supplier<'files' | 'settings'> {
  const bootId = crypto.randomUUID();
  return {
    services: { files, settings: { read: readSettings, update: updateSettings } },
    handlers: [handle(changeSettings, updateSettings), handle(ping, () => bootId)],
  };
}
