import type { ActionContext, ActionName, Outcome } from '../../core/actions/action';
import { delay } from '../../lib/async';
import type { Target } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import type { Change } from '../../core/pages/pages';
import { withoutCardNumbers } from '../../lib/secrets';
import { siteNameOf, siteOf } from '../../lib/site';
import type { Step, StepOf } from '../../core/actions/step';
import { truncate } from '../../lib/text';
import { addGlimpses, type Glimpse } from '../page/glimpses';
import { lookOnceDrawn } from '../page/loading';
import { holdsPhrase } from '../words/terms';
import { captionOf } from '../page/names';
import { allSaidBy, isShown, type Page, type Part, shownParts } from '../page/tree';
import { text } from './text';
import { askToGoOn } from './which';
import { wordsAround } from '../page/words-around';

export const MAX_STEPS = 400;
/** The same step on the same page may be a second try; a third time it is a loop. */
const MAX_REPEATS = 2;
const POLL_MS = 120;
const DRAWN_MS = 3000;

const stateOf = ({ index, parts }: Page): string =>
  JSON.stringify([
    index.url,
    parts
      .filter(isShown)
      .map((part) => [
        part.children.length === 0 && part.text,
        part.box?.x,
        part.box?.y,
        part.attributes.class,
        part.control?.state,
      ]),
  ]);

/** A page that was loaded again is the same page. */
const keyOf = (step: Step, page: Page): string =>
  JSON.stringify(step, (name, value: unknown) => (name === 'pageId' ? undefined : value)) + stateOf(page);

/** What has followed since the task began to write. */
export interface Writing {
  /** What the page should show once they are saved. */
  values: string[];
  /** Those that were typed into a box which suggested no such thing, and may have dropped them. */
  unlisted: string[];
  pageId: string;
  url: string;
  /** What the page said before, with what its fields held. */
  shown: string;
  /** The site accepted a request. */
  wasAccepted: boolean;
  /** The latest word for or against. */
  evidence?: string;
  doubt?: string;
}

/** The page as last seen, the steps taken, and the limits that every step passes. */
export class Exploration {
  page!: Page;
  /** The text of each part that was shown before the latest step, by key. */
  private shownBefore?: Map<number, string>;
  private readonly tries = new Map<string, number>();
  private readonly sites = new Set<string>();
  /** What each step did, in the user's terms. */
  readonly taken: string[] = [];
  /** What could not be checked, and what the user should know, for the closing report. */
  readonly doubts: string[] = [];
  readonly remarks: string[] = [];
  /** The texts that steps were taken on or with, to tell which words of the request came to nothing. */
  readonly used: string[] = [];

  writing?: Writing;
  /** The address under which the project or folder that the request names keeps its own pages. */
  scope?: string;
  /** That project's or folder's name. */
  place?: string;
  /** The question of a confirmation that the latest step left waiting. */
  confirmation?: string;
  /** What the user is asked before anything is written. */
  questionBeforeWriting?: string;
  /** The task has been to another page than its first. */
  hasTravelled = false;
  /** How many pages a list has been turned on since the address last changed. */
  turnsInPlace = 0;
  /** What opening or pointing at a control has shown of it, by its key. */
  readonly glimpses = new Map<number, Glimpse>();
  private latestTry?: string;

  constructor(
    readonly goal: string,
    readonly context: ActionContext,
  ) {}

  async look(): Promise<Page> {
    const { context } = this;

    const tab = await context.tab();
    await context.services.pages.control(tab.id, context);
    const before: Page | undefined = this.page;
    this.page = await lookOnceDrawn(tab.id, context, before);
    addGlimpses(this.page, this.glimpses);
    const hasMoved = before !== undefined && before.index.url !== this.page.index.url;
    this.hasTravelled ||= hasMoved;
    if (hasMoved) this.turnsInPlace = 0;
    if (this.sites.size === 0) this.acceptSite();
    return this.page;
  }

  /** Whether a part has appeared since just before the latest step. */
  isNew(part: Part): boolean {
    return isShown(part) && this.shownBefore?.has(part.key) === false;
  }

  /** Whether a part is new or says something new. */
  isFresh(part: Part): boolean {
    return this.shownBefore !== undefined && this.shownBefore.get(part.key) !== part.text;
  }

  /** Looks again until `test` gives something, for what a page shows after a delay of its own. */
  async until<Value>(test: (page: Page) => Value | undefined, limitMs: number): Promise<Value | undefined> {
    const deadline = Date.now() + limitMs;
    let value = test(this.page);
    // The last look begins after the deadline, so a slow machine sees as much as a fast one.
    for (let isLate = limitMs === 0; !value && !isLate;) {
      await delay(POLL_MS, this.context.signal);
      isLate = Date.now() >= deadline;
      value = test(await this.look());
    }
    return value;
  }

  /** Tells the policy that these words came from the page, before they are typed anywhere. */
  read(words: string): string {
    this.context.noteRead(this.page.index.url, words);
    return words;
  }

