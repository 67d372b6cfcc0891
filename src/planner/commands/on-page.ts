import type { ActionName, RunContext } from '../../core/actions/action';
import type { Step } from '../../core/actions/step';
import type { TabQuery } from '../../core/tabs/tab-query';
import { isApp } from '../page/app';
import { isTextField, shownWithin } from '../page/controls';
import { modeNamed } from '../page/find';
import { searchBoxOf } from '../page/forms';
import type { Page } from '../page/tree';
import { glance } from '../page/glance';
import { nameOf } from '../page/names';
import { holdsTerms, sightingsOf } from '../page/rows';
import { signpostsOf, WORDS_FOR_A_SECTION } from '../page/signposts';
import { tabsNamed } from '../tabs/match';
import { shapeOf } from '../words/facts';
import { holdsPhrase } from '../words/terms';
import { splitList } from '../words/sealed';

const ON_A_CONTROL = new Set<ActionName>([
  'clickElement',
  'fillForm',
  'selectOption',
  'setChecked',
  'submitForm',
  'scroll',
]);

const fieldsIn = ({ input }: Step): { target?: unknown; value: string }[] =>
  (input.fields ?? []) as { value: string }[];

/** A choice, a date or a number may be made with any of several controls, and only a look tells which. */
function dependsOnControl(step: Step): boolean {
  const needsWidget = ({ value }: { value: string }): boolean =>
    splitList(value).every((item) => shapeOf(item) === 'number') || shapeOf(value) === 'date';
  return step.action === 'selectOption' || fieldsIn(step).some(needsWidget);
}

/** A path through menus, or a date for a field that takes one only from its calendar. */
async function needsWidget(step: Step, context: RunContext): Promise<boolean> {
  const { action, input } = step;
  const { target, value } = fieldsIn(step)[0] ?? input;
  const words = value ?? target;
  if (!ON_A_CONTROL.has(action) || typeof words !== 'string' || typeof target === 'object') return false;
  if (action !== 'fillForm' && /\w ?> ?\w/.test(words) && !/["“']/.test(context.run.prompt)) return true;
  const page = value && shapeOf(words) === 'date' ? await glance(context) : undefined;
  return (
    page?.parts.some((part) => isTextField(part) && (action === 'selectOption' || part.control?.state.readonly)) ??
    false
  );
}

/** Whether the grammar's steps, which it made with no look at the page, need the page's widgets worked for them. */
export async function needsDriving(steps: Step[], context: RunContext): Promise<boolean> {
  const { prompt } = context.run;
  const [first, second] = steps;
  if (first && !second) return needsWidget(first, context);
  const isOneSentence =
    !/\bthen\b(?! (?:click|press|hit))|[;\n]|:\d|<action>/i.test(prompt) && /\band\b|,/.test(prompt);
  return isOneSentence && steps.every(({ action }) => ON_A_CONTROL.has(action)) && steps.some(dependsOnControl);
}

/** "Switch to yearly" means the page's own control or section, when no tab of the browser has that name. */
async function switchesWithinPage({ match: [name] = [] }: TabQuery, context: RunContext): Promise<boolean> {
  const arrangement = await context.arrangement();
  if (!name || tabsNamed(name, arrangement.tabs, arrangement).length > 0) return false;
  const page = await glance(context);
  const isItsSection = (section: string): boolean =>
    holdsTerms(name, section) &&
    // In an app, the other words may say whose section it is.
    (holdsTerms(`${section} ${WORDS_FOR_A_SECTION}`, name) ||
      (page !== undefined && isApp(page) && !/\btab\b/i.test(context.run.prompt)));
  return (
    page !== undefined &&
    (modeNamed(page, name) !== undefined || [...signpostsOf(page).values()].some((each) => isItsSection(each.name)))
  );
}

/** "Forget the Home network" is for the page where a row of it bears that name, and the page has that verb or that noun. */
async function namesARow(verb: string, words: string, context: RunContext): Promise<boolean> {
  const page = /^my\b/i.test(words) ? undefined : await glance(context);
  if (!page) return false;
  const bare = words.replace(/^the /i, '');
  const [, name = bare, noun = ''] = /^(.+) (\p{Ll}+)$/u.exec(bare) ?? [];
  const rows = [bare, name]
    .flatMap((each) => sightingsOf(page, each, noun))
    .flatMap(({ fit, row }) => (row && fit === 'same' ? row : []));
  const offers = rows.flatMap(shownWithin).some((part) => part.control && holdsPhrase(nameOf(part), verb));
  return (
    offers ||
    (rows.length > 0 &&
      noun !== '' &&
      holdsPhrase(`${page.index.title} ${page.parts[0]?.text}`.replace(/s\b/g, ''), noun))
  );
}

const hasSearchBox = (page?: Page): boolean => page !== undefined && searchBoxOf(page) !== undefined;

/** Some commands end in any words at all. Those are no commands where the words name something of the site's. */
export async function isMeantForSite(steps: Step[], context: RunContext): Promise<boolean> {
  const [step] = steps as [Step];
  const { action, input } = step;
  if (action === 'switchTab') return switchesWithinPage(input.tabs as TabQuery, context);
  if (action === 'askPage' && /^search \w+ site\b/i.test(context.run.prompt))
    return hasSearchBox(await glance(context));
  if (steps.length > 1) return false;
  if (action === 'forget' && typeof input.about === 'string') return namesARow('forget', input.about, context);
  if (action === 'restoreTabs') return namesARow('restore', String(input.name), context);
  // "Set Ada's phone to …" names a record, which the form in sight need not be.
  const owned = fieldsIn(step).find(
    ({ target }) => typeof target === 'string' && /\p{L}['’]s |^the .+ (?:of|for|on) /iu.test(target),
  );
  if (!owned || !/^(?:please )?set\b/i.test(context.run.prompt)) return false;
  const page = await glance(context);
  return !page?.parts.some(
    (part) => part.control && holdsPhrase(nameOf(part), String(owned.target).replace(/^the /i, '')),
  );
}
