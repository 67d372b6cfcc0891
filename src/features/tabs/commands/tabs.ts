import type { ActionName } from '../../../core/actions/action';
import type { CommandRule, CommandSet, Groups } from '../../../core/actions/command';
import { step, type Step } from '../../../core/actions/step';
import type { TabQuery } from '../../../core/tabs/tab-query';
import type { Tab } from '../../../core/tabs/tabs';
import { rule } from '../../../planner/words/phrases';
import { isQuoted, unquote } from '../../../planner/words/quotes';
import { parseTabSet } from '../../../planner/tabs/tab-set';

const CURRENT: TabQuery = { which: 'current' };
const ALL: TabQuery = { which: 'all' };
const EXCEPTION = String.raw`(,? (?:except|but|apart from|other than) .+)?`;
const SORT_KEYS: Record<string, 'title' | 'site'> = {
  title: 'title',
  name: 'title',
  site: 'site',
  domain: 'site',
  website: 'site',
  host: 'site',
  url: 'site',
  address: 'site',
};

interface SetRule {
  /** What the verb means by itself. */
  alone?: TabQuery;
  /** The verb is only ever about tabs, so any name will do. */
  anyName?: boolean;
  afterList?: boolean;
}

function setOf(
  words: string,
  exception: string | undefined,
  openTabs: readonly Tab[],
  options: SetRule,
): TabQuery | undefined {
  if (words.toLowerCase() === 'it') return exception ? undefined : { which: 'it' };
  if (words) return parseTabSet(words + (exception ?? ''), openTabs, options);
  return exception && options.alone ? parseTabSet(`all${exception}`, openTabs, options) : options.alone;
}

/** The pattern's first group is the set of tabs, and `build` gets the others. An exception may end the clause. */
function onTabs(
  pattern: string,
  options: SetRule,
  build: (tabs: TabQuery, ...rest: string[]) => Step | undefined,
): CommandRule {
  return rule(`(?:${pattern})${EXCEPTION}`, ([words, ...rest], openTabs, afterList) => {
    const tabs = setOf(words, rest.pop(), openTabs, { ...options, afterList });
    return tabs && build(tabs, ...rest);
  });
}

