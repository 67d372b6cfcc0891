import type { RunContext } from '../../core/action';
import { similarity } from '../../core/encoder';
import { siteNameOf } from '../../core/site';
import type { Tab } from '../../core/tabs';
import { wordsOf } from '../../core/words';
import { topicOfSite } from './known-sites';
import { type Topic, TOPICS } from './topics';

/** Below this, a title's nearest topic is chance. */
const FITS_A_TOPIC = 0.27;

export interface KnownTab {
  tab: Tab;
  /** The title without the site's name, which all of a site's pages share. */
  subject: string;
  /** Absent without the encoder. */
  vector?: Float32Array;
  /** By its title, then by its site. */
  topics: Topic[];
}

const SAMPLES = Object.entries(TOPICS).flatMap(([topic, { samples }]) =>
  samples.map((sample) => ({ topic: topic as Topic, sample })),
);

export const singular = (word: string): string => (word.length > 3 ? word.replace(/(?<![sw])s$/, '') : word);

export function topicCalled(word: string): Topic | undefined {
  return (Object.keys(TOPICS) as Topic[]).find((topic) => TOPICS[topic].names.split(' ').includes(singular(word)));
}

function subjectOf({ title, url }: Tab): string {
  const site = wordsOf(siteNameOf(url)).join('');
  const parts = title.slice(0, 200).split(/\s[-–—|·:]\s/);
  return parts.filter((part) => !site || !wordsOf(part).join('').includes(site)).join(' - ') || title.slice(0, 200);
}

function nearestTopic(vector: Float32Array, samples: Float32Array[]): Topic | undefined {
  const scores = samples.map((sample) => similarity(vector, sample));
  const best = Math.max(...scores);
  return best >= FITS_A_TOPIC ? SAMPLES[scores.indexOf(best)]!.topic : undefined;
}

/** What can be told of tabs from their titles and addresses, so that no sleeping tab is woken. */
export async function knowTabs(tabs: Tab[], { services, signal }: RunContext): Promise<KnownTab[]> {
  const subjects = tabs.map(subjectOf);
  const vectors = await services.encoder.embed([...subjects, ...SAMPLES.map(({ sample }) => sample)], signal);
  const samples = vectors?.slice(tabs.length);
  return tabs.map((tab, i) => {
    const [subject, vector] = [subjects[i]!, vectors?.[i]];
    const byTitle = vector ? nearestTopic(vector, samples!) : wordsOf(subject).map(topicCalled).find(Boolean);
    return {
      tab,
      subject,
      vector,
      topics: [...new Set([byTitle, topicOfSite(tab.url)])].filter((topic) => topic !== undefined),
    };
  });
}
