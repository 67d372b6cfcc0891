import type { ActionName, RunContext } from '../../core/actions/action';
import { toWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import type { StepRecord } from '../../core/runs/run';
import { step, type Step } from '../../core/actions/step';
import { namesIn, type TabQuery } from '../../core/tabs/tab-query';
import { idsOf } from '../../core/tabs/tabs';
import { catalogue } from '../../lib/text';
import { en } from '../lexicons/en';
import { homeOfSite } from '../lexicons/known-sites';
import { isAfterList } from '../tabs/listed';
import { isInTabs } from '../tabs/names';
import { selectTabs } from '../tabs/select';
import { parseTabSet } from '../tabs/tab-set';
import { withoutCourtesy } from '../words/courtesies';
import { Phrase } from '../words/phrase';
import { parts } from '../words/sealed';

const text = catalogue('followUps', {
  noOther: 'No other tab fits what you asked for, so nothing was changed. Name the tab by its site or title.',
});

export type FollowUp = { kind: 'also' | 'instead'; words: string } | { kind: 'other' } | { kind: 'here' };

const LONGEST_FOLLOW_UP = 300;
const NO = '(?:(?:no|nope|sorry|oops|not that one)[,.!]? )';
const SAME = '(?:do )?(?:the )?same(?: thing)?';
const OPENS = new Set<ActionName>(['openTab', 'navigateTo']);

/** Words that only make sense after the turn before: "and the guardian too", "no, I meant mail". */
export function followUpOf(prompt: string): FollowUp | undefined {
  if (prompt.length > LONGEST_FOLLOW_UP) return undefined;
  const words = withoutCourtesy(prompt.replace(/\s+/g, ' '));
  const is = (pattern: string): boolean => parts(words, `(${pattern})`).length > 0;
  if (is(`(?:${NO}+|${NO}*I meant? )the other (?:one|tab)`)) return { kind: 'other' };
  if (is(`${SAME} (?:here|(?:for|on|to|with) this (?:one|tab|page))(?: too)?`)) return { kind: 'here' };
  const [meant] = parts(words, `(?:${NO}+I mean|${NO}*I meant) (.+)`);
  if (meant) return { kind: 'instead', words: meant };
  const [same] = parts(words, `${SAME} (?:for|on|to|with) (.+?)(?:,? too)?`);
  const [added] = /^\s*and\b/i.test(prompt) ? parts(words, '(.+?),? (?:too|as well)') : [];
  const also = same ?? added;
  return also ? { kind: 'also', words: also } : undefined;
}

/** "And mute reddit too" is a request by itself. */
export const hasOwnVerb = (words: string): boolean => Phrase.of(words).startsWith(Object.values(en.verbs).join(', '));

/** Saving again under one name would replace the set, and "all but mail" does not say which half is followed up. */
function canRepeat({ action, input }: StepRecord): boolean {
  const tabs = input.tabs as TabQuery | undefined;
  return OPENS.has(action) || (typeof tabs === 'object' && !tabs.except && action !== 'saveTabs');
}

/** The tabs that fitted a step's words, or were in its list, and that it did not take. */
async function passedOver({ input, tabIds = [] }: StepRecord, single: boolean, context: RunContext): Promise<TabQuery> {
  const { match, about, group, listed } = input.tabs as TabQuery;
  const fitting = { match, about, group, listed };
  const found = listed || namesIn(fitting)[0] ? (await selectTabs(fitting, context, { mayBeEmpty: true })).tabs : [];
  const ids = idsOf(found).filter((id) => !tabIds.includes(id));
  if (ids.length === 0) throw new UserError(text.noOther(), 'not-found');
  // Asked here, so that nothing is undone if the user picks none.
  const { tabs } = await selectTabs({ ids, single }, context);
  return { ...fitting, ids: idsOf(tabs), single };
}

async function tabsFor(followUp: FollowUp, last: StepRecord, context: RunContext): Promise<TabQuery | undefined> {
  if (followUp.kind === 'other') return passedOver(last, true, context);
  // Sorting, or grouping by site, takes more than one tab.
  if (followUp.kind === 'here') return last.input.by ? { which: 'all', window: 'current' } : { which: 'current' };
  const arrangement = await context.arrangement();
  const tabs = parseTabSet(followUp.words, arrangement.tabs, { anyName: true, afterList: await isAfterList(context) });
  if (tabs?.which === 'others' && !tabs.listed && !tabs.except && !namesIn(tabs)[0])
    return passedOver(last, Boolean(tabs.single), context);
  const isOrder = (name: string): boolean => !isInTabs(name, { lexicon: en, arrangement }) && hasOwnVerb(name);
  return tabs?.match?.some(isOrder) ? undefined : tabs;
}

async function repeated(followUp: FollowUp, last: StepRecord, context: RunContext): Promise<Step | undefined> {
  if (!OPENS.has(last.action)) {
    const tabs = await tabsFor(followUp, last, context);
    return tabs && step(last.action, { ...last.input, tabs });
  }
  const name = 'words' in followUp ? followUp.words.replace(/^the /i, '') : '';
  const url = name && (homeOfSite(name) ?? toWebAddress(name));
  return url ? step(followUp.kind === 'also' ? 'openTab' : last.action, { ...last.input, url }) : undefined;
}

/** The previous turn's tab step again, on other tabs. Undefined where that turn was no tab work, or the words name none. */
export async function tabFollowUp(followUp: FollowUp, context: RunContext): Promise<Step[] | undefined> {
  const [turn] = await context.history(1);
  const steps = turn?.steps.filter(({ parentId, action }) => !parentId && action !== 'undo') ?? [];
  const last = steps.pop();
  const again = last && canRepeat(last) && (await repeated(followUp, last, context));
  if (!again) return undefined;
  // With nothing of its own to take back, an undo would reach an older turn.
  if (followUp.kind === 'also' || followUp.kind === 'here' || !last.undoable || turn?.undo !== 'available')
    return [again];
  // An undo takes back the whole turn, so the steps that were right are done again.
  const kept = steps.filter(({ undoable }) => undoable).map(({ action, input }) => step(action, input));
  return [step('undo', { action: last.action }), ...kept, again];
}
