import { UserError } from '../../core/app/errors';
import type { VisibleTab } from '../../core/endpoints/browser-methods';
import { truncate } from '../../lib/text';

export interface Page {
  id: string;
  tabId: number;
  url: string;
  title: string;
  /** The document of the last snapshot. */
  documentId?: string;
}

const MAX_NAME_LENGTH = 60;

export const pageLine = ({ id, title, url }: Page): string =>
  `page_id: ${id} ${JSON.stringify(truncate(title, 100))} ${truncate(url, 300)}`;

export function checkPageName(name: string): void {
  if (name.length > MAX_NAME_LENGTH)
    throw new UserError(`A page_id has at most ${MAX_NAME_LENGTH} characters.`, 'usage');
}

/** One client's names for its tabs. A name that Deckhand gave is never given again. */
export class Pages {
  /** The last used comes last. */
  private pages: Page[] = [];
  private lastNumber = 0;

  get current(): Page | undefined {
    return this.pages.at(-1);
  }

  find(id: string | undefined): Page | undefined {
    return id ? this.pages.find((page) => page.id === id) : this.current;
  }

  get(id: string | undefined): Page {
    const page = this.find(id);
    if (page) return page;
    if (!this.current)
      throw new UserError(
        `${id ? `There is no page "${id}". ` : ''}No page is open. Open one with action "open" and a url.`,
        'no-page',
      );
    throw new UserError(`There is no page "${id}". Use one of these, or open another:\n${this.describe()}`, 'no-page');
  }

  /** Takes in the tabs as they are now. `used` becomes the current page, and gets `name` if it is new. */
  update(tabs: VisibleTab[], used?: number, name?: string): void {
    this.pages = this.pages.filter((page) => tabs.some((tab) => tab.id === page.tabId));
    for (const { id: tabId, url, title, opened } of tabs) {
      const known = this.pages.find((page) => page.tabId === tabId);
      if (known) Object.assign(known, { url, title });
      // A launched browser starts with a blank tab, which is nobody's page.
      else if (opened || url !== 'about:blank')
        this.pages.unshift({ id: (tabId === used && name) || this.newName(), tabId, url, title });
    }
    this.pages.sort((a, b) => Number(a.tabId === used) - Number(b.tabId === used));
  }

  describe(): string {
    const inOrder = this.pages.toSorted((a, b) => a.tabId - b.tabId);
    return inOrder.map((page) => pageLine(page) + (page === this.current ? ' (current)' : '')).join('\n');
  }

  private newName(): string {
    const name = `p${++this.lastNumber}`;
    return this.find(name) ? this.newName() : name;
  }
}