  /** Words were read as a name that they do not say, which is a guess and is reported as one. */
  guess(name: string, words: string): void {
    this.used.push(words);
    this.doubts.push(text.byMeaning({ name, words }));
  }

  async targetOf(part: Part): Promise<Target> {
    const { services, signal } = this.context;
    const { tabId, pageId } = this.page.index;
    const ref = part.control?.ref ?? (await services.pages.byKey(tabId, part.key, signal))?.ref;
    const name = withoutCardNumbers(captionOf(part));
    if (ref === undefined) throw new UserError(text.notFound({ words: name }), 'not-found');
    this.used.push(wordsAround(this.page, part));
    return { ref, pageId, text: name };
  }

  /** Takes one step by the runner's road, then looks at what it led to. */
  async perform<Name extends ActionName>(step: StepOf<Name>): Promise<Outcome> {
    if (this.taken.length >= MAX_STEPS) throw new UserError(text.tooManySteps({ limit: MAX_STEPS }), 'step-limit');
    const question = this.writing && this.questionBeforeWriting;
    if (question) {
      this.questionBeforeWriting = undefined;
      await askToGoOn(this, question);
    }
    const key = this.page && keyOf(step, this.page);
    if (this.page) {
      if (this.context.actions.get(step.action)?.effect === 'page') await this.enterSite(this.page.index.url);
      this.noticeLoop(step, key);
      this.shownBefore = new Map(shownParts(this.page).map((part) => [part.key, part.text]));
    }
    const outcome = await this.context.perform(step);
    this.taken.push(outcome.summary.replace(/\.$/, ''));
    this.used.push(outcome.summary);
    this.weigh(outcome);
    if (outcome.evidence && this.writing?.wasAccepted) this.forgetTriesBut(key);
    await this.look();
    return outcome;
  }

  /** Goes to an address that a page of this site gave, and waits for a script to draw it. */
  async goTo(url: string): Promise<void> {
    const { context } = this;
    const { pageId } = this.page.index;
    const isReload = url === this.page.index.url;
    await this.perform(
      isReload
        ? { action: 'reloadTabs', input: { tabs: { which: 'current' } } }
        : { action: 'navigateTo', input: { url: this.read(url) } },
    );
    this.forgetLatestTry();
    if (this.page.index.pageId !== pageId && !url.includes('#')) return;
    await (await context.services.pages.control(this.page.index.tabId, context)).quiet(DRAWN_MS);
    await this.look();
  }

  /** All that a text area or an editor holds. */
  async wholeTextOf(field: Part): Promise<string> {
    const { context } = this;
    const control = await context.services.pages.control(this.page.index.tabId, context);
    return field.control ? control.ask(field.control, 'wholeText') : '';
  }

  beginWriting(values: string[]): void {
    const { index } = this.page;
    const shown = [allSaidBy(this.page), ...values].join(' ');
    this.writing = { values, unlisted: [], pageId: index.pageId, url: index.url, shown, wasAccepted: false };
  }

  private weigh({ evidence, doubt, data }: Outcome): void {
    const { sent = [], confirmation } = (data ?? {}) as Pick<Change, 'sent' | 'confirmation'>;
    this.confirmation = confirmation;
    if (this.writing && (evidence ?? doubt))
      Object.assign(this.writing, { evidence, doubt, wasAccepted: this.writing.wasAccepted || sent.length > 0 });
  }

  /** The page in front is the start of the project or folder that the request names. */
  enterScope(): void {
    if (!this.page.index.url.includes('?')) this.scope = this.page.index.url.replace(/\/$/, '');
  }

  /** The user's own words led to the working tab, so its site is part of the task. */
  acceptSite(): void {
    this.sites.add(siteOf(this.page.index.url));
  }

  /** For a step of a walk that has its own limit: taking the same way once more is no loop. */
  forgetLatestTry(): void {
    this.tries.delete(this.latestTry ?? '');
  }

  /** The way to the next record may be the same again. Only the write itself is still counted. */
  private forgetTriesBut(kept: string): void {
    for (const key of this.tries.keys()) if (key !== kept) this.tries.delete(key);
  }

  private noticeLoop(step: Step, key: string): void {
    const count = this.tries.get(key) ?? 0;
    if (count >= MAX_REPEATS)
      throw new UserError(text.loop({ step: truncate(this.taken.at(-1) ?? step.action, 80) }), 'loop');
    this.tries.set(key, count + 1);
    this.latestTry = key;
  }

  /** Asks before the task goes on at a site that it neither began on nor names. */
  async enterSite(url: string): Promise<void> {
    if (this.sites.has(siteOf(url)) || holdsPhrase(this.goal, siteNameOf(url))) return;
    await askToGoOn(this, text.leaveSite({ site: siteOf(url) || url }));
    this.sites.add(siteOf(url));
  }
}
