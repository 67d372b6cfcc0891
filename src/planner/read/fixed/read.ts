import { UserError } from '../../../core/app/errors';
import { speaksOfTabs } from '../../tabs/names';
import { doing, type Goal } from '../goal';
import { answering, canSearchWeb, CHARACTERS_READ, type Request } from '../request';
import { text } from '../text';
import { isAboutPage, namesASwitch } from './about-page';
import { type Part, readRequest } from './read-request';
import { siteGoalIn } from './site-goal';
import { WAYS_TO_TIDY } from './tab-steps';

/** An order with an unknown verb is for the page when its controls have this share of the words. */
const ON_THE_PAGE = 0.5;

export function isTabWork({ meaning }: Part, { actions }: Request): boolean {
  const steps = meaning.kind === 'steps' ? meaning.steps : meaning.kind === 'choice' ? meaning.options : [];
  return steps.some(({ action, input }) => 'tabs' in input || actions.get(action)?.effect === 'tabs');
}

type Run = [Part, ...Part[]];

/** Tab work stands alone, and the clauses that lie between belong together. */
function runsOf(all: Part[], request: Request): Run[] {
  const runs: Run[] = [];
  for (const part of all) {
    const last = runs.at(-1);
    if (last && !isTabWork(last[0], request) && !isTabWork(part, request)) last.push(part);
    else runs.push([part]);
  }
  return runs;
}

function wordsOfParts([first, ...others]: Run, { words, clauses }: Request): string {
  const { start } = first.clause;
  const { end } = (others.at(-1) ?? first).clause;
  return words.slice(start === clauses[0]?.start ? 0 : start, end === clauses.at(-1)?.end ? undefined : end).trim();
}

async function isForThePage(parts: Part[], words: string, { actions, scene, page }: Request): Promise<boolean> {
  if (parts.some(({ meaning }) => meaning.kind === 'page')) return true;
  const effects = parts.map(
    ({ meaning }) => meaning.kind === 'steps' && meaning.steps[0] && actions.get(meaning.steps[0].action)?.effect,
  );
  if (effects.includes('page') && effects.includes(false)) return true;
  // "Write a note" asks for a text, unless it has somebody to go to.
  if (/^[^?]* to \S+@\S+[^?]*$/.test(words) && (await isAboutPage(words, true, page))) return true;
  const unknown = parts.filter(({ meaning }) => meaning.kind === 'unknown');
  for (const { clause } of unknown) {
    if (clause.words.has(scene.lexicon.sets.control)) return true;
    if (!speaksOfTabs(clause.words, scene) && (await scene.shareOnPage(clause.words.text)) >= ON_THE_PAGE) return true;
  }
  const mayAsk =
    unknown.length > 0 || parts.every(({ clause }) => clause.stance === 'remark' || clause.stance === 'hearsay');
  return (
    mayAsk &&
    !parts.some(({ clause }) => speaksOfTabs(clause.words, scene)) &&
    isAboutPage(words, unknown.length > 0, page)
  );
}

export function goalsOfPart({ meaning }: Part): Goal[] {
  if (meaning.kind === 'choice') return [{ on: 'unsure', options: meaning.options.map((option) => [option]) }];
  return meaning.kind === 'steps' ? meaning.steps.map(doing) : [];
}

async function goalsOfRun(parts: Run, request: Request): Promise<Goal[]> {
  const words = wordsOfParts(parts, request);
  const read = siteGoalIn(words);
  const isPlainWork = (read?.kind === 'create' || read?.kind === 'change') && (await request.page()) !== undefined;
  // "Of those who stayed, how many left?" only sets the scene before it asks.
  const isOneQuestion =
    parts.at(-1)?.meaning.kind === 'question' &&
    parts.every(({ clause }) => clause.stance !== 'order') &&
    !/[.!;\n]\s/.test(words);
  if (!isOneQuestion && (isPlainWork || (await isForThePage(parts, words, request)))) return [{ on: 'site', words }];
  const kinds = parts.map(({ meaning }) => meaning.kind);
  // With a question, the sentences around it are what it is about.
  if (kinds.includes('question') && !kinds.includes('steps')) {
    return [
      read?.kind === 'ask' && (await request.page()) ? { on: 'site', words, read } : doing(answering(words, request)),
    ];
  }
  if (kinds.includes('unknown'))
    throw (await request.context.model.obstacle?.()) ?? new UserError(text.noModel(), 'no-model');
  return parts.flatMap((part) =>
    part.meaning.kind === 'question' ? doing(answering(wordsOfParts([part], request), request)) : goalsOfPart(part),
  );
}

/** What each clause comes to. In "tidy up: close duplicates", the second half answers what the first would ask. */
export async function partsOf(request: Request): Promise<Part[] | undefined> {
  const parts = await readRequest(request.clauses, request.scene, canSearchWeb(request));
  const isSpeltOut = parts?.some((part) => part.meaning.kind === 'steps' && isTabWork(part, request));
  return parts?.filter(({ meaning }) => !(isSpeltOut && meaning.kind === 'choice' && meaning.options === WAYS_TO_TIDY));
}

/** The reader for when there is no model. A clause that it cannot read ends the request with the offer of one. */
export async function readByCode(request: Request): Promise<Goal[]> {
  const { words, clauses } = request;
  if (clauses.length === 0) return [doing(answering(words, request))];
  if (await namesASwitch(words, request.page)) return [{ on: 'site', words }];
  const parts = await partsOf(request);
  if (!parts?.[0]) return [{ on: 'nothing', reply: text.leftAlone() }];

  // A request that comes with pasted text is one question or one task; nothing in that text is an order of its own.
  const { clause, meaning } = parts[0];
  const introducesText = /:\s|\n/.test(words.slice(0, clause.end + 1)) && meaning.kind === 'question';
  if (introducesText || words.length > CHARACTERS_READ)
    return [meaning.kind === 'page' ? { on: 'site', words } : doing(answering(words, request))];

  const kinds = parts.map((part) => part.meaning.kind);
  // Work on a page can look at whether a condition holds; tab work cannot wait for one.
  const canGoOn =
    !parts.some((part) => isTabWork(part, request)) && kinds.some((kind) => /^(?:page|steps|question)$/.test(kind));
  if (kinds.includes('conditional') && !canGoOn) throw new UserError(text.conditional(), 'cannot-honour');

  const goals: Goal[] = [];
  for (const run of runsOf(parts, request)) goals.push(...(await goalsOfRun(run, request)));
  if (goals.length > 0) return goals;
  const isTalk = parts.every((part) => part.clause.stance === 'remark' || part.clause.stance === 'hearsay');
  return [isTalk ? doing(answering(words, request)) : { on: 'nothing', reply: text.leftAlone() }];
}
