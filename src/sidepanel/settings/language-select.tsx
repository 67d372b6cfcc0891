import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LANGUAGES } from '../../lib/text';
import { saveSettings, settings } from '../state/settings';
import { Select } from '../ui/field';
import { text } from './text';

const ID = 'language';
const OWN_NAMES = { en: 'English', pl: 'Polski', es: 'Español', fr: 'Français', de: 'Deutsch', ru: 'Русский' };

/** A new language draws the whole panel afresh, which would otherwise drop the keyboard's place. */
let hadFocus = false;

export function LanguageSelect(): JSX.Element {
  useLayoutEffect(() => {
    if (hadFocus) document.getElementById(ID)?.focus();
    return () => void (hadFocus = document.activeElement?.id === ID);
  }, []);
  const options = [
    { value: 'system' as const, label: text.browserLanguage() },
    ...LANGUAGES.map((value) => ({ value, label: OWN_NAMES[value] })),
  ];
  return (
    <Select
      id={ID}
      label={text.language()}
      hint={text.translationNote()}
      value={settings.value.language}
      options={options}
      onChange={(language) => saveSettings({ language })}
    />
  );
}
