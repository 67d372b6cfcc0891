import type { RunContext } from '../actions/action';
import type { Tab } from './tabs';

export interface TopicGroup {
  title: string;
  tabs: Tab[];
}

export interface Topics {
  /** Sorts tabs into named groups of two or more, by their titles. */
  group(tabs: Tab[], context: RunContext): Promise<TopicGroup[]>;
}
