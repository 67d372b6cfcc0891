import { delay } from '../../../lib/async';
import type { PageElement } from '../../../core/pages/element';
import { elementName } from '../../../wording/elements';
import type { Scrolled } from '../../../core/pages/page-engine';
import { namedKey } from '../keys';
import { clickOn, judgedBy, type Result } from '../outcome';
import { elementsOf, focusedIn, lookAgain, type Page } from '../page';
import { text } from '../text';
import { exactOptions, fittingOptions, type Match, matchFor, type Option, theOption } from './options';
import { replaceText } from './typing';

const OPTION_ROLES = /^(?:option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;
const SUGGESTIONS_LIMIT_MS = 2000;
const POLL_MS = 100;
const OPENING_MS = 400;
const HEADLINES_READ = 20;
const SCREENS_SEARCHED = 60;

type Candidate = Option & { element: PageElement };

const isTicked = (option?: PageElement): boolean =>
  option?.state.checked === true || Boolean(option?.locators.classes?.includes('checked'));

/** The page's controls, and its plain texts that hold the value: an option may be a bare `div`. */
async function survey(page: Page, value: string): Promise<PageElement[]> {
  const { context, tab } = page;
  const all = [...(await elementsOf(page)), ...(await context.services.pages.findText(tab.id, value, context.signal))];
  return all.filter(({ visible }) => visible);
}

/** A list of the page's own making, whose options may be anywhere in the document and only there while it is open. */
class Dropdown {
  /** Every option seen, for the message when none fits. */
  readonly seen: Candidate[] = [];
  private arrivals: PageElement[] = [];

  constructor(
    private readonly page: Page,
    private readonly element: PageElement,
    private readonly value: string,
    private readonly before: Map<number, string>,
    private readonly fits: Match,
  ) {}

  /** The options on show, if one of them fits. */
  async look(match = this.fits): Promise<Candidate[] | undefined> {
    const now = await survey(this.page, this.value);
    this.arrivals = now.filter((each) => !this.before.has(each.ref) || this.holdsOpen(each));
    // Nothing arrives in a list that was open already, or that was only transparent.
    const isOpenAlready = this.element.role === 'listbox' || this.element.state.expanded || this.arrivals.length === 0;
    const marked = (isOpenAlready ? now : this.arrivals).filter(({ role }) => OPTION_ROLES.test(role));
    const options = (marked.length > 0 ? marked : this.arrivals)
      .filter(({ role, state }) => role !== 'listbox' && !state.scrollable && !state.editable)
      .map((element): Candidate => ({ element, label: element.name }));
    if (exactOptions(options, this.value).length === 0) await this.readHeadlines(options);
    this.seen.push(...options);
    return match(options, this.value).length > 0 ? options : undefined;
  }

  /** A list that takes several values stays open after one, with its options inside it. */
  private holdsOpen({ frameId, locators: { xpath = '' } }: PageElement): boolean {
    const { state, locators, frameId: ownFrame } = this.element;
    return state.expanded === true && frameId === ownFrame && xpath.startsWith(`${locators.xpath}/`);
  }

  /** An option's name may take in a description under it. */
  private async readHeadlines(options: Candidate[]): Promise<void> {
    for (const option of fittingOptions(options, this.value).slice(0, HEADLINES_READ))
      option.value = await this.page.control.ask(option.element, 'headline').catch(() => undefined);
  }

  async filter(): Promise<Candidate[] | undefined> {
    const inner = this.arrivals.find((each) => each.state.editable && this.holdsOpen(each));
    const search = inner ?? (await focusedIn(this.page));
    const isOwn =
      search &&
      (search === inner ||
        search.ref === this.element.ref ||
        search.role === 'combobox' ||
        !this.before.has(search.ref));
    if (!isOwn || !search.state.editable || search.state.readonly) return undefined;
    // A list may show an option by more words than it finds it by.
    const [firstWord = this.value] = this.value.match(/[\p{L}\d]{3,}/u) ?? [];
    for (const words of new Set([this.value, firstWord])) {
      const options = await this.search(search, words);
      if (options) return options;
    }
    return undefined;
  }

  private async search(field: PageElement, words: string): Promise<Candidate[] | undefined> {
    await this.page.control.observe(() => replaceText(this.page, field, words, 'slow'), {
      element: field,
      readsBack: true,
    });
    const deadline = Date.now() + SUGGESTIONS_LIMIT_MS;
    for (;;) {
      const options = await this.look();
      if (options || Date.now() > deadline) return options;
      await delay(POLL_MS, this.page.context.signal);
    }
  }

  /** A long list may draw only the options in view. */
  async scrollThrough(): Promise<Candidate[] | undefined> {
    const pane = [...this.arrivals, this.element].find(({ role, state }) => state.scrollable || role === 'listbox');
    if (!pane) return undefined;
    const { control } = this.page;
    let scrolled: Scrolled | undefined;
    for (let screen = 0; screen < SCREENS_SEARCHED; screen++) {
      const scroll = async (): Promise<unknown> =>
        (scrolled = await control.scroll(screen ? 'down' : 'top', undefined, pane));
      await control.observe(scroll, { element: pane, readsBack: true });
      const options = await this.look(exactOptions);
      if (options || !scrolled || (screen > 0 && scrolled.atEnd)) return options;
    }
    return undefined;
  }

  /** Whether the control, or something new beside it such as a chip, now shows the option as chosen. */
  async shows({ element: option, label }: Candidate): Promise<boolean> {
    const [own, optionNow] = [await lookAgain(this.page, this.element), await lookAgain(this.page, option)];
    if (!own || optionNow?.state.selected || isTicked(optionNow)) return true;
    const holdsLabel = (words = ''): boolean =>
      fittingOptions([{ label: words }], this.value).length > 0 || (words !== '' && label.includes(words));
    if ([own.name, own.state.value].some(holdsLabel)) return true;
    const now = await survey(this.page, this.value);
    return now.some(
      ({ ref, name, state }) =>
        ref !== option.ref && (holdsLabel(state.value) || (holdsLabel(name) && this.before.get(ref) !== name)),
    );
  }
}

export async function chooseInDropdown(page: Page, element: PageElement, value: string): Promise<Result> {
  const name = elementName(element);
  const match = await matchFor(page, value);
  const dropdown = new Dropdown(
    page,
    element,
    value,
    new Map((await survey(page, value)).map((each) => [each.ref, each.name])),
    match,
  );
  const opens = element.role !== 'listbox' && !element.state.expanded;
  if (opens) {
    await page.context.authorize({ kind: 'activate', element });
    await clickOn(page, element);
  }
  let option: Candidate;
  try {
    const options =
      (await dropdown.look(exactOptions)) ??
      (await dropdown.filter()) ??
      (await dropdown.look()) ??
      (await dropdown.scrollThrough());
    option = theOption(options ?? dropdown.seen, value, name, match);
    await page.context.authorize({ kind: 'activate', element: option.element });
  } catch (error) {
    if (opens) await page.control.press(namedKey('Escape'), element);
    throw error;
  }
  const summary = text.selected({ name, value: option.label });
  // A click on a chosen option of a list that takes several would take it off again.
  if (!opens && (await lookAgain(page, option.element))?.state.selected) return { summary };
  if (page.context.step.tag && isTicked(option.element)) return { summary };
  // A list that has just opened may yet scroll back to its present choice.
  if (!option.element.inViewport) {
    await page.control.pointAt(option.element);
    await delay(OPENING_MS, page.context.signal);
  }
  const change = await clickOn(page, option.element);
  // A menu's item is a command, which leaves no value behind.
  if (!change.seen || change.url || option.element.role === 'menuitem' || (await dropdown.shows(option)))
    return judgedBy(change, summary);
  return { summary: `${summary} ${text.notReadBack()}`, change, unverified: true };
}
