import type { JSX } from 'preact';
import { chats } from '../../store/runs';
import { settings } from '../state/settings';
import { useLiveQuery } from '../ui/hooks';
import { slot } from '../ui/slot';
import { Examples } from './examples';
import { text } from './text';

const Welcome = slot({ welcome: () => import('../welcome/welcome') });

function Greeting(): JSX.Element {
  return (
    <>
      <div>
        <h2 class="text-xl font-semibold tracking-tight">{text.greeting()}</h2>
        <p class="mt-1 text-muted">{text.introduction()}</p>
      </div>
      <Examples />
    </>
  );
}

export function EmptyChat(): JSX.Element {
  const hasChats = useLiveQuery(async () => (await chats.limit(1).primaryKeys()).length > 0);
  return (
    <div class="relative flex min-h-0 grow overflow-y-auto">
      <div class="m-auto flex w-full max-w-md flex-col gap-3 p-4">
        {settings.value.welcomed || hasChats ? <Greeting /> : hasChats === false && <Welcome />}
      </div>
    </div>
  );
}
