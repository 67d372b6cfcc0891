import type { RunContext } from '../../../core/actions/action';
import { hostOf, isWebAddress, matchesPattern, originOf } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { escapeMarkdown } from '../../../lib/markdown';
import { typedIn } from '../../../core/runs/question';
import type { Recipe } from '../../../core/routines/recipe';
import { type Arguments, describeValues, hasStructure, type Routine } from '../../../core/routines/routine';
import { holdsSecretToken, maskSecrets } from '../../../lib/secrets';
import type { SiteGoal } from '../../../core/pages/site-goal';
import { step, type Step } from '../../../core/actions/step';
import { CHARACTERS_READ } from '../../../planner/read/request';
import { forAnyRecord } from './any-record';
import { byMeaning, fieldSynonyms, type Match } from './by-meaning';
import { bySameSentence } from './same-sentence';
import { isRecipe, type Skill, skillOf } from './skill';
import { literalsIn, stemsOf } from './spans';
import { text } from './text';

const LONGEST_SENTENCE = 5 * CHARACTERS_READ;

export interface RecallStore {
  routines(): Promise<Routine[]>;
  recipesOn(site: string): Promise<Recipe[]>;
}

type Candidate = Match & {
  skill: Skill;
  isSameSentence?: boolean;
  isVariant?: boolean;
  /** It would be sure on its own site. */ isAway?: boolean;
};

/** The tab shows the same kind of list in another project, where the request may mean that project's record. */
function isInSiblingList(url: string, start: string): boolean {
  const [here = [], there = []] = [url, start].map((address) => new URL(address).pathname.split('/').filter(Boolean));
  const parting = there.findIndex((segment, at) => segment !== here[at]);
  const last = there.findLastIndex((segment) => !/^(?:new|add|create)$/.test(segment));
  return parting >= 0 && parting < last && there[last] === here[last];
}

function isAtHome({ start, routine }: Skill, url: string): boolean {
  if (!routine.steps[0]?.input.url) return matchesPattern(url, start);
  return originOf(url) === originOf(start) && !isInSiblingList(url, start);
}

const lacking = ({ skill, values }: Candidate): string[] =>
  skill.slots.map(({ name }) => name).filter((name) => !Object.hasOwn(values, name));

const isWhole = (candidate: Candidate): boolean => candidate.isSure && lacking(candidate).length === 0;

/** The user's own routine goes before a recipe, and then the one that fits best and is newest. */
const byMerit = (a: Candidate, b: Candidate): number =>
  Number(b.isSure) - Number(a.isSure) ||
  Number(isRecipe(a.skill.routine)) - Number(isRecipe(b.skill.routine)) ||
  Number(Boolean(b.isSameSentence)) - Number(Boolean(a.isSameSentence)) ||
  lacking(a).length - lacking(b).length ||
  b.skill.routine.createdAt - a.skill.routine.createdAt;

async function isAccepted({ skill, values }: Candidate, context: RunContext): Promise<boolean> {
  const choice = await context.ask({
    kind: 'choice',
    text: text.offer({ name: skill.routine.name, host: hostOf(skill.start) }),
    details: Object.entries(values).map(([name, value]) => `${name}: ${value}`),
    choices: [
      { id: 'routine', label: text.accept() },
      { id: 'no', label: text.decline() },
    ],
  });
  return choice === 'routine';
}

/** A default was one demonstration's value, and is never sent in the place of one that the request lacks. */
async function completed(candidate: Candidate, context: RunContext): Promise<Arguments> {
  const values = { ...candidate.values };
  for (const name of lacking(candidate)) {
    const answer = await context.ask({
      kind: 'choice',
      text: text.missing({ routine: candidate.skill.routine.name, name }),
      field: name,
      choices: [{ id: 'cancel', label: text.cancel() }],
    });
    const value = typedIn(answer);
    if (value === undefined) throw new UserError(text.cancelled({ name }), 'denied');
    if (holdsSecretToken(maskSecrets(value))) throw new UserError(text.secret(), 'denied');
    values[name] = value;
  }
  return values;
}

/** Finds the routine or recipe that does what a request asks. */
export class Recall {
  private readonly skills = new WeakMap<Routine, Skill[]>();

  constructor(private readonly store: RecallStore) {}

  /** Before any model is asked, only a sure match counts. With no model to ask next, a likely one is offered. */
  async unread(context: RunContext): Promise<Step[] | undefined> {
    const best = await this.best(context);
    if (!best) return undefined;
    return best.isSure || best.isSameSentence || best.isAway || !(await context.model.capacity())
      ? this.plan(best, context)
      : undefined;
  }

