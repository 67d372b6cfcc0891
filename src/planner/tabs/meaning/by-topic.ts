import type { RunContext } from '../../../core/actions/action';
import { similarity } from '../../../core/models/encoder';
import { siteNameOf } from '../../../lib/site';
import type { Tab } from '../../../core/tabs/tabs';
import { capitalised, truncate } from '../../../lib/text';
import type { TopicGroup } from '../../../core/tabs/topics';
import { wordsOf } from '../../../lib/words';
import { cluster } from './cluster';
import { nameGivenByModel } from './model-choice';
import { type KnownTab, knowTabs, singular } from './tab-vectors';
import { topicNames } from './text';

/** Tabs this alike are grouped. It is just above the bonus for a topic, so the titles have to agree a little too. */
const ALIKE = 0.38;
const BONUS = { topic: 0.36, site: 0.08 };
/** Stands in for the encoder: one telling word in common is enough. */
const SHARED_WORD = 0.4;
const LONGEST_NAME = 24;
/** Each costs a small model seconds. */
const MOST_NAMED_BY_MODEL = 4;

const COMMON = new Set(
  'about after best from guide have home into more page that their this tips what when where which with your easy official review free online'.split(
    ' ',
  ),
);

interface Member extends KnownTab {
  words: Set<string>;
  site: string;
}

const tellingWords = (subject: string): string[] =>
  wordsOf(subject).filter((word) => word.length > 3 && !COMMON.has(word) && !/\d/.test(word));

function likeness(a: Member, b: Member): number {
  const byWords = (): number => ([...a.words].some((word) => b.words.has(word)) ? SHARED_WORD : 0.1);
  const byTitle = a.gist && b.gist ? similarity(a.gist.vector, b.gist.vector) : byWords();
  const sharesTopic = a.topics[0] !== undefined && a.topics[0] === b.topics[0];
  return byTitle + (sharesTopic ? BONUS.topic : 0) + (a.site === b.site ? BONUS.site : 0);
}

/** The value that at least `share` of the members have, if any. */
function commonest<Value>(values: Value[][], share: number): Value | undefined {
  const [best] = [...Map.groupBy(values.flat(), (value) => value).values()].sort((a, b) => b.length - a.length);
  return best && best.length >= share * values.length ? best[0] : undefined;
}

/**
 * Names that code can give, best first: a word of every title, the topic, a word of most, the site. A site's own tabs
 * share its boilerplate, such as "Pull Request", so the site comes first where they are all that is open of it.
 */
function namesFor(members: Member[], all: Member[]): string[] {
  const spelt = (word: string | undefined): string | undefined =>
    word &&
    members
      .flatMap(({ subject }) => subject.split(/[^\p{L}]+/u))
      .find((typed) => singular(wordsOf(typed)[0] ?? '') === word);
  const site = commonest(
    members.map((member) => [member.site]),
    1,
  );
  // After the first part of a title comes what kind of page it is, and where.
  const words = members.map(({ subject }) => [
    ...new Set(tellingWords(site ? subject.replace(/ - .*/s, '') : subject).map(singular)),
  ]);
  const topic = commonest(
    members.map(({ topics }) => topics),
    0.6,
  );
  const hasVariety = new Set(members.map(({ subject }) => subject)).size > 1;
  const isWholeSite = all.every((other) => other.site !== site || members.includes(other));
  const names = [
    isWholeSite && site,
    hasVariety && spelt(commonest(words, 1)),
    topic && topicNames[topic](),
    hasVariety && spelt(commonest(words, 0.6)),
    site,
  ];
  return names.filter((name): name is string => Boolean(name));
}

const longestWordOf = (subject: string): string =>
  tellingWords(subject).sort((a, b) => b.length - a.length)[0] ?? subject;

/** Sorts tabs into named groups of two or more. Tabs that are like no other are left out. */
export async function groupsByTopic(tabs: Tab[], context: RunContext): Promise<TopicGroup[]> {
  const members = (await knowTabs(tabs, context)).map((known) => ({
    ...known,
    words: new Set(tellingWords(known.subject).map(singular)),
    site: siteNameOf(known.tab.url),
  }));
  const groups = new Map<string, Tab[]>();
  let namedByModel = 0;
  for (const together of cluster(members, likeness, ALIKE).filter(({ length }) => length > 1)) {
    const own = together.map(({ tab }) => tab).sort((a, b) => a.index - b.index);
    let name = namesFor(together, members)[0];
    if (!name && namedByModel++ < MOST_NAMED_BY_MODEL) name = await nameGivenByModel(own, context);
    name ??= longestWordOf(together[0].subject);
    const title = truncate(capitalised(name), LONGEST_NAME);
    groups.set(title, [...(groups.get(title) ?? []), ...own]);
  }
  return [...groups].map(([title, own]) => ({ title, tabs: own }));
}
