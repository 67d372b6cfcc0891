import type { ActionRegistry, RunContext } from '../../core/actions/action';
import type { RunHooks } from '../../core/app/feature';
import type { Step } from '../../core/actions/step';
import { respell } from '../commands/respell';
import { en } from '../lexicons/en';
import { lexiconFor } from '../lexicons/language';
import { glance } from '../page/glance';
import type { Page } from '../page/tree';
import { Phrase } from '../words/phrase';
import { type Clause, clausesOf } from './fixed/clauses';
import { type Scene, sceneOf } from './fixed/scene';

/** Code reads this much of a request; what follows is pasted text, which goes along unread. */
export const CHARACTERS_READ = 800;

/** The user's words, and what they are read against. */
export interface Request {
  words: string;
  clauses: Clause[];
  scene: Scene;
  actions: ActionRegistry;
  hooks: RunHooks[];
  context: RunContext;
  /** The page in front, where it may be read. It is looked at once, at first need. */
  page(): Promise<Page | undefined>;
}

export async function requestOf(
  prompt: string,
  context: RunContext,
  actions: ActionRegistry,
  hooks: RunHooks[] = [],
): Promise<Request> {
  const typed = prompt.trim();
  const lexicon = lexiconFor(Phrase.of(typed.slice(0, CHARACTERS_READ)));
  const words = lexicon === en ? respell(typed) : typed;
  let page: Promise<Page | undefined> | undefined;
  return {
    words,
    clauses: clausesOf(Phrase.of(words.slice(0, CHARACTERS_READ)), lexicon),
    scene: await sceneOf(lexicon, context),
    actions,
    hooks,
    context,
    page: () => (page ??= glance(context)),
  };
}

export const canSearchWeb = ({ actions, context }: Request): boolean =>
  actions.get('webSearch')?.available?.(context.settings) ?? false;

/** `answer` itself decides whether the page bears on a question; only what is new in the world goes to the web. */
export function answering(question: string, request: Request): Step {
  const { sentence, sets, details } = request.scene.lexicon;
  const { attachments: { files, tabIds, selection } = {} } = request.context.run;
  const words = Phrase.of(question.slice(0, CHARACTERS_READ));
  const isAtHand =
    Boolean(files?.length || tabIds?.length || selection) ||
    words.without(sentence.current).has(`${sets.which.current}, ${sets.tab}, ${sets.tabs}, ${sets.thing}`);
  const isAsked = request.clauses.some(({ stance }) => stance !== 'remark' && stance !== 'hearsay');
  const needsWeb = isAsked && !isAtHand && question.length <= 300 && words.has(`${sentence.current}, ${details.web}`);
  return needsWeb && canSearchWeb(request)
    ? { action: 'webSearch', input: { query: question } }
    : { action: 'answer', input: { question } };
}
