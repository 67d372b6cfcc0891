import type { FramePlace, Point } from '../../core/pages/page-engine';
import { callEngine, type Frame, TOP } from './engine';

/** One slow advertisement must not hold up the page. */
const CHILD_LIMIT_MS = 1500;
const FRAMES_ASKED = 60;

export interface ChildFrame extends Frame {
  parentId: number;
}

let isBlocked: () => Promise<(url: string) => boolean> = async () => () => false;

/** Frames from blocked sites are neither read nor acted on, whatever page embeds them. */
export function setFrameFilter(filter: typeof isBlocked): void {
  isBlocked = filter;
}

export async function childFrames(tabId: number, signal: AbortSignal): Promise<ChildFrame[]> {
  const frames = ((await chrome.webNavigation.getAllFrames({ tabId })) ?? []).filter(
    ({ frameId, parentFrameId, url, documentLifecycle }) =>
      frameId !== TOP && parentFrameId >= 0 && documentLifecycle === 'active' && !url.startsWith('chrome'),
  );
  const blocked = frames.length > 0 ? await isBlocked() : undefined;
  return frames
    .filter(({ url }) => !blocked?.(url))
    .slice(0, FRAMES_ASKED)
    .map(({ frameId, parentFrameId }) => ({
      tabId,
      frameId,
      parentId: parentFrameId,
      signal,
      limitMs: CHILD_LIMIT_MS,
    }));
}

/** Asks frames in parallel, and leaves out those that fail or are late. */
export async function askEach<Answer>(
  frames: ChildFrame[],
  ask: (frame: ChildFrame) => Promise<Answer>,
): Promise<{ frame: ChildFrame; answer: Answer }[]> {
  const results = await Promise.allSettled(frames.map(async (frame) => ({ frame, answer: await ask(frame) })));
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

/** Carries a point from a frame up to the top one, a parent at a time. */
export async function toTopFrame(
  frame: Frame,
  point: Point,
  lift: (parent: Frame, place: FramePlace, point: Point) => Promise<Point>,
): Promise<Point> {
  if (frame.frameId === TOP) return point;
  const { tabId, frameId } = frame;
  const [place, details] = await Promise.all([
    callEngine(frame, 'place'),
    chrome.webNavigation.getFrame({ tabId, frameId }),
  ]);
  const parent = { ...frame, frameId: details?.parentFrameId ?? TOP };
  return toTopFrame(parent, await lift(parent, place, point), lift);
}
