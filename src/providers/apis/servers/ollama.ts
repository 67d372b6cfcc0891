import { parametersIn } from '../../parameter-count';
import { ownChat } from './ollama-chat';
import { DEFAULT_WINDOW, isSameModel, leastEffortOf, type Server } from './server';

interface Shown {
  capabilities?: string[];
  parameters?: string;
  model_info?: object;
  details?: { family?: string; parameter_size?: string };
  /** Newer versions list the model's levels, with `false` among them if it can do without. */
  thinking?: { values?: (string | boolean)[] };
}

function leastEffort(model: string, { thinking, details }: Shown): string {
  const levels = thinking?.values;
  if (!levels) return leastEffortOf(details?.family ?? model);
  return levels.includes(false) ? 'none' : (levels.find((level) => typeof level === 'string') ?? 'none');
}

export const ollama: Server = {
  async inspect(model, lookUp) {
    const [running, shown = {}, version] = await Promise.all([
      lookUp<{ models?: { name: string; context_length?: number }[] }>('/api/ps'),
      lookUp<Shown>('/api/show', { model }),
      lookUp<object>('/api/version'),
    ]);
    // It drops the start of a long prompt without a word, so the window that counts is the loaded one, not the model's.
    const loaded = running?.models?.find(({ name }) => isSameModel(name, model))?.context_length;
    const configured = Number(/num_ctx\s+(\d+)/.exec(shown.parameters ?? '')?.[1]);
    const trained = Object.entries(shown.model_info ?? {}).find(([key]) => key.endsWith('.context_length'))?.[1];
    const longestWindow = Number(trained) || undefined;
    const effort = leastEffort(model, shown);
    const traits = {
      window: Math.min(loaded || configured || DEFAULT_WINDOW, longestWindow ?? Infinity),
      longestWindow,
      vision: shown.capabilities?.includes('vision'),
      parameters: parametersIn(shown.details?.parameter_size),
      alwaysThinks: effort !== 'none',
    };
    // Until August 2026 it gave every model a penalty that had none of its own. A proxy may pass on only a part of its API.
    const penalisesRepeats = version !== undefined && !/repeat_penalty\s+1(?:\.0*)?$/m.test(shown.parameters ?? '');
    return { traits, leastThinking: { reasoning_effort: effort }, penalisesRepeats };
  },

  canChat: (models, lookUp) =>
    Promise.all(
      models.map(async (model) => (await lookUp<Shown>('/api/show', { model }))?.capabilities?.includes('completion')),
    ),

  ownChat,
};
