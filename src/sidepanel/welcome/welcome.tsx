import { Eye, Keyboard, Laptop, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { Examples } from '../chat/examples';
import { LanguageSelect } from '../settings/language-select';
import { compose } from '../state/draft';
import { saveSettings } from '../state/settings';
import { view } from '../state/view';
import { Button } from '../ui/button';
import { useLoaded } from '../ui/hooks';
import { type Part, slot } from '../ui/slot';
import { text } from './text';

const Setup = slot(import.meta.glob<Part>('../**/*.setup.tsx'));

/** The user may have changed it, and Chrome assigns none that is taken. */
const readShortcut = async (): Promise<string | undefined> =>
  (await chrome.commands.getAll()).find(({ name }) => name === '_execute_action')?.shortcut;

function finish(): void {
  void saveSettings({ welcomed: true });
  compose();
}

/** The first-run page. It stands in for the empty chat, so the message box works from the first moment. */
export default function Welcome(): JSX.Element {
  const shortcut = useLoaded(readShortcut);
  const facts = [
    { Icon: Laptop, fact: text.local() },
    { Icon: Eye, fact: text.reads() },
    { Icon: ShieldCheck, fact: text.careful() },
    ...(shortcut ? [{ Icon: Keyboard, fact: text.reach({ shortcut }) }] : []),
  ];
  return (
    <>
      <div>
        <h2 class="text-xl font-semibold tracking-tight">{text.title()}</h2>
        <p class="text-muted">{text.lead()}</p>
      </div>
      <ul class="flex flex-col gap-1.5">
        {facts.map(({ Icon, fact }) => (
          <li key={fact} class="flex gap-2.5">
            <Icon aria-hidden="true" class="mt-0.5 text-accent" />
            {fact}
          </li>
        ))}
      </ul>
      <h3 class="mt-1 font-semibold">{text.tryOne()}</h3>
      <Examples />
      <h3 class="mt-1 font-semibold">{text.model()}</h3>
      <Setup />
      <Button onClick={() => (view.value = 'settings')}>{text.chooseModel()}</Button>
      <LanguageSelect />
      <Button variant="primary" onClick={finish}>
        {text.done()}
      </Button>
    </>
  );
}
