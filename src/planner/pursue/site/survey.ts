import { isSameKind } from '../../lexicons/synonyms';
import { addressOf, headingsOf, isInReach, isInSideBar, isInSiteMenu, isPressable, labelOf } from '../../page/regions';
import { isButton, isExpanded } from '../../page/controls';
import { holdsTerms, mainRowsOf, rowOf } from '../../page/rows';
import { columnOf, isTableRow } from '../../page/tables';
import { unlessOutOfReach } from '../../widgets/peek';
import { isMenuButton, openerOf, openSiteMenu, uncover, unfold } from '../../widgets/reveal';
import { ACTS, type Signpost, signpostsOf, STARTS_A_RECORD } from '../../page/signposts';
import { isShown, type Page, type Part, roleOf, subtree } from '../../page/tree';
import { click, press } from '../../widgets/act';
import { passGate } from '../../widgets/hand-over';
import { coverage, termsOf } from '../../words/terms';
import { formsOf } from '../../page/forms';
import { namesKind, type Pursuit } from './pursuit';

const MAX_HOPS = 10;
const MENUS_OPENED = 3;
/** A signpost that names the kind of record scores from here up. */
export const NAMES_THE_KIND = 0.75;
const SAID_BY_USER = 0.6;
const LISTS_ALL = 0.5;
const HUB = 0.33;
/** A section's name may say nothing of what it holds, so each is looked into before giving up. */
const MAIN_SECTION = 0.33;
/** A section's name is only loosely like what it holds: "Security" and "change my password". */
const WORTH_A_LOOK = 0.24;
/** A section of the same name outside the project that was named is somebody else's. */
const OUTSIDE = 0.25;
/** An address that ends in a number is one record's, and seldom leads on to others. */
const ONE_RECORD = 0.6;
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
  /** The menu that draws it. */
  menu?: string;
}

/** What is in the plural leads to records. */
const namesAList = (name: string): boolean => /^\p{Lu}\p{Ll}+(?: \p{Ll}+)?(?<![su])s$/u.test(name);

const ABOUT_THE_SITE = /^(?:help|about|support|docs|documentation|privacy|terms)$/i;

/** A menu of the site's that draws its entries only once it is opened: a group of sections, the user's own, or More. */
function holdsSectionsBack(part: Part, page: Page): boolean {
  if (!isInReach(part) || !isPressable(part) || addressOf(part, page)) return false;
  if (/^more(?! actions| options)\b/i.test(labelOf(part))) return isButton(part) && !rowOf(part);
  const panels = page.parts.filter(({ attributes: { id } }) => id && id === part.attributes['aria-controls']);
  const isDrawn = [part.parent ?? part, ...panels].flatMap(subtree).some((each) => !isShown(each) && each.text !== '');
  return isInSiteMenu(part) && !isDrawn && (isExpanded(part) === false || isMenuButton(part));
}

