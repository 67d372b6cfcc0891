import { callEngine, type Frame } from './engine';
import { askVisibleFrames, listTab } from './listing';

const REFRESH_LIMIT_MS = 3000;

let shown: { tabId: number; fingerprint: string; frames: Frame[] } | undefined;
let latest: Promise<unknown> = Promise.resolve();

async function hide(signal: AbortSignal): Promise<void> {
  const frames = shown?.frames ?? [];
  shown = undefined;
  await Promise.allSettled(frames.map((frame) => callEngine({ ...frame, signal }, 'hideBadges')));
}

async function show(tabId: number, signal: AbortSignal): Promise<void> {
  const fingerprint = (await askVisibleFrames(tabId, 'fingerprint', signal)).join();
  if (shown?.fingerprint === fingerprint) {
    const kept = await Promise.all(shown.frames.map((frame) => callEngine({ ...frame, signal }, 'showBadges', null)));
    if (kept.every(Boolean)) return;
  }
  const { elements, frames } = await listTab(tabId, { kind: 'controls' }, signal);
  shown = { tabId, fingerprint, frames };
  const byFrame = Map.groupBy(elements, ({ frameId }) => frameId);
  await Promise.all(
    frames.map((frame) => callEngine(frame, 'showBadges', byFrame.get(frame.frameId)?.map(({ ref }) => ref) ?? [])),
  );
}

/** Badges stand on one tab at a time, or on none. A page that cannot have them just goes without. */
export function placeBadges(tabId: number | undefined): Promise<unknown> {
  const place = async (): Promise<void> => {
    const signal = AbortSignal.timeout(REFRESH_LIMIT_MS);
    if (shown?.tabId !== tabId) await hide(signal);
    if (tabId !== undefined) await show(tabId, signal);
  };
  return (latest = latest.then(place).catch(() => undefined));
}
