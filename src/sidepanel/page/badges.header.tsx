import { Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { refreshBadges } from '../../core/endpoints/pages';
import { saveSettings, settings, windowId } from '../state';
import { IconButton } from '../ui/button';
import { text } from './text';

const REFRESH_MS = 700;

/** Badges last only while they are asked for, so they follow the page, and go when the panel closes. */
function keepBadgesUp(): () => void {
  let isWanted = true;
  const ask = async (on: boolean): Promise<void> =>
    call(refreshBadges, { on, windowId: await windowId() }).catch(() => undefined);
  const refresh = async (): Promise<void> => {
    if (!isWanted) return ask(false);
    await ask(true);
    setTimeout(refresh, REFRESH_MS);
  };
  void refresh();
  return () => void (isWanted = false);
}

export default function BadgesButton(): JSX.Element {
  const { showBadges } = settings.value;
  useEffect(() => (showBadges ? keepBadgesUp() : undefined), [showBadges]);
  return (
    <IconButton
      icon={showBadges ? Eye : EyeOff}
      label={text.badges()}
      aria-pressed={showBadges}
      onClick={() => saveSettings({ showBadges: !showBadges })}
    />
  );
}
