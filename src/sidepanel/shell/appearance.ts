import { effect, signal } from '@preact/signals';
import { language, settings } from '../state/settings';

export function applyAppearance(): void {
  const darkScheme = matchMedia('(prefers-color-scheme: dark)');
  const prefersDark = signal(darkScheme.matches);
  darkScheme.addEventListener('change', ({ matches }) => (prefersDark.value = matches));
  effect(() => {
    const { theme, textSize } = settings.value;
    const systemTheme = prefersDark.value ? 'dark' : 'light';
    Object.assign(document.documentElement.dataset, { theme: theme === 'system' ? systemTheme : theme, textSize });
    document.documentElement.lang = language.value;
  });
}
