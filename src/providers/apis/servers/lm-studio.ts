import { parametersIn } from '../../parameter-count';
import { DEFAULT_WINDOW, leastEffortOf, type Lookup, type Server } from './server';

interface Entry {
  key: string;
  type?: string;
  architecture?: string | null;
  params_string?: string | null;
  max_context_length?: number;
  loaded_instances?: { id?: string; config?: { context_length?: number } }[];
  capabilities?: { vision?: boolean };
}

const entriesOf = async (lookUp: Lookup): Promise<Entry[]> =>
  (await lookUp<{ models?: Entry[] }>('/api/v1/models'))?.models ?? [];

/** A loaded model can have a name of its own. */
const entryFor = (model: string, entries: Entry[]): Entry | undefined =>
  entries.find(({ key, loaded_instances }) => key === model || loaded_instances?.some(({ id }) => id === model));

export const lmStudio: Server = {
  async inspect(model, lookUp) {
    const entry = entryFor(model, await entriesOf(lookUp));
    const instances = entry?.loaded_instances ?? [];
    const loaded = (instances.find(({ id }) => id === model) ?? instances[0])?.config?.context_length;
    const effort = leastEffortOf(entry?.architecture ?? model);
    const traits = {
      window: loaded ?? Math.min(DEFAULT_WINDOW, entry?.max_context_length ?? Infinity),
      vision: entry?.capabilities?.vision,
      parameters: parametersIn(entry?.params_string),
      alwaysThinks: effort !== 'none',
    };
    return { traits, leastThinking: { reasoning_effort: effort } };
  },

  async canChat(models, lookUp) {
    const entries = await entriesOf(lookUp);
    return models
      .map((model) => entryFor(model, entries)?.type)
      .map((type) => (type ? type !== 'embedding' : undefined));
  },
};
