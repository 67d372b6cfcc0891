import type { ActionContext } from '../../../core/actions/action';
import type { ElementSignature, PageElement, Use } from '../../../core/pages/element';
import { UserError } from '../../../core/app/errors';
import type { Intent } from '../../../core/actions/intent';
import { withPeers } from '../../../core/pages/peers';
import { RECIPE_TAG } from '../../../core/routines/recipe';
import type { StepRecord } from '../../../core/runs/run';
import type { Tab } from '../../../core/tabs/tabs';
import { isRecorded, type RecordedTarget, targetsOf } from '../targets';
import { askModelWhich } from './ask-model';
import { searchPage } from './search';
import { describeElement, text } from './text';
import { likeness } from './wording';

export interface HealingDependencies {
  isConsequential(intent: Intent, pageUrl: string): boolean;
  /** Whether the policy asked about this step when it last ran. */
  hasAskedBefore(step: StepRecord): Promise<boolean>;
  /** Resolves with the element that the user clicks next, or undefined if they pick none. */
  letUserPoint(tabId: number, signal: AbortSignal): Promise<ElementSignature | undefined>;
}

function intentOf({ action, input }: StepRecord, element: PageElement, use: Use): Intent {
  if (use === 'upload') return { kind: 'upload', element, fileName: '' };
  if (action === 'pressKey') return { kind: 'key', key: String(input.key), element };
  if (use !== 'type' && use !== 'select') return { kind: 'activate', element };
  return { kind: 'enter', element, value: String(input.value ?? ''), submits: Boolean(input.submit) };
}

/** Finds a routine's element: exactly, by similarity, by a model's choice, and last by asking the user. */
export class Refinder {
  constructor(private readonly dependencies: HealingDependencies) {}

  async refind(recorded: ElementSignature, tab: Tab, use: Use, context: ActionContext): Promise<PageElement> {
    const given = targetsOf(context.step.input).filter(isRecorded);
    const { selector, text: value } = given.find((other) => other.recorded.name === recorded.name) ?? {};
    const target = { recorded, selector };
    const { found, candidates } = await searchPage(target, tab, use, context);
    if (found?.how === 'exact') return found.element;
    // A name that a parameter gives is data, not wording: "Christine" is no new label for "Christina".
    if (value !== undefined && !(found && likeness(value, found.element.name) === 'same'))
      return this.askUser(target, candidates, tab, context);
    const heir = found?.element ?? (await askModelWhich(recorded, candidates, tab.url, context));
    if (!heir) return this.askUser(target, candidates, tab, context);
    if (await this.isConsequential(recorded, heir, tab, use, context)) await this.confirm(target, heir, context);
    return heir;
  }

  private async isConsequential(
    recorded: ElementSignature,
    heir: PageElement,
    tab: Tab,
    use: Use,
    { step }: ActionContext,
  ): Promise<boolean> {
    const asItWas = { ...heir, name: recorded.name || heir.name };
    return (
      [heir, asItWas].some((element) => this.dependencies.isConsequential(intentOf(step, element, use), tab.url)) ||
      this.dependencies.hasAskedBefore(step)
    );
  }

  private async confirm(
    { recorded, selector }: RecordedTarget,
    heir: PageElement,
    context: ActionContext,
  ): Promise<void> {
    const choice = await context.ask({
      kind: 'choice',
      text: text.confirm({ was: describeElement(recorded, selector), now: describeElement(heir) }),
      choices: [
        { id: 'allow', label: text.allow() },
        { id: 'deny', label: text.deny() },
      ],
    });
    if (choice !== 'allow') throw new UserError(text.declined(), 'denied');
  }

  private async askUser(
    target: RecordedTarget,
    candidates: PageElement[],
    tab: Tab,
    context: ActionContext,
  ): Promise<PageElement> {
    const { run } = context;
    const element = describeElement(target.recorded, target.selector);
    const labels = candidates.map((candidate) => describeElement(candidate));
    const hint = labels.length > 0 ? ` ${text.nearest({ elements: labels.join('; ') })}` : '';
    const notFound = new UserError(text.notFound({ element }) + hint, 'not-found');
    // A recipe gives way to the planner instead.
    if (!run.chatId || run.answeredElsewhere || context.step.tag === RECIPE_TAG) throw notFound;

    const choice = await context.ask({
      kind: 'choice',
      text: text.which({ element }),
      choices: [
        ...labels.map((label, index) => ({ id: String(index), label })),
        { id: 'point', label: text.point() },
        { id: 'none', label: text.giveUp() },
      ],
    });
    const chosen = choice === 'point' ? await this.pointedAt(tab, context) : candidates[Number(choice)];
    if (!chosen) throw notFound;
    return chosen;
  }

  private async pointedAt(tab: Tab, { services, signal, status }: ActionContext): Promise<PageElement | undefined> {
    status(text.pointing());
    await services.tabs.activate(tab.id);
    const pointed = await this.dependencies.letUserPoint(tab.id, signal);
    if (!pointed) return undefined;
    const { xpath } = pointed.locators;
    const { elements } = await services.pages.index(tab.id, signal);
    const isIt = (element: PageElement): boolean =>
      element.locators.xpath === xpath && element.name === pointed.name && element.context === pointed.context;
    const element = elements.find(isIt) ?? (xpath ? await services.pages.select(tab.id, xpath, signal) : []).find(isIt);
    return element && withPeers(element, elements);
  }
}
