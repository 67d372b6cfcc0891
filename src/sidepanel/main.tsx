import { render } from 'preact';
import { messageOf } from '../core/app/errors';
import { App } from './shell/app';
import { applyAppearance } from './shell/appearance';
import { showWorkerProblems, stayConnected } from './shell/connection';
import { followRequests } from './shell/requests';
import { StorageFailure } from './shell/storage-failure';
import { followChat } from './state/chat';
import { keepDraft } from './state/draft';
import { followSettings } from './state/settings';

async function start(): Promise<void> {
  stayConnected();
  showWorkerProblems();
  followChat();
  await Promise.all([followSettings(), keepDraft().then(followRequests)]);
  applyAppearance();
  render(<App />, document.body);
}

start().catch((error: unknown) => render(<StorageFailure reason={messageOf(error)} />, document.body));
