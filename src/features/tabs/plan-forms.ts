import type { PlanForm } from '../../core/actions/action';
import { toWebAddress } from '../../lib/address';
import type { TabQuery } from '../../core/tabs/tab-query';

type Examples = PlanForm<unknown>['examples'];

interface TabsFormParts<Rest> extends Partial<Pick<PlanForm<unknown>, 'fields' | 'choices'>> {
  examples: Examples;
  /** The part of the input that is not the set of tabs. */
  rest?(fields: Record<string, string>): Rest;
}

/** The plan form of an action on a set of tabs. */
export function tabsForm<Rest = unknown>(parts: TabsFormParts<Rest>): PlanForm<{ tabs: TabQuery } & Rest> {
  return {
    fields: { tabs: 'which tabs', ...parts.fields },
    choices: parts.choices,
    examples: parts.examples,
    toInput(fields, parse) {
      const tabs = parse.tabs(fields.tabs ?? '');
      return tabs && { tabs, ...(parts.rest?.(fields) as Rest) };
    },
  };
}

export function addressForm(examples: Examples): PlanForm<{ url: string }> {
  return {
    fields: { url: 'a web address' },
    examples,
    toInput({ url: typed = '' }) {
      const url = toWebAddress(typed);
      return url ? { url } : undefined;
    },
  };
}
