import { estimateTokens } from '../../../src/core/model';
import { settingsSchema } from '../../../src/core/settings';

export const block = (text, heading = '') => ({ text, heading });

export const pageOf = (blocks, more = {}) => {
  const url = more.url ?? 'https://a.example/';
  return { tabId: 1, url, title: 'A page', sources: [url], blocks, aside: [], markdown: '', ...more };
};

export const tokensIn = ({ system, messages }) =>
  estimateTokens([system, ...messages.map((one) => one.content)].join('\n'));

/** A run's context with no encoder, and a model that answers from `script` within `windowOf(call)` tokens. */
export function fakeContext(script, windowOf = () => 2000) {
  const [asked, statuses, replies] = [[], [], []];
  const capacity = () => ({ inputTokens: windowOf(asked.length), size: 'small', vision: false });
  return {
    asked,
    statuses,
    run: { source: 'chat', prompt: '', replies },
    settings: settingsSchema.parse({}),
    services: { encoder: { embed: async () => undefined } },
    status: (words) => statuses.push(words),
    say(text, card) {
      const reply = { text, card };
      replies.push(reply);
      return { update: (next, nextCard) => Object.assign(reply, { text: next, card: nextCard }) };
    },
    model: {
      capacity: async () => script && capacity(),
      async text(request, onText) {
        const call = { ...request, window: capacity().inputTokens, prompt: request.prompt(capacity()) };
        asked.push(call);
        const reply = script(call.prompt.messages.at(-1).content);
        onText?.(reply);
        return reply;
      },
    },
  };
}
