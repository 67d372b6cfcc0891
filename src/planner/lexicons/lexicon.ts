import type { TabFilter } from '../../core/tabs/tab-query';
import type { Wordings } from '../words/phrase';

/** Verbs that can be about tabs. `remove`, `show` and `move` are as often about something on the page. */
export type TabVerb =
  | 'close'
  | 'remove'
  | 'dedupe'
  | 'keepOnly'
  | 'switch'
  | 'show'
  | 'group'
  | 'makeGroup'
  | 'ungroup'
  | 'sort'
  | 'organise'
  | 'tidy'
  | 'newWindow'
  | 'move'
  | 'merge'
  | 'pin'
  | 'unpin'
  | 'mute'
  | 'unmute'
  | 'reload'
  | 'sleep'
  | 'duplicate'
  | 'save'
  | 'restore'
  | 'list'
  | 'search';

/** Verbs that one page command carries out. */
export type PageVerb = 'click' | 'type' | 'select' | 'check' | 'uncheck';

/** Wordings that are a whole command, each named as the grammar has it. */
export type FixedCommand =
  | 'scroll down'
  | 'scroll up'
  | 'scroll to the bottom'
  | 'scroll to the top'
  | 'go back'
  | 'go forward'
  | 'new tab'
  | 'undo'
  | 'reopen the closed tab'
  | 'summarize this page';

/** `page` is any other work on a page; `keep` spares tabs; `chat` asks for words, not deeds. */
export type Verb = TabVerb | PageVerb | FixedCommand | 'page' | 'keep' | 'chat';

export type Unit = 'minute' | 'hour' | 'day' | 'week' | 'month';

/** How a language says things to a browser. */
export interface Lexicon {
  verbs: Record<Verb, Wordings>;
  sentence: {
    /** May stand before a verb and leave it a request. */
    courtesy: Wordings;
    /** Makes a request of what ends in a question mark. */
    politeQuestion: Wordings;
    question: Wordings;
    /** Forbids the verb that follows it. */
    negation: Wordings;
    /** Forbids the verb that it follows. */
    lateNegation: Wordings;
    retraction: Wordings;
    condition: Wordings;
    /** Marks talk about a deed: a report, a habit, a maybe. */
    hearsay: Wordings;
    /** Opens a statement. */
    remark: Wordings;
    /** Ends a statement's subject. */
    copula: Wordings;
    then: Wordings;
    /** Opens a clause that is to be done before the one that it follows. */
    beforehand: Wordings;
    and: Wordings;
    or: Wordings;
    /** Turns to something else: "but", "so". */
    but: Wordings;
    /** The answer "no", which forbids nothing. */
    no: Wordings;
    /** The answer is not on the page or in a model, but on the web. */
    current: Wordings;
  };
  sets: {
    tab: Wordings;
    tabs: Wordings;
    /** May mean a tab, or tabs: "page", "stuff". */
    thing: Wordings;
    things: Wordings;
    /** What a tab shows, which may or may not be part of its name: "video". */
    kind: Wordings;
    it: Wordings;
    them: Wordings;
    all: Wordings;
    which: Partial<Record<NonNullable<TabFilter['which']>, Wordings>> &
      Record<'current' | 'others' | 'duplicates', Wordings>;
    /** Asks about what is open, without the word "tab". */
    open: Wordings;
    thisWindow: Wordings;
    otherWindow: Wordings;
    /** Takes only a part of the tabs that are named, without saying which. */
    some: Wordings;
    group: Wordings;
    about: Wordings;
    except: Wordings;
    relative: Wordings;
    /** Makes a length of time the least age of a tab. */
    unused: Wordings;
    /** Stands around a length of time, whether it is the least age or the greatest. */
    span: Wordings;
    units: Record<Unit, Wordings>;
    /** From one upwards. */
    numbers: [Wordings, ...Wordings[]];
    article: Wordings;
    filler: Wordings;
    /** A part of a page. */
    control: Wordings;
  };
  details: {
    naming: Wordings;
    /** Stands between a new group's name and its tabs. */
    madeOf: Wordings;
    /** Verbs that put something somewhere. */
    putting: Wordings;
    into: Wordings;
    by: Record<'site' | 'topic' | 'title' | 'recent', Wordings>;
    reversed: Wordings;
    place: Record<'start' | 'end' | 'thisWindow', Wordings>;
    web: Wordings;
  };
  /** Names and topics in English, which is all that the encoder knows. */
  glossary: Record<string, Wordings>;
}
