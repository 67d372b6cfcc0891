import { compose } from '../state/draft';
import type { Suggestion } from './suggestions';
import { text } from './text';

const SEARCHES = { g: 'Google', y: 'YouTube', x: 'X', w: 'Wikipedia', r: 'Reddit', gh: 'GitHub', d: 'DuckDuckGo' };

export default function slashCommands(draft: string): Suggestion[] {
  if (!/^\/\w*$/.test(draft)) return [];
  const commands = [
    { label: '/help', detail: text.slashHelp(), standsAlone: true },
    { label: '/run', detail: text.slashRun() },
    ...Object.entries(SEARCHES).map(([name, site]) => ({ label: `/${name}`, detail: text.slashSearch({ site }) })),
    { label: '/o', detail: text.slashVault() },
    { label: '/i', detail: text.slashIntent() },
  ];
  const typed = draft.toLowerCase();
  return commands
    .filter(({ label }) => label.startsWith(typed))
    .map(({ label, detail, ...command }) => ({
      label,
      detail,
      isTyped: label === typed,
      pick: () => compose('standsAlone' in command ? label : `${label} `),
    }));
}
