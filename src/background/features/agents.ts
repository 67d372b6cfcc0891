import { acceptLauncherChannels } from '../../browser/launcher-pipe';
import type { App, Feature } from '../../core/feature';
import { launchedBrowser } from '../../integrations/agents/launched-browser';
import { updateSettings } from '../../store/settings';

export default function agents(app: App): Feature {
  acceptLauncherChannels(launchedBrowser(app, (json) => updateSettings(JSON.parse(json).settings ?? {})));
  return {};
}