/** A name for a group or a saved set: quoted, or a few plain words. */
function nameOf(words = ''): string | undefined {
  const isPlain =
    words.split(/\s+/).length <= 4 && !/\b(?:if|unless|when|not|except|but|routine|pdf)\b|[?"“]/i.test(words);
  const name = unquote(words);
  return name && name.length <= 100 && (isPlain || isQuoted(words)) ? name : undefined;
}

const named =
  (action: ActionName, key: string) =>
  (tabs: TabQuery, words?: string): Step | undefined =>
    nameOf(words) ? step(action, { tabs, [key]: nameOf(words) }) : undefined;
const withSetName =
  (action: ActionName) =>
  ([first, second]: Groups): Step | undefined =>
    nameOf(first || second) ? step(action, { name: nameOf(first || second) }) : undefined;

const closing = [
  rule('(?:dedupe|deduplicate|de-duplicate)(?: (?:my |the |all )?tabs)?', () =>
    step('closeTab', { tabs: { which: 'duplicates' } }),
  ),
  rule('close (?:all )?(duplicate|blank|empty)(?:s| tabs)? and (.+)', ([kind, rest], openTabs, afterList) => {
    const [first, second] = [parseTabSet(`${kind} tabs`), parseTabSet(rest, openTabs, { afterList })];
    // An exception could be meant for either set, or both.
    return first && second && !second.except ? [first, second].map((tabs) => step('closeTab', { tabs })) : undefined;
  }),
  rule('close (?:all|every) (?:the |my )?windows? (?:except|but|apart from) this(?: one| window)?', () =>
    step('closeTab', { tabs: { which: 'all', window: 'others' } }),
  ),
  // "Close tabs" does not say which.
  onTabs('close (?!(?:the )?tabs$)(?:out )?(.+?)', {}, (tabs) => step('closeTab', { tabs })),
  onTabs(String.raw`(?:remove|kill|shut|get rid of) (?!(?:the )?tabs$)(.*?\b(?:tabs?|duplicates)\b.*?)`, {}, (tabs) =>
    tabs.group ? undefined : step('closeTab', { tabs }),
  ),
];

const switching = [
  onTabs('(?:switch|jump|flip) (?:back |over )?to (.+?)', { anyName: true }, (tabs) =>
    /\b(?:mode|theme|view)$/i.test(tabs.match?.[0] ?? '') ? undefined : step('switchTab', { tabs }),
  ),
  onTabs(
    String.raw`(?:go (?:back )?to|focus(?: on)?|show(?: me)?|find|activate|take me to|bring up) (.*?\btab\b.*?)`,
    {},
    (tabs) => step('switchTab', { tabs }),
  ),
  onTabs(String.raw`(tab \d+)`, {}, (tabs) => step('switchTab', { tabs })),
  rule('(next|previous) tab', ([which]) =>
    step('switchTab', { tabs: { which: which.toLowerCase() as 'next' | 'previous' } }),
  ),
];

const grouping = [
  onTabs('(?:group|organi[sz]e)(?: (.+?))? by (?:their )?(?:site|domain|website|host)s?', { alone: ALL }, (tabs) =>
    step('groupTabs', { tabs, by: 'site' }),
  ),
  onTabs(
    'group (.+?) (?:as|under|in(?:to)? (?:a |the )?(?:new )?group (?:called|named)|into) (.+?)',
    { anyName: true },
    (tabs, name) =>
      /^(?:an?|one|\d+|two|three) |^(?:groups|topics|categories)$/i.test(name)
        ? undefined
        : named('groupTabs', 'title')(tabs, name),
  ),
  onTabs(
    '(?:put|move|add) (.+?) (?:in|into|to) (?:a |the )?(?:new )?group (?:called |named )?(.+?)',
    {},
    named('groupTabs', 'title'),
  ),
  onTabs('(?:put|move|add) (.+?) (?:in|into|to) (?:the|my) (.+?) group', {}, named('groupTabs', 'title')),
  onTabs('group (.+?)(?: together)?', {}, (tabs) =>
    step(
      'groupTabs',
      tabs.which === 'all' && !tabs.window
        ? { tabs, by: 'site' }
        : { tabs, title: tabs.match?.join(', ') ?? tabs.about },
    ),
  ),
  rule('(?:ungroup|remove|dissolve) (?:all )?(?:the |my )?(?:tab )?groups', () => step('ungroupTabs', { tabs: ALL })),
  onTabs('ungroup(?: (.+?))??', { alone: CURRENT, anyName: true }, (tabs) => step('ungroupTabs', { tabs })),
];

const arranging = [
  onTabs(
    String.raw`(?:sort|order|arrange|reorder) (.*?\btabs\b.*?|them|all|everything)(?: (?:by (title|name|site|domain|website|host|url|address|recency|age|last used|most recent(?:ly used)?)|alphabetically|a-z))?(,? (?:descending|in reverse|reversed|z-a))?`,
    {},
    (tabs, key, reversed) =>
      step('sortTabs', {
        tabs,
        by: SORT_KEYS[key.toLowerCase() || 'title'] ?? 'recent',
        ...(reversed && { descending: true }),
      }),
  ),
  onTabs(
    '(?:move|put|send|pull(?! up)) (.+?) (?:out )?(?:to|in|into) (?:a |another |their |its )?(?:new|separate|own) window',
    { anyName: true },
    (tabs) => step('moveTabs', { tabs, to: 'newWindow' }),
  ),
  onTabs('(?:move|bring) (.+?) (?:(?:to|into) this window|here)', {}, (tabs) =>
    step('moveTabs', { tabs, to: 'thisWindow' }),
  ),
  onTabs('move (.+?) to the (?:(start|front|beginning|far left)|end|far right)', {}, (tabs, start) =>
    step('moveTabs', { tabs, to: start ? 'start' : 'end' }),
  ),
  rule('(?:merge|combine|join) (?:all )?(?:of )?(?:my |the )?windows(?: into one(?: window)?)?', () =>
    step('mergeWindows'),
  ),
];

const states = [
  onTabs('pin(?: (.+?))??', { alone: CURRENT }, (tabs) => step('pinTabs', { tabs })),
  onTabs('unpin(?: (.+?))??', { alone: CURRENT }, (tabs) => step('pinTabs', { tabs, pinned: false })),
  onTabs('(?:mute|silence)(?: (.+?))??', { alone: CURRENT }, (tabs) => step('muteTabs', { tabs })),
  onTabs('unmute(?: (.+?))??', { alone: CURRENT }, (tabs) => step('muteTabs', { tabs, muted: false })),
  onTabs('(?:reload|refresh)(?: (.+?))??', { alone: CURRENT }, (tabs) => step('reloadTabs', { tabs })),
  onTabs('(?:sleep|suspend|discard|hibernate|unload) (.+?)', {}, (tabs) => step('sleepTabs', { tabs })),
  onTabs('put (.+?) to sleep', {}, (tabs) => step('sleepTabs', { tabs })),
  rule('(?:duplicate|clone) (?:this |the |the current )?tab', () => step('duplicateTab')),
];

const listing = [
  onTabs(String.raw`(?:list|show(?: me)?|count|find) (.*?\b(?:tabs|duplicates|them)\b.*?)`, {}, (tabs) =>
    step('listTabs', { tabs }),
  ),
  onTabs(
    String.raw`(?:what|which|how many) (.*?\btabs) (?:are open|do i have(?: open)?|have i got(?: open)?)\??`,
    {},
    (tabs) => step('listTabs', { tabs }),
  ),
];

const savedSets = [
  rule('(?:list|show)(?: me)? (?:my |the |all )?(?:saved (?:tabs|sets|tab sets|sessions)|tab sets)', () =>
    step('listTabSets'),
  ),
  onTabs(
    String.raw`(?:save|stash) (.*?\b(?:tabs?|window|session|them|these)\b.*?) as (.+?)`,
    {},
    named('saveTabs', 'name'),
  ),
  rule('(?:reopen|restore) (?:the |my )?(?:last tab|(?:last |recently )?closed tabs?)', () =>
    step('undo', { action: 'closeTab' }),
  ),
  rule('undo(?: that| it| this| the last (?:action|step|command|change))?', () => step('undo')),
  rule(
    'restore (?:the |my )?(?:(?:saved )?(?:tab )?set (.+)|(.+?)(?: tabs| set| session)?)',
    withSetName('restoreTabs'),
  ),
  rule('(?:delete|remove) (?:the |my )?(?:saved (?:tab )?set|tab set) (.+)', withSetName('deleteTabSet')),
];

export default [
  { order: 20, clause: [...savedSets, ...grouping, ...closing, ...switching, ...arranging, ...states] },
  // "Show … tabs" is open-ended, so an action's own patterns go first.
  { order: 40, clause: listing },
] satisfies CommandSet[];
