import { UserError } from '../../../src/core/app/errors';
import { settingsSchema } from '../../../src/core/settings';
import { planRequest } from '../../../src/planner/plan-request';
import { TABS } from '../../eval/requests/world';
import { readOut } from '../../support/outlines';
import { actions } from '../registry';

export { actions };

const WORK_GROUP = { id: 7, windowId: 0, title: 'Work', color: 'blue', collapsed: false };

export const tabsOf = (entries) =>
  entries.map(({ url, title, pinned = false, active = false, group, window = 0 }, index) => ({
    id: index + 1,
    index,
    windowId: window,
    url: url.split('?')[0],
    title,
    pinned,
    active,
    groupId: group ? WORK_GROUP.id : -1,
    lastAccessed: Date.now(),
  }));

/**
 * A run's context over fixed tabs. `model` is `{ size, reply, inputTokens? }`; `choose` answers questions; `page` has
 * the nodes that the active tab shows.
 */
export function deskFor(prompt, { tabs = tabsOf(Object.values(TABS)), encoder, model, choose, ...more } = {}) {
  const capacity = model && { size: model.size, inputTokens: model.inputTokens ?? 4000, vision: false };
  const active = tabs.find((tab) => tab.active);
  const { elements, outline } = readOut(...(more.page ?? []));
  const context = {
    prompts: [],
    questions: [],
    said: [],
    run: { prompt, chatId: 'chat', steps: [], openedTabIds: [], modelCalls: [], attachments: more.attachments },
    settings: settingsSchema.parse(more.settings ?? {}),
    signal: new AbortController().signal,
    status() {},
    noteRead() {},
    say: (words) => context.said.push(words),
    tab: async () => (more.page ? active : Promise.reject(new UserError('There is no page here.', 'no-page'))),
    history: async (limit) => (more.history ?? []).slice(-limit),
    arrangement: async () => ({ tabs, groups: [WORK_GROUP] }),
    services: {
      encoder: encoder ?? { embed: async () => undefined },
      comprehension: { tag: async () => undefined },
      tabs: { current: async () => active },
      pages: {
        index: async () => ({ url: active.url, title: active.title, elements }),
        outline: async () => [outline],
      },
      chats: { get: async () => ({ intent: more.intent ?? prompt }) },
    },
    async ask(question) {
      context.questions.push(question);
      return choose?.(question) ?? 'cancel';
    },
    model: {
      capacity: async () => capacity,
      text: async () => 'Chat',
      async json(request, schema) {
        const asked = typeof request.prompt === 'function' ? request.prompt(capacity) : request.prompt;
        context.prompts.push(
          [asked.system, ...[...(asked.examples ?? []), ...asked.messages].map(({ content }) => content)].join('\n'),
        );
        return schema.parse(
          typeof model.reply === 'function' ? await model.reply(asked, schema, request) : model.reply,
        );
      },
    },
  };
  return context;
}

/**
 * Resolves with the plan, and with what the model and the user were asked. It rejects where the planner throws, unless
 * that is a `UserError` whose code is among `refusals`, which is then given as `error`.
 */
export async function planOf(prompt, { refusals = [], ...options } = {}) {
  const context = deskFor(prompt, options);
  const outcome = await planRequest(context, actions, options.hooks ?? []).catch((error) => {
    if (error instanceof UserError && refusals.includes(error.code)) return { error, steps: [] };
    throw error;
  });
  const labels = outcome.steps.map(({ action, input }) =>
    actions.get(action).label(actions.get(action).input.parse(input)),
  );
  return { ...outcome, labels, prompts: context.prompts, questions: context.questions, context };
}

/** A model that is held to the schema: it gives the first of `readings`, each a list of steps, that the schema allows. */
export const heldModel = (size, ...readings) => ({
  size,
  reply: (_, schema) => ({ steps: readings.find((steps) => schema.safeParse({ steps }).success) ?? [] }),
});
