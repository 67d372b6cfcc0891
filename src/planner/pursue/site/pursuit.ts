import type { ErrorCode } from '../../../core/app/error-codes';
import { UserError } from '../../../core/app/errors';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { isSameKind } from '../../lexicons/synonyms';
import type { Form } from '../../page/forms';
import { closerOf } from '../../page/pop-ups';
import { rankByMeaning } from '../../page/rank';
import { dialogOf, headingsOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import type { Page, Part } from '../../page/tree';
import { click, press } from '../../widgets/act';
import { FADE_MS } from '../../widgets/confirm';
import type { Exploration } from '../../widgets/exploration';
import { MAX_PAGES } from '../../widgets/paging';
import { text } from './text';

/** A heading this like the goal's noun names the same kind of record: "ticket" and Issues. */
const SAME_KIND = 0.5;
/** Another word for the same kind is likelier than any guess, and less so than the word itself. */
const OTHER_WORD = 0.7;
/** Such a link is no list of pages or accounts. */
const IS_JUST_ONE = /^(?:(?:main|home|start|front|random|my|special) page|my account)$/i;
const PLACES_NAMED = 6;
const MOST_MODEL_CALLS = 2;
const LONGEST_REQUEST_READ_AGAIN = 400;

export const lastWordOf = (phrase: string): string => phrase.slice(phrase.lastIndexOf(' ') + 1);

/** "Support ticket" is a kind of ticket, so its last word will do. */
export const namesKind = (name: string, noun: string): boolean =>
  holdsTerms(name, lastWordOf(noun)) && !(/^(?:page|account)s?$/i.test(noun) && IS_JUST_ONE.test(name));

/** One goal on its way to being met. A move that finds nothing to work with says why here, and the next is tried. */
export class Pursuit {
  private readonly places = new Set<string>();
  /** Each search that was made, as its box and its words. A site's one box stands on every page. */
  readonly searches = new Set<string>();
  /** The rows beside that of the record in hand. They stay on the page where it opens in place. */
  otherRows: Part[] = [];
  /** The record that is being written to, with the titles of the rows beside it. */
  inHand?: { title: string; neighbours: string[] };
  /** How many of the list's filters have been applied. */
  filtersApplied = 0;
  /** How many times a list's page may be turned. */
  mostTurns = MAX_PAGES;
  private modelCalls = 0;
  private obstacle?: UserError;
  /** The address at which it began. */
  readonly start: string;

  constructor(
    readonly exploration: Exploration,
    readonly goal: SiteGoal,
  ) {
    this.start = exploration.page.index.url;
  }

  get page(): Page {
    return this.exploration.page;
  }

  /** Whether the user wrote these words, so that they are no guess of the reader's. */
  said(words: string): boolean {
    return holdsTerms(this.exploration.goal, words);
  }

  /** How like a phrase each of these names is, from 0 to 1. Without the encoder, only another word for its kind is. */
  async likeness(phrase: string, names: string[]): Promise<(name: string) => number> {
    const { services, signal } = this.exploration.context;
    const ranked = phrase.trim() ? await rankByMeaning(phrase, names, String, services.encoder, signal) : [];
    const scores = new Map(ranked?.map(({ item, score }) => [item, score]));
    return (name) => Math.max(scores.get(name) ?? 0, isSameKind(phrase, name) ? OTHER_WORD : 0);
  }

  hasJustOpened(form?: Form): boolean {
    return form?.fields.some((field) => this.exploration.isNew(field)) ?? false;
  }

  hasSectionFor(noun: string): boolean {
    return [...signpostsOf(this.page).values()].some(({ name }) => namesKind(name, noun));
  }

  /** Whether the page is about this kind of record. */
  async isAbout(noun: string): Promise<boolean> {
    const headings = headingsOf(this.page);
    const { pathname, hash } = new URL(this.page.index.url);
    const section = `${pathname}${hash}`.split(/[/=]/).findLast(Boolean) ?? '';
    // A dashboard has a heading for many a kind, and a section for each.
    const own = this.hasSectionFor(noun) ? headings.slice(0, 2) : headings;
    if ([...own, section].some((heading) => namesKind(heading, noun))) return true;
    // Suppliers are like products, but not on a site that has a section for each.
    if (this.hasSectionFor(noun)) return false;
    const kinds = headings.slice(0, 2).map((heading) => heading.replace(/^(?:list of|all) | list$/i, ''));
    return kinds.map(await this.likeness(noun, kinds)).some((score) => score >= SAME_KIND);
  }

  /** Whether a model may read the request again beside a part of the page, which is then counted. A routine's never is. */
  async takeModelCall(): Promise<boolean> {
    const { context, goal: words } = this.exploration;
    const isChat = context.run.tier === 'plan' && !this.goal.many && words.length <= LONGEST_REQUEST_READ_AGAIN;
    return isChat && this.modelCalls++ < MOST_MODEL_CALLS && (await context.model.capacity()) !== undefined;
  }

  notePlace(): void {
    this.places.add(truncate(headingsOf(this.page)[0] || this.page.index.url, 40));
  }

  /** The first obstacle is kept, since the likeliest way is tried first. */
  miss(message: string, code: ErrorCode = 'not-found'): undefined {
    this.obstacle ??= new UserError(message, code);
  }

  /** Why the goal was not met, where nothing was sent. */
  failure(sought: string): UserError {
    const places = [...this.places].slice(0, PLACES_NAMED).map((place) => `“${place}”`);
    return this.obstacle ?? new UserError(text.nowhere({ words: sought, places: places.join(', ') }), 'not-found');
  }

  /** Walks back from a turn that changed nothing. */
  async returnTo(address: string): Promise<void> {
    const dialog = dialogOf(this.page);
    const closer = dialog && closerOf(dialog);
    const isShut = async (): Promise<unknown> =>
      this.exploration.until((page) => dialogOf(page)?.key !== dialog?.key, FADE_MS);
    // One that was answered is on its way out.
    if (closer && !(this.exploration.writing?.wasAccepted && (await isShut()))) await click(this.exploration, closer);
    // A dialog that is still fading in ignores its button.
    if (dialog && !(closer && (await isShut()))) await press(this.exploration, 'Escape').then(isShut);
    if (this.page.index.url !== address) await this.exploration.goTo(address);
  }
}
