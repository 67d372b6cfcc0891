import { estimateTokens } from '../../../src/core/models/model';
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
  const none = async () => undefined;
  const [asked, statuses, replies] = [[], [], []];
  const capacity = () => ({ inputTokens: windowOf(asked.length), size: 'small', vision: false });
  function record(request) {
    const call = {
      ...request,
      window: capacity().inputTokens,
      prompt: typeof request.prompt === 'function' ? request.prompt(capacity()) : request.prompt,
    };
    asked.push(call);
    return call.prompt.messages.at(-1).content;
  }
  function picked(listed) {
    const openingOf = (number) => new RegExp(`^\\[${number}\\] (.{1,70})`, 'm').exec(listed)?.[1] ?? 'Made up';
    return context.picks(listed).map(openingOf);
  }
  const context = {
    asked,
    /** The numbers of the sentences that the model picks as evidence: all, unless a test says otherwise. */
    picks: (listed) => [...listed.matchAll(/^\[(\d+)\]/gm)].map(([, number]) => Number(number)),
    /** The words that it copies for a fact: those of its first pick. */
    points: (listed) => picked(listed)[0] ?? 'NOT_FOUND',
    /** Whether it agrees that a text gives an answer. */
    vouches: () => true,
    step: { action: 'answer' },
    statuses,
    run: { source: 'chat', prompt: '', replies },
    settings: settingsSchema.parse({}),
    services: {
      extractor: { answer: async () => undefined },
      encoder: { embed: none },
      comprehension: { relevance: none, findSpan: none, embedAnyLanguage: none },
    },
    status: (words) => statuses.push(words),
    say(text, card) {
      const reply = { text, card };
      replies.push(reply);
      return { update: (next, nextCard) => Object.assign(reply, { text: next, card: nextCard }) };
    },
    model: {
      capacity: async () => script && capacity(),
      async json(request) {
        return { sentences: picked(record(request)) };
      },
      async text(request, onText) {
        const listed = record(request);
        if (listed.startsWith('Text:')) return context.vouches(listed) ? 'Yes' : 'No.';
        if (request.purpose === 'evidence') return context.points(listed);
        const reply = script(listed);
        onText?.(reply);
        return reply;
      },
    },
  };
  return context;
}
