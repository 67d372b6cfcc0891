import { preferPageTool } from '../../actions/apps/prefer-page-tool';
import { pageTools } from '../../browser/page-tools';
import { handle } from '../../core/endpoint';
import { testApp } from '../../core/endpoints/integrations';
import type { App, Feature } from '../../core/feature';
import { ConnectedApps } from '../../integrations/apps/apps';

export default function tools({ services }: App): Feature {
  const apps = new ConnectedApps(services);
  return {
    services: { apps, pageTools },
    handlers: [handle(testApp, ({ name }) => apps.test(name))],
    revise: preferPageTool,
    erase: () => apps.forget(),
  };
}