const pathOf = (address: string): string => address.replace(/\?[^#]*/, '');

/** A record's own pages lie under its address, or name it in their query. */
const isWithin = (address: string, scope: string): boolean =>
  `${address}/`.startsWith(`${scope}/`) ||
  new URL(address).search.split(/[=&]/).includes(scope.slice(scope.lastIndexOf('/') + 1));

const keyOf = ({ address, name }: Signpost): string => address?.replace(/\?$/, '') ?? name;

/** A link that adds itself to the query has a new address on every page. */
const wayOf = ({ address = '', name }: Signpost): string => `${pathOf(address)} ${name}`;

/** A walk through a site by its own signposts, always to the likeliest that has been seen on any page so far. */
export class Survey {
  private readonly leads = new Map<string, Lead>();
  private readonly seen = new Set<string>();
  private readonly tables = new Set<string>();
  /** Paths at which two addresses showed one table, so that their queries only narrow it. */
  private readonly narrowedLists = new Set<string>();
  private hasOpenedMenus = false;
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

  /** Whether the best way on was first seen behind another. */
  get hasDeeperLead(): boolean {
    return (this.best()?.depth ?? 0) > 0;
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
        await this.readMenus().catch(unlessOutOfReach);
      const lead = this.best();
      if (!lead || lead.score < WORTH_A_LOOK || hops === limit) return;
      await this.follow(lead).catch(unlessOutOfReach);
    }
  }

  private best(): Lead | undefined {
    const isSameList = ({ address, score }: Lead): boolean =>
      score < SAID_BY_USER - 2 * COST_OF_A_HOP && this.narrowedLists.has(pathOf(address ?? ''));
    return [...this.leads.values()]
      .filter((lead) => !this.seen.has(keyOf(lead)) && !this.seen.has(wayOf(lead)) && !isSameList(lead))
      .sort((a, b) => b.score - a.score)[0];
  }

  private async signInIfAsked(): Promise<void> {
    const { exploration, page, goal } = this.pursuit;
    const fields = formsOf(page).flatMap((form) => form.fields);
    const passwords = fields.filter(({ attributes }) => attributes.type === 'password');
    const isAllThereIs = fields.length <= FIELDS_OF_A_SIGN_IN && signpostsOf(page).size < 8;
    if (passwords.length === 1 && isAllThereIs && !goal.values.some(({ field }) => /pass/i.test(field)))
      await passGate(exploration);
  }

  private async readMenus(): Promise<void> {
    const { exploration, page } = this.pursuit;
    const menus = this.hasOpenedMenus ? [] : page.parts.filter((part) => holdsSectionsBack(part, page));
    this.hasOpenedMenus ||= menus.length > 0;
    for (const menu of menus.slice(0, MENUS_OPENED)) {
      if (!(await unfold(exploration, menu, ({ parts }) => parts.some((part) => exploration.isNew(part))))) continue;
      await this.readSignposts(labelOf(menu));
      if (this.promise >= NAMES_THE_KIND) return;
      await press(exploration, 'Escape');
    }
  }

  /** With the entries of a menu that has just opened, which may be drawn far from it. */
  private signposts(withEntries: boolean): [Part, Signpost][] {
    const { exploration, page } = this.pursuit;
    const known = signpostsOf(page);
    const entries = page.parts.filter(
      (part) =>
        withEntries &&
        roleOf(part) === 'menuitem' &&
        exploration.isNew(part) &&
        !known.has(part) &&
        !ACTS.test(labelOf(part)) &&
        !STARTS_A_RECORD.test(labelOf(part)),
    );
    return [
      ...known,
      ...entries.map((part): [Part, Signpost] => [part, { name: labelOf(part), isHub: false, isMainSection: false }]),
    ];
  }

  private noteTable(address: string): void {
    const [row] = mainRowsOf(this.pursuit.page, '');
    const columns = isTableRow(row) ? row?.children.map(columnOf).join(' ').trim() : '';
    const table = `${pathOf(address)} ${columns}`;
    if (columns && this.tables.has(table)) this.narrowedLists.add(pathOf(address));
    this.tables.add(table);
  }

  private async readSignposts(menu?: string): Promise<void> {
    const { pursuit, noun, topic } = this;
    const from = pursuit.page.index.url;
    if (menu === undefined) this.noteTable(from);
    this.seen.add(from);
    const depth = this.latest ? this.latest.depth + 1 : 0;
    const signposts = this.signposts(menu !== undefined);
    // A script's signpost has no address to tell that it leads here.
    for (const heading of headingsOf(pursuit.page).slice(0, 2)) this.seen.add(heading);
    const names = signposts.map(([, { name }]) => name);
    const [likeNoun, likeTopic] = [
      await pursuit.likeness(noun, names),
      await pursuit.likeness(`${topic} ${noun}`, names),
    ];
    for (const [part, signpost] of signposts) {
      const { name, isHub, isMainSection } = signpost;
      const { exploration } = pursuit;
      const { scope } = exploration;
      const isInside = scope !== undefined && signpost.address !== undefined && isWithin(signpost.address, scope);
      // An entry with no address may be a deed, so only its name can speak for it.
      const isOfPopUp = menu === undefined ? !isShown(part) && roleOf(part) === 'menuitem' : exploration.isNew(part);
      const mayBeDeed = isOfPopUp && !signpost.address && !(isMainSection && (isInSideBar(part) || namesAList(name)));
      const isJustTheKind =
        holdsTerms(noun, name) || isSameKind(noun, name) || (namesAList(name) && namesKind(name, noun));
      if (!isJustTheKind && (mayBeDeed || (ABOUT_THE_SITE.test(name) && !pursuit.said(name)))) continue;
      // "Late invoices" is a part of Invoices, which is the better place to look.
      const isPartOf = (whole: Signpost): boolean =>
        signpost.address?.startsWith(`${whole.address}?`) === true && holdsTerms(name, whole.name);
      if (!pursuit.said(name) && signposts.some(([, whole]) => isPartOf(whole))) continue;
      const precision = coverage(termsOf(name), termsOf(noun));
      const score =
        Math.max(
          namesKind(name, noun) ? NAMES_THE_KIND + 0.1 + 0.15 * precision ** 2 : 0,
          pursuit.said(name) ? SAID_BY_USER : 0,
          Math.min(Math.max(likeNoun(name), likeTopic(name)), NAMES_THE_KIND - 0.05) *
            (/\/\d+\/?$/.test(signpost.address ?? '') ? ONE_RECORD : 1),
          isHub || isInside ? HUB : 0,
          /^all /i.test(name) ? LISTS_ALL : 0,
          (isMainSection || namesAList(name)) && depth === 0 ? MAIN_SECTION + likeTopic(name) / 10 : 0,
        ) *
          (scope && signpost.address && !isInside ? OUTSIDE : 1) -
        COST_OF_A_HOP * (depth / 2 + Number(!isShown(part)) + Number(isInSiteMenu(part)));
      if (score > (this.leads.get(keyOf(signpost))?.score ?? 0))
        this.leads.set(keyOf(signpost), { ...signpost, score, likeness: likeNoun(name), depth, from, menu });
    }
  }

  private async follow(lead: Lead): Promise<void> {
    const { pursuit } = this;
    const { exploration } = pursuit;
    const partOf = (): Part | undefined =>
      this.signposts(lead.menu !== undefined)
        .filter(([, signpost]) => keyOf(signpost) === keyOf(lead))
        .map(([part]) => part)
        .sort((a, b) => Number(isInReach(b)) - Number(isInReach(a)))[0];
    const isAtHand = (part = partOf()): boolean => part !== undefined && isInReach(part);
    this.seen.add(keyOf(lead)).add(wayOf(lead));
    this.latest = lead;
    if (lead.address && !isAtHand()) return pursuit.returnTo(lead.address);
    if (!partOf()) await pursuit.returnTo(lead.from);
    const menu = partOf()
      ? undefined
      : exploration.page.parts.find((part) => isPressable(part) && isShown(part) && labelOf(part) === lead.menu);
    if (menu) await unfold(exploration, menu, () => partOf());
    const hidden = partOf();
    if (!isAtHand() && !(hidden && openerOf(exploration.page, hidden))) await openSiteMenu(exploration);
    const part = partOf();
    const shown = part && (isShown(part) ? part : await uncover(exploration, part));
    if (shown) await click(exploration, shown);
    exploration.forgetLatestTry();
  }
}
