import type { ActionRegistry, RunContext } from '../../core/action';
import type { RunHooks } from '../../core/feature';
import type { ModelCapacity } from '../../core/model';
import type { Step } from '../../core/step';
import { respell } from '../commands/respell';
import { type Clause, clausesOf } from './fixed/clauses';
import { lexiconFor } from '../lexicons/language';
import { en } from '../lexicons/en';
import { Phrase } from '../words/phrase';
import { type Scene, sceneOf } from './fixed/scene';
import { type Offer, offersOf } from './offers';
import { type Background, backgroundOf } from './prompt';

/** Code reads this much of a request; what follows is pasted text, which goes along unread. */
export const CHARACTERS_READ = 800;

/** One request on its way to a plan. */
export interface Planning {
  request: string;
  clauses: Clause[];
  scene: Scene;
  offers: Offer[];
  actions: ActionRegistry;
  context: RunContext;
  /** That of the first model that could answer, if there is one. */
  size?: ModelCapacity['size'];
  /** Gathered at first need, since recalling a memory marks it as used. */
  background(): Promise<Background>;
}

export async function beginPlanning(
  context: RunContext,
  actions: ActionRegistry,
  hooks: RunHooks[],
): Promise<Planning> {
  const typed = context.run.prompt.trim();
  const lexicon = lexiconFor(Phrase.of(typed.slice(0, CHARACTERS_READ)));
  const request = lexicon === en ? respell(typed) : typed;
  let background: Promise<Background> | undefined;
  return {
    request,
    clauses: clausesOf(Phrase.of(request.slice(0, CHARACTERS_READ)), lexicon),
    scene: await sceneOf(lexicon, context),
    offers: offersOf(actions, context.settings),
    actions,
    context,
    size: (await context.model.capacity())?.size,
    background: () => (background ??= backgroundOf(context, hooks)),
  };
}

export const isOffered = (name: string, { offers }: Planning): boolean => offers.some((offer) => offer.name === name);

/** `answer` itself decides whether the page bears on a question; only what is new in the world goes to the web. */
export function answering(question: string, planning: Planning): Step {
  const { sentence, sets, details } = planning.scene.lexicon;
  const { attachments: { files, tabIds, selection } = {} } = planning.context.run;
  const words = Phrase.of(question.slice(0, CHARACTERS_READ));
  const isAtHand =
    Boolean(files?.length || tabIds?.length || selection) ||
    words.without(sentence.current).has(`${sets.which.current}, ${sets.tab}, ${sets.tabs}, ${sets.thing}`);
  const isAsked = planning.clauses.some(({ stance }) => stance !== 'remark' && stance !== 'hearsay');
  const needsWeb = isAsked && !isAtHand && question.length <= 300 && words.has(`${sentence.current}, ${details.web}`);
  return needsWeb && isOffered('webSearch', planning)
    ? { action: 'webSearch', input: { query: question } }
    : { action: 'answer', input: { question } };
}
