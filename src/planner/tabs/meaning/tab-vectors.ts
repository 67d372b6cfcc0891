import type { RunContext } from '../../../core/actions/action';
import { similarity } from '../../../core/models/encoder';
import { siteNameOf } from '../../../lib/site';
import type { Tab } from '../../../core/tabs/tabs';
import { squash, withoutPluralS, wordsOf } from '../../../lib/words';
import { topicOfSite } from '../../lexicons/known-sites';
import { type Topic, TOPICS } from '../../lexicons/topics';

/** A text fits its nearest topic when it is this much nearer to it than to topics at large. */
const FITS_A_TOPIC = 0.21;

export interface Gist {
  vector: Float32Array;
  /** How near the text is to anything at all. Short, bland ones, such as "Login", are near everything. */
  blandness: number;
  topic?: Topic;
}

export interface KnownTab {
  tab: Tab;
  /** The title without the site's name, which all of a site's pages share. */
  subject: string;
  /** Absent without the encoder. */
  gist?: Gist;
  /** By its title, then by its site. */
  topics: Topic[];
}

const ALL_TOPICS = Object.keys(TOPICS) as Topic[];
const SAMPLES = ALL_TOPICS.flatMap((topic) => TOPICS[topic].samples.map((sample) => ({ topic, sample })));

/** "News" is a topic, and "new" is not. */
export const singular = (word: string): string => (word.endsWith('ws') ? word : withoutPluralS(word));

export function topicCalled(word: string): Topic | undefined {
  return ALL_TOPICS.find((topic) => TOPICS[topic].names.split(' ').some((name) => singular(name) === singular(word)));
}

function subjectOf({ title, url }: Tab): string {
  const site = squash(siteNameOf(url));
  const parts = title.slice(0, 200).split(/\s[-–—|·:]\s/);
  const isSiteName = (part: string): boolean => site !== '' && wordsOf(part).length <= 3 && squash(part).includes(site);
  return parts.filter((part) => !isSiteName(part)).join(' - ') || title.slice(0, 200);
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Undefined without the encoder. */
export async function gistsOf(texts: string[], { services, signal }: RunContext): Promise<Gist[] | undefined> {
  const vectors = await services.encoder.embed(
    [...ALL_TOPICS, ...SAMPLES.map(({ sample }) => sample), ...texts],
    signal,
  );
  if (!vectors) return undefined;
  const [plainWords, samples] = [vectors.splice(0, ALL_TOPICS.length), vectors.splice(0, SAMPLES.length)];
  return vectors.map((vector) => {
    const scores = samples.map((sample) => similarity(vector, sample));
    const best = Math.max(...scores);
    return {
      vector,
      blandness: mean(plainWords.map((word) => similarity(vector, word))),
      topic: best - mean(scores) >= FITS_A_TOPIC ? SAMPLES[scores.indexOf(best)]?.topic : undefined,
    };
  });
}

/** What can be told of tabs from their titles and addresses, so that no sleeping tab is woken. */
export async function knowTabs(tabs: Tab[], context: RunContext): Promise<KnownTab[]> {
  const gists = await gistsOf(tabs.map(subjectOf), context);
  return tabs.map((tab, i) => {
    const [subject, gist] = [subjectOf(tab), gists?.[i]];
    const byTitle = gist ? gist.topic : wordsOf(subject).map(topicCalled).find(Boolean);
    return {
      tab,
      subject,
      gist,
      topics: [...new Set([byTitle, topicOfSite(tab.url)])].filter((topic) => topic !== undefined),
    };
  });
}
