import type { RunContext } from '../../core/action';
import { similarity } from '../../core/encoder';
import type { Tab } from '../../core/tabs';
import { wordsOf } from '../../core/words';
import { tabsChosenByModel } from './model-choice';
import { knowTabs, topicCalled } from './tab-vectors';

/** A title this near is about the subject. */
const NEAR = 0.33;
/** Those much further off than the best share only a word or a field with it. */
const SHARE_OF_BEST = 0.72;
/** With a topic's name, titles that are not of that topic have to be nearer. */
const NEAR_DESPITE_TOPIC = 0.45;

const PADDING = /^(my|the|a|media|stuff|things|planning|plans|related|videos?)$/;

/** The tabs that are about a subject, best first. */
export async function tabsAbout(subject: string, tabs: Tab[], context: RunContext): Promise<Tab[]> {
  if (tabs.length === 0) return [];
  const chosen = await tabsChosenByModel(subject, tabs, context);
  if (chosen) return chosen;

  const known = await knowTabs(tabs, context);
  const [wanted] = (await context.services.encoder.embed([subject], context.signal)) ?? [];
  const words = wordsOf(subject).filter((word, _, all) => all.length === 1 || !PADDING.test(word));
  const topics = new Set(words.map(topicCalled));
  const topic = topics.size === 1 ? [...topics][0] : undefined;
  const scored = known
    .map((entry) => ({ ...entry, score: wanted && entry.vector ? similarity(wanted, entry.vector) : 0 }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(topic ? NEAR_DESPITE_TOPIC : NEAR, scored[0]!.score * SHARE_OF_BEST);
  return scored
    .filter(({ score, topics }) => score >= least || (topic && topics.includes(topic)))
    .map(({ tab }) => tab);
}
