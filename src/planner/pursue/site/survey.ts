import { hasCode } from '../../../core/app/errors';
import { isInReach, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { isButton } from '../../page/controls';
import { rowOf } from '../../page/rows';
import { uncover, unfold } from '../../widgets/reveal';
import { OPENS_THE_MENU, type Signpost, signpostsOf } from '../../page/signposts';
import { isShown, type Part } from '../../page/tree';
import { click, press } from '../../widgets/act';
import { passGate } from '../../widgets/hand-over';
import { coverage, termsOf } from '../../words/terms';
import { formsOf } from '../../page/forms';
import { namesKind, type Pursuit } from './pursuit';

const MAX_HOPS = 10;
/** A signpost that names the kind of record scores from here up. */
export const NAMES_THE_KIND = 0.75;
const SAID_BY_USER = 0.6;
const HUB = 0.33;
/** A section's name may say nothing of what it holds, so each is looked into before giving up. */
const MAIN_SECTION = 0.33;
/** A section's name is only loosely like what it holds: "Security" and "change my password". */
const WORTH_A_LOOK = 0.24;
/** A section of the same name outside the project that was named is somebody else's. */
const OUTSIDE = 0.25;
const COST_OF_A_HOP = 0.04;
/** A sign-in form has a name and a password, and perhaps "remember me". */
const FIELDS_OF_A_SIGN_IN = 3;

interface Lead extends Signpost {
  score: number;
  /** How like the noun its name is. */
  likeness: number;
  depth: number;
  /** The page that it stands on. */
  from: string;
}

/** What is in the plural leads to records. */
const namesAList = (name: string): boolean => /^\p{Lu}\p{Ll}+(?: \p{Ll}+)?(?<![su])s$/u.test(name);

const isOverflow = (part: Part): boolean => /^more\b/i.test(labelOf(part)) && isButton(part) && !rowOf(part);

/** One signpost that cannot be pressed does not end the walk. */
function unlessOutOfReach(error: unknown): void {
  if (!hasCode(error, 'covered', 'hidden')) throw error;
}

const keyOf = ({ address, name }: Signpost): string => address?.replace(/\?$/, '') ?? name;

/** A walk through a site by its own signposts, always to the likeliest that has been seen on any page so far. */
export class Survey {
  private readonly leads = new Map<string, Lead>();
  private readonly seen = new Set<string>();
  private hasReadOverflow = false;
  /** The signpost that led to this page. */
  latest?: Lead;

  /** `topic` is what else is known of the place that is sought, such as the fields that it should have. */
  constructor(
    private readonly pursuit: Pursuit,
    private readonly noun: string,
    private readonly topic = '',
  ) {}

  /** How promising the best way on is, up to 1. */
  get promise(): number {
    return this.best()?.score ?? 0;
  }

  /** Stops at each page in turn, beginning with this one. The caller may leave the page in between. */
  async *pages(limit = MAX_HOPS): AsyncGenerator<void> {
    for (let hops = 0; hops <= limit; hops++) {
      await this.signInIfAsked();
      this.pursuit.notePlace();
      await this.readSignposts();
      const here = this.pursuit.page.index.url;
      yield;
      if (this.promise < NAMES_THE_KIND && this.pursuit.page.index.url === here)
        await this.readOverflow().catch(unlessOutOfReach);
      const lead = this.best();
      if (!lead || lead.score < WORTH_A_LOOK || hops === limit) return;
      await this.follow(lead).catch(unlessOutOfReach);
    }
  }

  private best(): Lead | undefined {
    return [...this.leads.values()].filter((lead) => !this.seen.has(keyOf(lead))).sort((a, b) => b.score - a.score)[0];
  }

  private async signInIfAsked(): Promise<void> {
    const { trip, page, goal } = this.pursuit;
    const fields = formsOf(page).flatMap((form) => form.fields);
    const passwords = fields.filter(({ attributes }) => attributes.type === 'password');
    const isAllThereIs = fields.length <= FIELDS_OF_A_SIGN_IN && signpostsOf(page).size < 8;
    if (passwords.length === 1 && isAllThereIs && !goal.values.some(({ field }) => /pass/i.test(field)))
      await passGate(trip);
  }

  /** Sections that do not fit the window's width may be drawn only once its "More" is opened. */
  private async readOverflow(): Promise<void> {
    const { trip, page } = this.pursuit;
    const more = page.parts.find((part) => isInReach(part) && isPressable(part) && isOverflow(part));
    if (!more || this.hasReadOverflow) return;
    this.hasReadOverflow = true;
    if (!(await unfold(trip, more, ({ parts }) => parts.some((part) => trip.isNew(part))))) return;
    await this.readSignposts();
    if (this.promise < NAMES_THE_KIND) await press(trip, 'Escape');
  }

  private async readSignposts(): Promise<void> {
    const { pursuit, noun, topic } = this;
    const from = pursuit.page.index.url;
    this.seen.add(from);
    const depth = this.latest ? this.latest.depth + 1 : 0;
    const signposts = [...signpostsOf(pursuit.page)];
    const names = signposts.map(([, { name }]) => name);
    const [likeNoun, likeTopic] = [
      await pursuit.likeness(noun, names),
      await pursuit.likeness(`${topic} ${noun}`, names),
    ];
    for (const [part, signpost] of signposts) {
      const { name, isHub, isMainSection } = signpost;
      const { scope } = pursuit.trip;
      const isInside = scope !== undefined && `${signpost.address}/`.startsWith(`${scope}/`);
      const precision = coverage(termsOf(name), termsOf(noun));
      const score =
        Math.max(
          namesKind(name, noun) ? NAMES_THE_KIND + 0.1 + 0.15 * precision ** 2 : 0,
          pursuit.said(name) ? SAID_BY_USER : 0,
          Math.min(Math.max(likeNoun(name), likeTopic(name)), NAMES_THE_KIND - 0.05),
          isHub || isInside ? HUB : 0,
          (isMainSection || namesAList(name)) && depth === 0 ? MAIN_SECTION + likeTopic(name) / 10 : 0,
        ) *
          (scope && signpost.address && !isInside ? OUTSIDE : 1) -
        COST_OF_A_HOP * (depth / 2 + Number(!isShown(part)) + Number(isInSiteMenu(part)));
      if (score > (this.leads.get(keyOf(signpost))?.score ?? 0))
        this.leads.set(keyOf(signpost), { ...signpost, score, likeness: likeNoun(name), depth, from });
    }
  }

  private async follow(lead: Lead): Promise<void> {
    const { pursuit } = this;
    const { trip } = pursuit;
    const partOf = (): Part | undefined =>
      [...signpostsOf(trip.page)]
        .filter(([, signpost]) => keyOf(signpost) === keyOf(lead))
        .map(([part]) => part)
        .sort((a, b) => Number(isInReach(b)) - Number(isInReach(a)))[0];
    const isAtHand = (part = partOf()): boolean => part !== undefined && isInReach(part);
    this.seen.add(keyOf(lead));
    this.latest = lead;
    if (lead.address && !isAtHand()) return pursuit.returnTo(lead.address);
    if (!partOf()) await pursuit.returnTo(lead.from);
    // In a narrow window the site's sections are behind a button.
    const toggle = isAtHand()
      ? undefined
      : trip.page.parts.find((part) => isInReach(part) && isPressable(part) && OPENS_THE_MENU.test(labelOf(part)));
    if (toggle) await click(trip, toggle);
    const part = partOf();
    const shown = part && (isShown(part) ? part : await uncover(trip, part));
    if (shown) await click(trip, shown);
  }
}
