import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatBytes } from '../../lib/bytes';
import type { LoggedRequest } from '../../core/models/network';
import { catalogue, currentLanguage } from '../../lib/text';
import { privacyLog } from '../../store/privacy-log';
import { attempt, Button, download, Toggle, useLiveQuery } from '../ui';

const text = catalogue('privacy.log', {
  title: 'Privacy log',
  empty: 'No outside request is on record.',
  withDevice: 'Also list requests that stayed on this device',
  more: 'Show more',
  save: 'Save the log',
  clear: 'Clear the log',

  model: 'Model request',
  embedding: 'Embeddings',
  'model-list': 'Model list',
  download: 'Download',
  search: 'Web search',
  obsidian: 'Obsidian',
  app: 'App',
  annotation: 'Annotation',

  sent: '{size} sent',
  received: '{size} received',
  blocked: 'Blocked: nothing was sent',
  device: 'stayed on this device',
  sites: 'with content from {sites}',
});

const FIRST_LINES = 5;
const MORE_LINES = 50;

function Line({ at, kind, host, sentBytes, receivedBytes, sites, route }: LoggedRequest): JSX.Element {
  const facts = [
    text[kind](),
    route === 'blocked' ? text.blocked() : text.sent({ size: formatBytes(sentBytes) }),
    receivedBytes && text.received({ size: formatBytes(receivedBytes) }),
    route === 'device' && text.device(),
    sites.length > 0 && text.sites({ sites: sites.join(', ') }),
  ];
  return (
    <li class="py-1.5">
      <div class="flex justify-between gap-2">
        <span class="min-w-0 wrap-anywhere">{host}</span>
        <time class="shrink-0 text-xs text-muted" dateTime={new Date(at).toISOString()}>
          {new Date(at).toLocaleString(currentLanguage(), { dateStyle: 'short', timeStyle: 'short' })}
        </time>
      </div>
      <p class="text-xs text-muted">{facts.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

async function save(): Promise<void> {
  const lines = (await privacyLog.latest(Infinity)).map(({ id, ...line }) => ({ ...line, at: new Date(line.at) }));
  download('deckhand-privacy-log.json', JSON.stringify(lines, null, 2), 'application/json');
}

export function PrivacyLog(): JSX.Element {
  const [shown, setShown] = useState(FIRST_LINES);
  const [withDevice, setWithDevice] = useState(false);
  const lines = useLiveQuery(() => privacyLog.latest(shown + 1, withDevice), [shown, withDevice]);
  return (
    <div class="flex flex-col gap-2">
      <h3 class="font-medium">{text.title()}</h3>
      {lines?.length === 0 && <p class="text-muted">{text.empty()}</p>}
      <ul aria-label={text.title()} class="divide-y empty:hidden">
        {lines?.slice(0, shown).map((line) => (
          <Line key={line.id} {...line} />
        ))}
      </ul>
      {lines && lines.length > 0 && (
        <div class="flex flex-wrap gap-2">
          {lines.length > shown && (
            <Button small onClick={() => setShown(shown + MORE_LINES)}>
              {text.more()}
            </Button>
          )}
          <Button small onClick={() => attempt(save)}>
            {text.save()}
          </Button>
          <Button small variant="danger" onClick={() => attempt(privacyLog.clear)}>
            {text.clear()}
          </Button>
        </div>
      )}
      <Toggle label={text.withDevice()} checked={withDevice} onChange={setWithDevice} />
    </div>
  );
}
