import type { ActionContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { Tab } from '../../core/tabs/tabs';
import { text } from './text';

/** Asks the user to fill a field in themselves, and asks again until they have. */
export async function handOver(
  { ask, run, services }: ActionContext,
  tab: Tab,
  field: string,
  question: string,
  isFilled: () => Promise<boolean>,
): Promise<void> {
  if (!run.answeredElsewhere) await services.tabs.activate(tab.id);
  const choices = [
    { id: 'go-on', label: text.goOn() },
    { id: 'cancel', label: text.cancel() },
  ];
  for (let words = question; ; words = `${text.stillEmpty({ field })} ${question}`) {
    if ((await ask({ kind: 'handover', text: words, choices })) !== 'go-on')
      throw new UserError(text.cancelled(), 'denied');
    if (await isFilled()) return;
  }
}
