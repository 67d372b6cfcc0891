import type { Poll } from '../../core/pages/page-engine';

/** A request that begins this soon after a click or a key was prompted by it. */
const PROMPTED_WITHIN_MS = 30;
/** A poll that has missed this many turns has ended, or was a burst at the page's start. */
const BEATS_MISSED = 3;
const LATE_BY_MS = 250;
const INPUTS_KEPT = 200;

const inputTimes: number[] = [];

export function noteInputTime(): void {
  if (inputTimes.push(performance.now()) > INPUTS_KEPT) inputTimes.shift();
}

const wasPrompted = ({ startTime }: PerformanceEntry): boolean =>
  inputTimes.some((at) => startTime >= at && startTime - at < PROMPTED_WITHIN_MS);

/** The addresses that the page keeps asking for by itself. */
export function polls(): Poll[] {
  const unprompted = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(
    (entry) => /^(?:fetch|xmlhttprequest)$/.test(entry.initiatorType) && !wasPrompted(entry),
  );
  return [...Map.groupBy(unprompted, ({ name }) => name.replace(/\?.*/s, ''))].flatMap(([address, entries]) => {
    const [last, previous] = entries.map(({ startTime }) => startTime).sort((a, b) => b - a);
    if (last === undefined || previous === undefined) return [];
    if (performance.now() - last > BEATS_MISSED * (last - previous) + LATE_BY_MS) return [];
    return [{ address, lastAt: Date.now() - performance.now() + last, everyMs: last - previous }];
  });
}
