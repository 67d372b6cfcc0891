import { SquarePen } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { ChatView } from '../chat/chat-view';
import { newChat } from '../state/chat';
import { compose } from '../state/draft';
import { language } from '../state/settings';
import { view } from '../state/view';
import { IconButton } from '../ui/button';
import { Boundary, type Part, slot, slotsByName } from '../ui/slot';
import { Toasts } from '../ui/toast';
import { Tabs } from './tabs';
import { text } from './text';

const HeaderButtons = slot(import.meta.glob<Part>('../**/*.header.tsx'));
const lazyViews = slotsByName(import.meta.glob<Part>('../*/view.tsx'), /(\w+)\/view\.tsx$/);

function Header(): JSX.Element {
  function startOver(): void {
    newChat();
    compose();
  }
  return (
    <header class="shrink-0 border-b bg-surface">
      <div class="mx-auto max-w-3xl">
        <div class="flex items-center gap-0.5 ps-3 pe-2 pt-1.5">
          <img src="/icons/icon.svg" alt="" class="me-1.5 size-5" />
          <h1 class="grow truncate font-semibold">Deckhand</h1>
          <HeaderButtons />
          <IconButton icon={SquarePen} label={text.newChat()} onClick={startOver} />
        </div>
        <Tabs />
      </div>
    </header>
  );
}

function CurrentView(): JSX.Element {
  if (view.value === 'chat') return <ChatView />;
  const View = lazyViews.get(view.value);
  return (
    <>
      <div key={view.value} class="relative min-h-0 grow overflow-y-auto">
        <div class="mx-auto flex max-w-3xl flex-col gap-3 p-3">{View && <View />}</div>
      </div>
      <Toasts />
    </>
  );
}

export function App(): JSX.Element {
  // Messages are read as components render, so a new language needs them all drawn afresh.
  return (
    <Fragment key={language.value}>
      <Header />
      <main class="min-h-0 grow">
        <div id="view" role="tabpanel" aria-labelledby={`tab-${view.value}`} class="flex h-full flex-col">
          <Boundary key={view.value}>
            <CurrentView />
          </Boundary>
        </div>
      </main>
    </Fragment>
  );
}
