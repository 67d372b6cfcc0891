import { MAX_EXTRACTED_PAGES, MAX_EXTRACTED_ROWS } from '../../../core/knowledge/extraction';
import type { Gathered } from './gather';
import { text } from './text';

/** What the user is told beside the rows. `missing`: part of what was asked for is known not to be there. */
export interface Remark {
  words: string;
  weight?: 'doubt' | 'missing';
}

function onEnding({ ending, stated, records }: Gathered): Remark[] {
  if (ending === 'next-page') return [{ words: text.hasMore() }];
  if (ending === 'more-on-scrolling') return [{ words: text.loadsMore() }];
  if (ending === 'undrawn') return [{ words: text.undrawn(), weight: 'doubt' }];
  if (ending === 'limit')
    return [
      { words: text.stoppedAtLimit({ pages: MAX_EXTRACTED_PAGES, rows: MAX_EXTRACTED_ROWS }), weight: 'missing' },
    ];
  // Many a last page leaves its "Next" on.
  if (ending === 'stuck')
    return stated?.count === records.length ? [] : [{ words: text.nextShowedNothing(), weight: 'doubt' }];
  return ending === 'end' ? [] : [{ words: text.stoppedEarly({ reason: ending.message }), weight: 'missing' }];
}

function onCount({ ending, stated, records, footers, beganLate }: Gathered): Remark[] {
  const missing = stated ? stated.count - records.length : 0;
  if (!stated || missing <= 0 || missing === footers.length) return [];
  const wasNotWanted = ending === 'next-page' || ending === 'more-on-scrolling' || beganLate;
  if (wasNotWanted) return [{ words: text.pageCounts({ total: stated.count }) }];
  return [{ words: text.rowsMissing({ total: stated.count, missing }), weight: stated.isSure ? 'missing' : 'doubt' }];
}

/** How much of the list a reading holds. */
export function remarksOn(gathered: Gathered): Remark[] {
  const { repeats, beganLate, stated, records } = gathered;
  return [
    ...(repeats > 0 ? [{ words: text.repeats({ count: repeats }) }] : []),
    ...onCount(gathered),
    ...(beganLate && (stated?.count ?? 0) > records.length ? [{ words: text.hasEarlier() }] : []),
    ...onEnding(gathered),
  ];
}
