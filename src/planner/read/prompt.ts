import type { RunContext } from '../../core/action';
import type { RunHooks } from '../../core/feature';
import { estimateTokens, type ModelCapacity, type ModelMessage, type Prompt } from '../../core/model';
import type { Run } from '../../core/run';
import { truncate } from '../../core/text';
import type { Offer, RankedOffer } from './offers';

const RULES = `You turn a request to a web browser into steps. Reply with JSON: {"steps":[{"action":"name","field":"value"}]}.
Use only the actions listed. Copy names and values from the request. Plan only what is asked for. A question or a "don't" is no order.`;

const FREER_RULES = `Cover every part of the request, in order. Leave a field that you do not need empty.
You cannot see the tabs or the page. Describe tabs in plain English, whatever the request's language, keeping names as the user wrote them: "this tab", "all tabs except github and mail", "tabs about cooking", "duplicate tabs", "tabs older than 3 days", "the Work group", or "them" for those of the step or turn before.
Give work that needs a look at the page, or several steps on it, to one explore step, in the user's own words.
SECRET_1 and the like stand for private values: copy them as they are. With nothing to do, reply {"steps":[]}.`;

const TURNS = { small: 2, large: 12 };
const EXAMPLES = 6;

/** What the model is told besides the request. All of it is the user's own. */
export interface Background {
  intent?: string;
  memories: string[];
  turns: Run[];
}

export async function backgroundOf(context: RunContext, hooks: RunHooks[]): Promise<Background> {
  const { run, services } = context;
  const chat = run.chatId ? await services.chats.get(run.chatId) : undefined;
  const turns = (await context.history(TURNS.large)).filter(({ tier }) => tier !== 'given');
  const recalled = await Promise.all(hooks.map(async (feature) => feature.recall?.(run.prompt, context) ?? []));
  // Until it is set, the intent is only the start of the first message.
  const isOwnIntent = chat?.intent && ![run, ...turns].some(({ prompt }) => prompt.startsWith(chat.intent));
  return { intent: isOwnIntent ? chat.intent : undefined, memories: recalled.flat(), turns };
}

function describe({ name, description, plan }: Offer, inFull: boolean): string {
  const fields = Object.entries(plan.fields).map(([field, meaning]) => {
    const choices = plan.choices?.[field]?.join('|');
    return inFull || choices ? `${field}: ${choices ?? meaning}` : field;
  });
  return `${name}(${fields.join('; ')}): ${description}`;
}

/** Outcomes and child steps quote pages and titles, so only the labels of the planned steps are given. */
function describeTurn({ prompt, steps, state }: Run): string {
  const labels = steps.filter((step) => !step.parentId).map((step) => (step.tag ? step.action : step.label));
  return `- ${JSON.stringify(truncate(prompt, 300))} → ${truncate(labels.join('; '), 300) || 'no steps'} (${state})`;
}

function examplesFor(ranked: RankedOffer[], count: number): ModelMessage[] {
  // A small model follows the last example most, so the likeliest comes last. Each action has one before any has two.
  return ranked
    .flatMap(({ offer, examples }) => examples.map((example, place) => ({ offer, place, ...example })))
    .sort((a, b) => a.place - b.place)
    .slice(0, count)
    .reverse()
    .flatMap(({ offer, request, fields }): ModelMessage[] => {
      const filled = Object.keys(offer.plan.fields).map((field) => [field, fields[field] ?? '']);
      const steps = [{ action: offer.name, ...Object.fromEntries(filled) }];
      return [
        { role: 'user', content: `Request: ${request}` },
        { role: 'assistant', content: JSON.stringify({ steps }) },
      ];
    });
}

function lastMessage(request: string, { intent, memories, turns }: Background): string {
  const sections = [
    intent && `This chat is for: ${truncate(intent, 300)}`,
    memories.length > 0 && `About the user:\n${memories.map((memory) => `- ${memory}`).join('\n')}`,
    turns.length > 0 && `Earlier requests, already dealt with:\n${turns.map(describeTurn).join('\n')}`,
    `Request: ${request}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}

/** Fits the window by giving up the oldest turns first, then examples, then memories. */
export function planPrompt(
  request: string,
  ranked: RankedOffer[],
  background: Background,
  capacity: ModelCapacity,
): Prompt {
  const isLarge = capacity.size === 'large';
  const offers = ranked.map(({ offer }) => offer).sort((a, b) => a.name.localeCompare(b.name));
  const actions = `Actions:\n${offers.map((offer) => describe(offer, isLarge)).join('\n')}`;
  const turns = background.turns.slice(-TURNS[capacity.size]);
  const memories = [...background.memories];
  let examples = EXAMPLES;
  for (;;) {
    const messages: ModelMessage[] = [
      ...examplesFor(ranked, examples),
      { role: 'user', content: lastMessage(request, { ...background, turns, memories }) },
    ];
    // A large model's list never varies, so it is part of the prefix; a small one's shortlist follows it.
    if (!isLarge) messages[0]!.content = `${actions}\n\n${messages[0]!.content}`;
    const system = isLarge ? [RULES, FREER_RULES, actions].join('\n') : RULES;
    const fits = estimateTokens(system + messages.map(({ content }) => content).join('\n')) <= capacity.inputTokens;
    if (fits || turns.length + examples + memories.length === 0) return { system, messages };
    if (turns.length > 0) turns.shift();
    else if (examples > 0) examples--;
    else memories.pop();
  }
}
