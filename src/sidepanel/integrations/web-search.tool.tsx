import { Globe } from 'lucide-preact';
import type { JSX } from 'preact';
import { canSearchWeb } from '../../core/settings/integrations';
import { saveSettings, settings, view } from '../state';
import { IconButton } from '../ui/button';
import { toast } from '../ui/toast';
import { text } from './text';

function toggle(): void {
  const { webSearch } = settings.value;
  if (webSearch.apiKey) return void saveSettings({ webSearch: { ...webSearch, enabled: !webSearch.enabled } });
  toast(text.needsKey());
  view.value = 'settings';
}

export default function WebSearchSwitch(): JSX.Element {
  return <IconButton icon={Globe} label={text.search()} aria-pressed={canSearchWeb(settings.value)} onClick={toggle} />;
}
