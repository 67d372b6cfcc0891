import type { Watch } from '../../../core/routines/schedule';
import { withoutCourtesy } from '../../../planner/words/courtesies';
import { parts, SEALED, sealQuotes, unseal } from '../../../planner/words/sealed';
import { conditionIn } from '../structure/words';

const LONGEST = 300;
const MOVES = '(?:drops|falls|goes|gets|dips|sinks|rises|climbs|comes)(?: down| up)?';
/** What will happen, reworded as what will then be so. */
const AS_A_STATE: [RegExp, string][] = [
  [new RegExp(` ${MOVES} (below|under|above|over) `, 'i'), ' is $1 '],
  [/ (?:drops|falls|sinks) to (?=\D?\d)/i, ' is at most '],
  [/ (?:reaches|rises to) (?=\D?\d)/i, ' is at least '],
  [/ exceeds /i, ' is above '],
  [/ (?:becomes|changes to|turns) /i, ' is '],
  [/ no longer (show|say)s /i, ' does not $1 '],
  [/ is no longer /i, ' is not '],
  [/^this page /i, 'the page '],
  [new RegExp(`^(${SEALED}) appears(?: on (?:this|the) page)?$`, 'iu'), 'the page shows $1'],
  [new RegExp(`^(${SEALED}) (?:disappears|is gone)(?: from (?:this|the) page)?$`, 'iu'), 'the page does not show $1'],
];
const NEW_ROWS = [
  String.raw`(?:this|the) (\S+(?: \S+)?) (?:gets|has|shows) (?:a )?new \p{L}+`,
  String.raw`(?:a )?new (\p{L}+) (?:appears?|arrives?|shows? up|comes? in|(?:is|are) (?:added|posted|listed))(?: here| (?:in|on|to) (?:this|the) \p{L}+)?`,
  String.raw`there(?:['’]s| is| are) (?:a )?new (\p{L}+)(?: here| (?:in|on) (?:this|the) \p{L}+)?`,
];

const tidy = (words: string): string => sealQuotes(withoutCourtesy(words)).replace(/\s+/g, ' ');

function testIn(claim: string): Watch['test'] | undefined {
  const what = NEW_ROWS.map((pattern) => parts(claim, pattern)[0]).find(Boolean);
  if (what) return { on: 'rows', what: unseal(what) };
  const [changing] = parts(claim, '(?:the |this )?(.+?) changes');
  if (changing)
    return { on: 'change', ...(!/^(?:page|site|anything)$/i.test(changing) && { target: unseal(changing) }) };
  return conditionIn(
    AS_A_STATE.reduce((soFar, [event, state]) => soFar.replace(event, state), claim),
    false,
  );
}

/** "The price drops below 30", "this list gets a new row". */
export function watchIn(words: string): Watch | undefined {
  const claim = words.length > LONGEST ? '' : tidy(words).replace(/^(?:when|if) /i, '');
  const test = claim ? testIn(claim) : undefined;
  return test && { words: unseal(claim, '"'), test };
}

/**
 * A wish to be told later, with how often to look. Its `watch` is missing where the condition cannot be read. "Tell me
 * when the shop is open" and "tell me if it is under 30" ask about now, so after "tell me" the words must speak of a change.
 */
export function watchRequestIn(prompt: string): { watch?: Watch; when?: string } | undefined {
  if (prompt.length > LONGEST) return undefined;
  const [verb = '', link = '', wish] = parts(
    tidy(prompt),
    '(tell me|let me know|(?:notify|alert|ping|warn) me) (when(?:ever)?|if|once|as soon as) (.+)',
  );
  if (!wish) return undefined;
  const [claim = wish, when] = parts(
    wish,
    String.raw`(.+?)[,;.]? (?:and )?(?:check(?:ing)? (?:it )?)?((?:every|each) (?:\d|min|half|hour|day|week|month|morning|evening|night|\w+day).*|hourly|daily)`,
  );
  const watch = watchIn(unseal(claim, '"'));
  const test = watch?.test;
  const isEvent =
    test?.on === 'rows' ||
    test?.on === 'change' ||
    AS_A_STATE.some(([event]) => !event.source.startsWith('^this') && event.test(claim));
  const isThreshold = test?.on === 'text' || (test?.on === 'value' && /below|above/.test(test.test));
  const asksAboutNow = /^if$/i.test(link) && (!isEvent || /^there\b/i.test(claim));
  const isMeant = !/^(?:tell|let)/i.test(verb) || when !== undefined || (!asksAboutNow && (isEvent || isThreshold));
  return isMeant ? { watch, when } : undefined;
}
