import type { JSX } from 'preact';
import { TEXT_SIZES, type Theme, THEMES } from '../../core/settings/appearance';
import { saveSettings, settings } from '../state';
import { Section, Select } from '../ui';
import { LanguageSelect } from './language-select';
import { text, themeNames } from './text';

export const order = 20;

function Preview({ theme }: { theme: Theme }): JSX.Element {
  return (
    <span data-theme={theme} class="flex grow flex-col justify-center gap-1 bg-page px-1.5">
      <span class="h-1 w-full rounded-full bg-muted" />
      <span class="h-2 w-3/5 rounded-full bg-accent" />
    </span>
  );
}

function ThemeChoice({ theme }: { theme: Theme | 'system' }): JSX.Element {
  return (
    <label class="group relative flex flex-col gap-1 text-center text-xs text-muted has-checked:font-medium has-checked:text-ink">
      <input
        type="radio"
        name="theme"
        value={theme}
        class="peer absolute inset-0 size-full cursor-pointer opacity-0"
        checked={settings.value.theme === theme}
        onChange={() => saveSettings({ theme })}
      />
      <span class="flex h-9 overflow-hidden rounded-lg border outline-offset-1 outline-accent peer-checked:outline-2 peer-focus-visible:outline-4">
        {(theme === 'system' ? (['light', 'dark'] as const) : [theme]).map((shown) => (
          <Preview key={shown} theme={shown} />
        ))}
      </span>
      {themeNames[theme]()}
    </label>
  );
}

export default function Appearance(): JSX.Element {
  return (
    <Section title={text.appearance()}>
      <fieldset class="min-w-0">
        <legend class="mb-2 font-medium">{text.theme()}</legend>
        <div class="grid grid-cols-[repeat(auto-fill,minmax(3.25rem,1fr))] gap-2">
          {(['system', ...THEMES] as const).map((theme) => (
            <ThemeChoice key={theme} theme={theme} />
          ))}
        </div>
      </fieldset>
      <Select
        label={text.textSize()}
        value={settings.value.textSize}
        options={TEXT_SIZES.map((value) => ({ value, label: text[value]() }))}
        onChange={(textSize) => saveSettings({ textSize })}
      />
      <LanguageSelect />
    </Section>
  );
}
