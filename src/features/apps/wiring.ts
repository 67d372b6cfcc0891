import { preferPageTool } from './prefer-page-tool';
import { keepingAlive } from '../../browser/keep-alive';
import { hideOriginFrom } from '../../browser/origin-header';
import { pageTools } from '../../browser/page-tools';
import { signInWindow } from '../../browser/sign-in-window';
import { handle } from '../../core/endpoints/endpoint';
import { isSignedInToApp, signInToApp, signOutOfApp, testApp } from '../../core/endpoints/integrations';
import type { App, Supplier } from '../../core/app/feature';
import { ConnectedApps } from './apps';
import { readMeta, writeMeta } from '../../store/meta';

export default function tools({ services }: App): Supplier<'apps' | 'pageTools'> {
  const apps = new ConnectedApps(services, {
    hideOriginFrom,
    signInWindow,
    secrets: { read: readMeta, write: writeMeta },
  });
  return {
    services: { apps, pageTools },
    handlers: [
      handle(testApp, ({ name }) => apps.test(name)),
      handle(isSignedInToApp, ({ name }) => apps.isSignedIn(name)),
      handle(signInToApp, ({ name }) => keepingAlive(apps.signIn(name))),
      handle(signOutOfApp, ({ name }) => apps.signOut(name)),
    ],
    revise: preferPageTool,
    erase: () => apps.forget(),
  };
}
