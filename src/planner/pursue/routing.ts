import type { RunContext } from '../../core/action';
import { isWebAddress } from '../../core/address';
import { UserError } from '../../core/errors';
import type { Step } from '../../core/step';
import { coverage, holdsPhrase, termsOf } from '../words/terms';
import { tabsNamed } from '../tabs/match';
import { isTextField, isThing, isToggle } from '../page/controls';
import { find, modeNamed } from '../page/find';
import { nameOf } from '../page/names';
import { lookAt, type Page } from '../page/tree';
import { type Errand, errandOf } from '../read/fixed/errand';
import { shapeOf } from '../words/facts';
import { type Instruction, instructionsOf } from '../read/fixed/instructions';
import { parts, splitList, unseal } from '../words/sealed';
import { fieldsOf, isSearchBox } from './in-sight/forms';
import { togglesNamedIn } from '../widgets/options';
import { doers, rowsShowing, starters } from './in-sight/subjects';

const ON_A_CONTROL = /^(?:clickElement|fillForm|selectOption|setChecked|submitForm|scroll)$/;

/** Undefined where there is no page that may be read. */
async function glance(context: RunContext): Promise<Page | undefined> {
  try {
    const tab = await context.tab();
    const mayRead = isWebAddress(tab.url) && !tab.discarded && !context.run.attachments?.withoutPage;
    return mayRead ? await lookAt(tab.id, context.run.prompt, context) : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** "Go to the Billing tab" and "switch to yearly" mean the page's own control, when no tab of the browser has that name. */
async function switchesWithinPage(context: RunContext): Promise<boolean> {
  const { prompt } = context.run;
  const [first] = /\btab\b|\bswitch to\b/i.test(prompt) ? instructionsOf(prompt) : [];
  const pattern = first?.verb === 'switch to' ? '(?:the )?(.+?)(?: tab)?' : '(?:the )?(.+) tab';
  const [name] = first?.act === 'open' ? parts(first.object, pattern) : [];
  if (!name || /^(?:an?|new|next|previous|first|last|other|that|this|tab|window)\b/i.test(name)) return false;
  const arrangement = await context.arrangement();
  if (tabsNamed(unseal(name), arrangement.tabs, arrangement).length > 0) return false;
  const page = await glance(context);
  return page !== undefined && modeNamed(page, name) !== undefined;
}

/**
 * Openings that mean something else unless the page has the control for them: "stop sending me offers" reads as a
 * "don't", "only show sale items" as a question, and "write an email to …" as a request for a draft.
 */
const WITH_ITS_CONTROL: [opening: RegExp, isOffered: (page: Page, first: Instruction) => boolean][] = [
  [
    /^(?:please )?(?:stop (?:sending|showing|getting|receiving)|only show|show only|opt)\b(?!.*\btabs?\b)/i,
    (page, { object }) => find(page, object, isToggle).parts.some(isToggle),
  ],
  [/^(?:please )?search (?:this|the) (?:site|shop) for /i, (page) => fieldsOf(page).some(isSearchBox)],
  [
    /^(?:please )?(?:write|compose) an? (?:e-?mail|message) to \S+@.* saying /i,
    (page, first) => starters(page.parts.filter(isThing), errandOf(first)).length > 0,
  ],
];

async function hasItsControl(context: RunContext): Promise<boolean> {
  const { prompt } = context.run;
  const [, isOffered] = WITH_ITS_CONTROL.find(([opening]) => opening.test(prompt)) ?? [];
  const [first] = isOffered ? instructionsOf(prompt) : [];
  const page = first && (await glance(context));
  return page !== undefined && isOffered!(page, first!);
}

/** A choice, a date or a number may be made with any of several controls, and only a look tells which. */
function dependsOnControl({ action, input }: Step): boolean {
  const values = ((input.fields ?? []) as { value: string }[]).map(({ value }) => value);
  return (
    action === 'selectOption' ||
    values.some((value) => splitList(value).every((item) => shapeOf(item) === 'number') || shapeOf(value) === 'date')
  );
}

/** A path through menus, or a date for a field that takes one only from its calendar. */
async function isBeyondOneStep({ action, input }: Step, context: RunContext): Promise<boolean> {
  const [field = input] = (input.fields ?? []) as Step['input'][];
  const { target, value } = field;
  const words = value ?? target;
  if (!ON_A_CONTROL.test(action) || typeof words !== 'string' || typeof target === 'object') return false;
  if (action !== 'fillForm' && /\w ?> ?\w/.test(words) && !/["“']/.test(context.run.prompt)) return true;
  const page = value && shapeOf(words) === 'date' ? await glance(context) : undefined;
  return (
    page?.parts.some((part) => isTextField(part) && (action === 'selectOption' || part.control?.state.readonly)) ??
    false
  );
}

/** Whether a request is better explored than taken as the grammar, which sees no page, has read it. */
export async function needsALook(steps: Step[] | undefined, context: RunContext): Promise<boolean> {
  const isOneSentence =
    steps &&
    steps.length > 1 &&
    !/\bthen\b(?! (?:click|press|hit))|[;\n]|:\d|<action>/i.test(context.run.prompt) &&
    /\band\b|,/.test(context.run.prompt);
  if (isOneSentence && steps.every(({ action }) => ON_A_CONTROL.test(action))) return steps.some(dependsOnControl);
  if (steps?.length === 1 && (await isBeyondOneStep(steps[0]!, context))) return true;
  return (await hasItsControl(context)) || switchesWithinPage(context);
}

/** Whether words that no rule knows are about this page: they name one of its rows, or a verb that it offers. */
export async function isAboutPage(words: string, isOrder: boolean, context: RunContext): Promise<boolean> {
  const instructions = instructionsOf(words);
  if (
    isOrder &&
    instructions.some(({ act }) => /^(?:click|choose|untick|enter|set|adjust|expand|drag|submit)$/.test(act))
  )
    return true;
  // A remark asks for something only when it says who is to get what.
  const errands = instructions.map((each) => errandOf(each)).filter(({ recipient }) => isOrder || recipient);
  const page = errands.length > 0 ? await glance(context) : undefined;
  if (!page) return false;
  const things = page.parts.filter(isThing);
  const offers = (errand: Errand): boolean =>
    doers(things, errand).parts.length > 0 ||
    starters(things, errand).length > 0 ||
    togglesNamedIn(page, errand.words, errand.facts).length > 0 ||
    fieldsOf(page).some(
      (field) =>
        coverage(termsOf(nameOf(field)), termsOf(errand.words)) >= 0.8 ||
        errand.facts.some(({ shape }) => shape === 'date' && field.attributes.type === 'date') ||
        field.control?.state.options?.some((option) => /\p{L}{3}/u.test(option) && holdsPhrase(errand.words, option)),
    );
  return errands.some(
    (errand) =>
      errand.subjects.some((fact) => !fact.loose && rowsShowing(page, fact).length > 0) || (isOrder && offers(errand)),
  );
}

/** The words of a chain of commands from one step on, where each step is one clause. */
export function wordsFrom(request: string, step: number, steps: number): string | undefined {
  const clauses = instructionsOf(request).map(({ clause }) => unseal(clause, '"'));
  return clauses.length === steps ? clauses.slice(step).join(', then ') : undefined;
}
