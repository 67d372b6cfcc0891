import type { RunContext } from '../../../core/actions/action';
import { similarity } from '../../../core/models/encoder';
import type { Tab } from '../../../core/tabs/tabs';
import { wordsOf } from '../../../lib/words';
import { homeOfSite } from '../../lexicons/known-sites';
import { tabsChosenByModel } from './model-choice';
import { type Gist, gistsOf, type KnownTab, knowTabs, topicCalled } from './tab-vectors';
import type { Topic } from '../../lexicons/topics';

/** A title this near, beyond its nearness to everything, is about the subject. */
const NEAR = 0.25;
/** For a title of the same topic as the subject: "football" and a match report. */
const SAME_TOPIC = 0.1;
/** Those much further off than the best share only a word or a field with it. */
const SHARE_OF_BEST = 0.75;

const PADDING = /^(my|the|a|media|stuff|things|planning|plans|related|videos?|search|hunting|sites?)$/;

/** The topic that a subject is simply the name of. */
function topicNamed(subject: string): Topic | undefined {
  const words = wordsOf(subject).filter((word, _, all) => all.length === 1 || !PADDING.test(word));
  const topics = new Set(words.map(topicCalled));
  return topics.size === 1 ? [...topics][0] : undefined;
}

function nearness(wanted: Gist | undefined, { gist, topics }: KnownTab): number {
  if (!wanted || !gist) return 0;
  const bonus = wanted.topic && topics.includes(wanted.topic) ? SAME_TOPIC : 0;
  return similarity(wanted.vector, gist.vector) - gist.blandness + bonus;
}

/** The tabs that are about a subject, best first. */
export async function tabsAbout(subject: string, tabs: Tab[], context: RunContext): Promise<Tab[]> {
  const topic = topicNamed(subject);
  // A site that is not open is simply absent: a page on git is not GitHub.
  if (tabs.length === 0 || (!topic && homeOfSite(subject))) return [];
  const chosen = await tabsChosenByModel(subject, tabs, context);
  if (chosen) return chosen;

  const [wanted] = (await gistsOf([subject], context)) ?? [];
  const scored = (await knowTabs(tabs, context))
    .map((known) => ({ ...known, score: nearness(wanted, known) }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(NEAR, ...scored.map(({ score }) => score * SHARE_OF_BEST));
  return scored
    .filter(({ score, topics }) => score >= least || (topic && topics.includes(topic)))
    .map(({ tab }) => tab);
}
