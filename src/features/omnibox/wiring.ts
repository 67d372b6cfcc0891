import { listenToOmnibox } from '../../browser/omnibox';
import { showPanel } from '../../browser/panel';
import type { App, Feature } from '../../core/app/feature';
import { omniboxHint, suggestRoutines } from '../routines/suggest';
import { routineNames } from '../../store/routines';

export default function omnibox({ runner }: App): Feature {
  listenToOmnibox({
    hint: omniboxHint,
    suggest: async (typed) => suggestRoutines(typed, await routineNames()),
    async enter(prompt, windowId) {
      const chatId = crypto.randomUUID();
      await showPanel({ windowId, chatId });
      // What the runner refuses goes to the message box, where sending it shows why.
      await runner
        .start({ source: 'omnibox', prompt, chatId, windowId })
        .catch(() => showPanel({ windowId, draft: prompt }));
    },
  });
  return {};
}
