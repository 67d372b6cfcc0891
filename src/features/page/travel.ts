import type { ActionContext, Outcome } from '../../core/actions/action';
import { hasCode, UserError } from '../../core/app/errors';
import type { Tab } from '../../core/tabs/tabs';
import { outcomeOf } from './outcome';
import { takePage } from './page';
import { text } from './text';

/** Works from a page that extensions may not touch too, such as an error page. */
export async function travel(way: 'back' | 'forward', tab: Tab, context: ActionContext): Promise<Outcome> {
  const summary = way === 'back' ? text.wentBack() : text.wentForward();
  const noHistory = new UserError(text.noHistory(), 'no-history');
  try {
    const page = await takePage(context, { ids: [tab.id] });
    const go = async (): Promise<void> => {
      if (!(await page.control.travel(way))) throw noHistory;
    };
    const change = await page.control.observe(go);
    if (!change.seen) throw noHistory;
    return outcomeOf(page, { summary, change });
  } catch (error) {
    if (!hasCode(error, 'restricted', 'load-failed')) throw error;
    if (!(await context.services.pages.travelFromOutside(tab.id, way, context.signal))) throw noHistory;
    return { summary };
  }
}
