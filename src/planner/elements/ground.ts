import type { RunContext } from '../../core/action';
import type { PageElement, Target, Use } from '../../core/element';
import { UserError } from '../../core/errors';
import type { Tab } from '../../core/tabs';

export async function groundElement(tab: Tab, target: Target, _use: Use, context: RunContext): Promise<PageElement> {
  const { pages } = context.services;
  const { text, ref, selector } =
    typeof target === 'string' ? { text: target, ref: undefined, selector: undefined } : target;
  const found = selector
    ? await pages.select(tab.id, selector, context.signal)
    : (await pages.index(tab.id, context.signal)).elements.filter((element) =>
        ref ? element.ref === ref : element.name.toLowerCase() === text?.toLowerCase(),
      );
  if (found.length !== 1) throw new UserError(`${found.length} elements match.`, 'not-found');
  return found[0]!;
}
