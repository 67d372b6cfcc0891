import { siteNameOf } from '../../core/site';
import type { Step } from '../../core/step';
import { namesIn, type TabQuery } from '../../core/tab-query';
import { wordsOf } from '../../core/words';
import { type Clause, standingClauses } from './fixed/clauses';
import type { Lexicon } from '../lexicons/lexicon';
import { Phrase } from '../words/phrase';
import { verbsBehind } from './fixed/tab-steps';
import type { PlannedStep } from './ask-model';

/** They change nothing by themselves: the policy judges whatever they go on to do. */
const ANSWERING = ['answer', 'askPage', 'getPageContent', 'webSearch', 'useApp'];

export const onlyLooks = ({ offer }: PlannedStep): boolean => offer.effect === 'read' || ANSWERING.includes(offer.name);

export function hasVerbFor(step: Step, { readings }: Clause): boolean {
  return verbsBehind(step).some((verb) => readings.some((reading) => reading.verb === verb));
}

const isOrder = ({ stance, readings }: Clause): boolean =>
  stance === 'unknown' || (stance === 'order' && !['keep', 'chat', 'list'].includes(readings[0]!.verb));

function opensSiteNamed({ input: { url } }: Step, request: string): boolean {
  return typeof url === 'string' && wordsOf(request).includes(siteNameOf(url));
}

/** What the user's words allow a whole plan: to run, to be put to the user, or neither. */
export function leaveFor(planned: PlannedStep[], clauses: Clause[], request: string): 'run' | 'confirm' | 'refuse' {
  const acting = planned.filter((step) => !onlyLooks(step));
  if (acting.length === 0) return 'run';
  const standing = standingClauses(clauses);
  const orders = standing.filter(isOrder);
  const isForbidden = ({ step }: PlannedStep): boolean =>
    standing.some((clause) => clause.stance === 'prohibition' && hasVerbFor(step, clause)) &&
    !orders.some((clause) => hasVerbFor(step, clause));
  if (acting.some(isForbidden)) return 'refuse';
  if (orders.length > 0) return 'run';

  const stances = standing.map(({ stance }) => stance);
  if (stances.includes('unsure') || stances.includes('remark')) return 'confirm';
  // "What does the lamp cost on brightlamp.com?" may be answered by going there.
  const goesToLook =
    opensSiteNamed(acting[0]!.step, request) && acting.slice(1).every(({ step }) => step.action === 'explore');
  const isQuestion = stances.every((stance) => stance === 'question' || stance === 'order');
  return isQuestion && goesToLook ? 'run' : 'refuse';
}

/** Whether each value of a step, and the reach of its set of tabs, is to be found in the user's words. */
export function isCopied({ draft, offer, step }: PlannedStep, usersWords: string, { sets }: Lexicon): boolean {
  const stem = (word: string): string => word.slice(0, 5).replace(/s$/, '');
  const known = new Set(wordsOf(usersWords).map(stem));
  const isKnown = (value: string): boolean => wordsOf(value).every((word) => known.has(stem(word)));
  const { action, tabs: _, url, ...values } = draft;
  const copied = Object.entries(values).filter(([field]) => !offer.plan.choices?.[field]);
  if (!copied.every(([, value]) => isKnown(value))) return false;
  if (url && !opensSiteNamed(step, usersWords) && !isKnown(url.replace(/^https?:\/\/(www\.)?/, ''))) return false;

  const tabs = step.input.tabs as TabQuery | undefined;
  if (!tabs) return true;
  const words = Phrase.of(usersWords);
  const names = [tabs, ...(tabs.except ?? [])].flatMap(namesIn);
  if (words.has(sets.except) && !tabs.except) return false;
  if (tabs.except && !words.has(`${sets.except}, ${sets.which.others}`)) return false;
  if (tabs.which === 'all' && !tabs.except)
    return words.has(action === 'closeTab' ? sets.all : `${sets.all}, ${sets.tabs}`);
  return names.every(isKnown);
}
