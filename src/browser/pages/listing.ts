import { hasCode } from '../../core/app/errors';
import { createQueue, delay } from '../../lib/async';
import type { PageElement, PageIndex } from '../../core/pages/element';
import type { FramePlace, Listening, Listing, PageEngine, Query } from '../../core/pages/page-engine';
import { callEngine, type Frame, TOP } from './engine';
import { askEach, type ChildFrame, childFrames } from './frames';
import { ready } from './ready';
import { unpack } from './unpack';

interface Child {
  frame: ChildFrame;
  answer: Listing;
}

const RELOAD_GRACE_MS = 100;

const queues = new Map<number, { add: ReturnType<typeof createQueue>; length: number }>();

/** Numbering a child frame takes three calls, which another listing of the tab must not come between. */
async function inTurn<Result>(tabId: number, task: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(tabId) ?? { add: createQueue(), length: 0 };
  queues.set(tabId, queue);
  queue.length++;
  try {
    return await queue.add(task);
  } finally {
    if (--queue.length === 0) queues.delete(tabId);
  }
}

function childAt(slot: FramePlace, siblings: Child[]): Child | undefined {
  const candidates = siblings.filter(({ answer: { place } }) => place.position === slot.position);
  return (
    candidates.find(({ answer: { place } }) => place.url === slot.url) ??
    candidates.find(({ answer: { place } }) => place.width === slot.width && place.height === slot.height) ??
    candidates[0]
  );
}

/** Takes from `unplaced` the children that a frame shows, each beside the slot that it fills. */
function takeChildren(frameId: number, listing: Listing, unplaced: Set<Child>): (Child & Listing['frames'][number])[] {
  return listing.frames.flatMap((slot) => {
    const child = childAt(
      slot,
      [...unplaced].filter(({ frame }) => frame.parentId === frameId),
    );
    return child && unplaced.delete(child) ? { ...slot, ...child } : [];
  });
}

async function giveNumbers(top: Frame, { frame, answer }: Child): Promise<void> {
  const fresh = answer.rows.filter(([ref]) => ref === 0);
  if (fresh.length === 0) return;
  const first = await callEngine(top, 'reserve', fresh.length);
  await callEngine(frame, 'adopt', first);
  fresh.forEach((row, i) => (row[0] = first + i));
}

export interface TabListing extends PageIndex {
  /** The frames that the user can see, the top one first. */
  frames: Frame[];
}

interface Extras {
  listeners?: (frame: Frame) => Promise<Listening | undefined>;
  thaw?: () => Promise<boolean>;
}

async function listOnce(top: Frame, query: Query, listeners: Extras['listeners']): Promise<TabListing> {
  const { tabId, signal } = top;
  const ask = async (frame: Frame): Promise<Listing> =>
    callEngine(frame, 'list', query.kind === 'controls' ? { ...query, listening: await listeners?.(frame) } : query);
  const main = await ask(top);
  const unplaced = new Set(main.frames.length > 0 ? await askEach(await childFrames(tabId, signal), ask) : []);
  const pageId = main.documentId;
  const frames: Frame[] = [];

  async function gather(frame: Frame, listing: Listing, inViewport: boolean): Promise<PageElement[]> {
    frames.push(frame);
    const where = { pageId, frameId: frame.frameId, frameUrl: listing.place.url, inViewport };
    const own = unpack(listing.rows, where).filter(({ ref }) => ref > 0);
    if (listing.frames.length === 0) return own;
    const parts: PageElement[][] = [];
    let from = 0;
    for (const child of takeChildren(frame.frameId, listing, unplaced)) {
      await giveNumbers(top, child).catch(() => signal.throwIfAborted());
      parts.push(own.slice(from, child.after), await gather(child.frame, child.answer, inViewport && child.inViewport));
      from = child.after;
    }
    return [...parts, own.slice(from)].flat();
  }

  const elements = await gather(top, main, true);
  return { tabId, pageId, url: main.place.url, title: main.title, elements, frames };
}

/** Puts a query to every visible frame, and merges the answers in document order. */
export async function listTab(
  tabId: number,
  query: Query,
  signal: AbortSignal,
  { listeners, thaw }: Extras = {},
): Promise<TabListing> {
  const attempt = async (): Promise<TabListing> => {
    await ready(tabId, signal, thaw);
    return inTurn(tabId, () => listOnce({ tabId, frameId: TOP, signal }, query, listeners));
  };
  try {
    return await attempt();
  } catch (error) {
    // The page was replaced while it was being read.
    if (!hasCode(error, 'not-found')) throw error;
    await delay(RELOAD_GRACE_MS, signal);
    return attempt();
  }
}

/** Asks the top frame and every frame that the user can see. */
export async function askVisibleFrames<Method extends 'text' | 'fingerprint' | 'outline'>(
  tabId: number,
  method: Method,
  signal: AbortSignal,
  ...args: Parameters<PageEngine[Method]>
): Promise<(ReturnType<PageEngine[Method]> | '')[]> {
  await ready(tabId, signal);
  const hasChildren = (await childFrames(tabId, signal)).length > 0;
  const top = { tabId, frameId: TOP, signal };
  const children = hasChildren ? (await listTab(tabId, { kind: 'frames' }, signal)).frames.slice(1) : [];
  const ask = (frame: Frame): Promise<ReturnType<PageEngine[Method]>> => callEngine(frame, method, ...args);
  return Promise.all([ask(top), ...children.map((frame) => ask(frame).catch(() => '' as const))]);
}