  /** The grammar has taken the words already, so nothing less than a sure and whole match will do. */
  async overCommand(context: RunContext): Promise<Step[] | undefined> {
    const best = await this.best(context);
    const isTaught = best?.skill.routine.wordings ?? best?.skill.slots.some(({ isRecord }) => isRecord);
    return best && isTaught && isWhole(best) ? this.plan(best, context) : undefined;
  }

  /** What was offered before the reading is not offered again. */
  async read(goal: SiteGoal, context: RunContext): Promise<Step[] | undefined> {
    const best = await this.best(context, goal);
    return best && !best.isSameSentence && !best.isAway ? this.plan(best, context, goal) : undefined;
  }

  private async plan(best: Candidate, context: RunContext, read?: SiteGoal): Promise<Step[] | undefined> {
    const { routine } = best.skill;
    if (isRecipe(routine))
      return [step('followRecipe', { id: routine.id, name: routine.name, values: best.values, read })];
    if (!best.isSure && !(await isAccepted(best, context))) return undefined;
    const values = await completed(best, context);
    if (!best.isVariant) return [step('runRoutine', { name: routine.name, values })];
    context.say(escapeMarkdown(text.variant({ name: routine.name, values: describeValues(values) })));
    return context.services.routines.stepsOf(routine, values);
  }

  /** The routine as it is, and as it would be for another record than the one that it was recorded on. */
  private skillsOf(routine: Routine): Skill[] {
    const skills =
      this.skills.get(routine) ?? [routine, forAnyRecord(routine)].flatMap((each) => (each && skillOf(each)) ?? []);
    this.skills.set(routine, skills);
    return skills;
  }

  private async best(context: RunContext, goal?: SiteGoal): Promise<Candidate | undefined> {
    const { run, settings, services } = context;
    if (run.prompt.length > LONGEST_SENTENCE || run.prompt.startsWith('/')) return undefined;
    const url = (run.workingTabId === undefined ? undefined : await services.tabs.get(run.workingTabId))?.url ?? '';
    const recipes = settings.learnRecipes && isWebAddress(url) ? await this.store.recipesOn(hostOf(url)) : [];
    const candidates: Candidate[] = [];
    for (const routine of [...(await this.store.routines()), ...recipes]) {
      for (const skill of this.skillsOf(routine)) {
        const match = await this.compare(skill, url, context, goal);
        // A recipe is never worth a question, since the planner can do the same.
        if (match && (isWhole(match) || !isRecipe(routine)))
          candidates.push({ ...match, isVariant: skill.routine !== routine });
      }
    }
    return candidates.sort(byMerit)[0];
  }

  private async compare(
    skill: Skill,
    url: string,
    { run, services, signal }: RunContext,
    goal?: SiteGoal,
  ): Promise<Candidate | undefined> {
    const { prompt } = run;
    const isHome = isAtHome(skill, url);
    const hasNoSite = !isWebAddress(url);
    const values = bySameSentence(prompt, skill);
    // "Delete X" says too little to take the user to another site.
    const isTelling = stemsOf(skill.wordings[0]).length > skill.slots.length + 1;
    if (values && (isHome || isTelling))
      return { skill, values, isSure: (isHome || hasNoSite) && !skill.hidesItsRecord, isSameSentence: true };
    // No word of a request says that a routine loops or branches, so only its own sentence runs one that does.
    if (!(isHome || hasNoSite) || prompt.length > CHARACTERS_READ || hasStructure(skill.routine.steps))
      return undefined;
    const byWords = byMeaning(prompt, skill, new Map(), goal);
    // The encoder takes a moment to start, which a request with no value in it should not wait for.
    const mayHelp = isHome && !byWords?.isSure && (goal ?? literalsIn(prompt).length > 0);
    const synonyms = mayHelp ? await fieldSynonyms(prompt, skill, services.encoder, signal) : undefined;
    const match = synonyms?.size ? byMeaning(prompt, skill, synonyms, goal) : byWords;
    const pointsAtPage =
      /\b(?:this|here)\b/i.test(prompt) && skill.slots.some(({ name, isRecord }) => isRecord && !match?.values[name]);
    return match && !pointsAtPage
      ? { skill, values: match.values, isSure: match.isSure && isHome, isAway: match.isSure && !isHome }
      : undefined;
  }
}
