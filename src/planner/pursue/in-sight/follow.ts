import type { ActionName } from '../../../core/actions/action';
import { hasCode, UserError } from '../../../core/app/errors';
import { escapeMarkdown } from '../../../lib/markdown';
import { holdsPhrase, nameScore, SAME_NAME } from '../../words/terms';
import { parseCommand } from '../../commands/parse';
import type { Exploration } from '../../widgets/exploration';
import { isButton, isClickable, isOn, isTextField, shownWithin } from '../../page/controls';
import { find, findRecords, modeNamed } from '../../page/find';
import { nameOf } from '../../page/names';
import { again, isShown, type Page, type Part, roleOf, shownParts } from '../../page/tree';
import { describe } from '../../page/description';
import { factsOf } from '../../words/facts';
import { type Act, type Instruction, instructionsOf, isOpenEnded, toInstruction } from '../../read/fixed/instructions';
import { text as reading } from '../../read/text';
import { parts, says, seal, unseal } from '../../words/sealed';
import { COUNT } from '../../../lib/numbers';
import { adjust } from './adjust';
import { dragSkill, scroll, sort } from './arrange';
import { choose } from './choose';
import { clickOn, clickSkill, dismiss, findSkill, fold, hoverSkill } from './click';
import { isMet } from './conditions';
import { clear, copy, enter, set, takesValue } from './enter';
import { errand, tryAsErrand } from './errand';
import { fieldsOf, isSearchBox } from '../../page/forms';
import { formOf, senderOf, sendForm } from './forms';
import { readValue } from './read';
import { setValue } from '../../widgets/set-value';
import type { Skill, Task } from './task';
import { text } from '../../widgets/text';
import { checkWithout } from './without';

/** Steps that the command grammar knows and that need no look at the page. */
const PLAIN_STEPS = new Set<ActionName>([
  'openTab',
  'navigateTo',
  'goBack',
  'goForward',
  'reloadTabs',
  'waitMs',
  'waitFor',
  'uploadFile',
]);

/** "Take the code" reads and "take the socks out" removes; "move" drags a card and transfers money. */
const TWO_SENSES = /^(?:take|put|move|get|write|note|set|clear|empty|close|dismiss|choose|pick|select)$/;

const ANOTHER_DAY = /(?<!\b(?:for|on|to|is|by|until) )\b(?:tomorrow|tonight)$/i;
const LATER = new RegExp(
  String.raw`\b(?:every|in (?:${COUNT}|an?)) (minute|hour|day|night|morning|week|month)s?\b`,
  'i',
);

/** With one box to search in, all the words go there. With several, the request is a form to fill. */
const search: Skill = async (task, instruction) => {
  const { exploration } = task;
  const fields = fieldsOf(exploration.page).filter(isTextField);
  const box = fields.find(isSearchBox) ?? (fields.length === 1 ? fields[0] : undefined);
  const isOnPage =
    /^the /i.test(instruction.object) && findRecords(exploration.page, instruction.object).parts.some(isShown);
  if (isOnPage || fields.length === 0) return findSkill(task, instruction);
  if (!box || shownWithin(formOf(exploration.page, box)).filter(isTextField).length > 1)
    return errand(task, instruction);
  const [query = instruction.object] = parts(
    instruction.object,
    '(?:(?:the|this) (?:site|page|shop) for )?(.+?)(?: (?:on|in|using) (?:the|this) (?:site|page|search \\w+))?',
  );
  await setValue(exploration, (task.filled = box), unseal(query));
  if (!says(task.later[0]?.clause ?? '', '(?:click|press|hit) (?:the )?(?:search|enter|go)')) await sendForm(task);
};

/** "Find flights from A to B" fills a form; "find the invoice from A" looks for a row. */
const findOrSearch: Skill = async (task, instruction) => {
  const { page } = task.exploration;
  const isValue = task.later.some(
    ({ act, object }) => /^(?:enter|copy|tell)$/.test(act) && /^(?:it|that|this)\b|^$/.test(object),
  );
  if (isValue) return void (task.copied = await readValue(task.exploration, instruction.object));
  const isHere =
    find(page, instruction.object).parts.length > 0 || findRecords(page, instruction.object).parts.length > 0;
  const isQuery = !isHere && !/^the /i.test(instruction.object) && task.later.length === 0 && fieldsOf(page).length > 0;
  await (isQuery ? search : findSkill)(task, instruction);
};

const open: Skill = async (task, { verb, object }) => {
  const mode = verb === 'switch to' ? modeNamed(task.exploration.page, object.replace(/^the | tab$/gi, '')) : undefined;
  const phrase = mode ? seal(nameOf(mode)) : object.replace(/^the (?:page|screen) (?:for|about|on) /i, '');
  await clickOn(task, phrase, { elsewhere: true, leaveIf: mode && isOn });
};

/** "Submit a claim for €20" has values to enter first. */
const submit: Skill = (task, instruction) =>
  !task.filled && factsOf(instruction.clause).some(({ loose }) => !loose) ? errand(task, instruction) : sendForm(task);

const tell: Skill = async ({ exploration, copied }, { object }) => {
  exploration.context.say(
    escapeMarkdown(copied ?? (await readValue(exploration, object.replace(/^what | is$/gi, '')))),
  );
};

const SKILLS: Record<Act, Skill> = {
  refrain: async () => undefined,
  browse: async () => undefined,
  click: clickSkill,
  open,
  hover: hoverSkill,
  choose,
  untick: choose,
  enter,
  set,
  adjust,
  clear,
  copy,
  tell,
  expand: fold,
  collapse: fold,
  dismiss,
  scroll,
  drag: dragSkill,
  sort,
  search,
  find: findOrSearch,
  submit,
  errand,
};

/** Goes to the browser tab that a clause names, unless the page has a tab of that name. Resolves with the clause without it. */
async function inNamedTab(exploration: Exploration, instruction: Instruction): Promise<Instruction | undefined> {
  const [mention, name] =
    /(?:^| (?:from|in|on|into|to) )(?:the|my) ((?:(?! the ).)+?) tab\b/i.exec(instruction.object) ?? [];
  if (!mention || !name || describe(name).nth || (mention.trim() === instruction.object && instruction.act !== 'open'))
    return instruction;
  if (find(exploration.page, `${name} tab`, (part) => roleOf(part) === 'tab').parts.length > 0) return instruction;
  const query = name === 'other' ? { which: 'others' as const } : { match: [unseal(name)] };
  const { tabs, byMeaning } = await exploration.context.tabs(query, { mayBeEmpty: true });
  if (tabs.length === 0 || byMeaning) return instruction;
  await exploration.perform({ action: 'switchTab', input: { tabs: query } });
  exploration.acceptSite();
  const object = instruction.object.replace(mention, '');
  return object || instruction.act !== 'open'
    ? { ...instruction, object, clause: instruction.clause.replace(mention, '') }
    : undefined;
}

/** The button or link that says just what a clause does, whatever its verb would else mean: "Clear completed". */
function labelSaying(page: Page, { act, object, clause }: Instruction): string | undefined {
  if (!object || /^(?:click|errand|submit|hover|scroll)$/.test(act)) return undefined;
  return shownParts(page)
    .filter((part) => isButton(part) || part.tag === 'a')
    .map(nameOf)
    .find((name) => nameScore(unseal(clause), name) >= SAME_NAME);
}

/** "Confirm Ada and ignore Bob" is two clauses where the page has a button, and no field, that says Ignore. */
function cutAtPageVerb(page: Page, { act, clause }: Instruction): Instruction[] | undefined {
  if (act !== 'errand') return undefined;
  const called = (word: string): Part[] => shownParts(page).filter((part) => nameOf(part).toLowerCase() === word);
  const joint = [...clause.matchAll(/(?:,? (?:and|but)|,) (?=(\p{Ll}+) \S)/gu)].find(
    ([, word = '']) => called(word).some(isClickable) && !called(word).some(takesValue),
  );
  return joint && [clause.slice(0, joint.index), clause.slice(joint.index + joint[0].length)].map(toInstruction);
}

/** "In ten minutes" and "every night" are not now, so the page has to have a setting for them. */
function checkTiming(page: Page, { act, clause }: Instruction): void {
  const [day] = act === 'errand' ? (ANOTHER_DAY.exec(clause) ?? []) : [];
  const takesADay = (part: Part): boolean =>
    says(`${nameOf(part)} ${part.attributes.type ?? ''}`, `${day}|date|day|when|time|due|depart\\w*|check-in`);
  if (day && !shownParts(page).some(takesADay))
    throw new UserError(reading.cannotHonour({ words: day }), 'cannot-honour');
  const [when, unit] = /^(?:errand|click|choose|untick)$/.test(act) ? (LATER.exec(clause) ?? []) : [];
  if (!when || factsOf(clause).some(({ value, loose }) => !loose && holdsPhrase(value, when))) return;
  const offered = page.parts.map(({ text, control }) => `${text} ${control?.state.options?.join(' ') ?? ''}`);
  if (!offered.some((words) => says(words, `${unit}(?:s|ly)?|daily`)))
    throw new UserError(text.noField({ words: when }), 'not-found');
}

async function follow(task: Task, given: Instruction): Promise<void> {
  const { exploration } = task;
  const steps = /^(?:open|errand)$/.test(given.act) ? parseCommand(unseal(given.clause, '"')) : undefined;
  if (steps?.every(({ action }) => PLAIN_STEPS.has(action))) {
    for (const step of steps) await exploration.perform(step);
    return exploration.acceptSite();
  }
  if (!exploration.page) await exploration.look();
  const instruction = await inNamedTab(exploration, given);
  if (!instruction) return;
  const label = labelSaying(exploration.page, instruction);
  if (label) return clickOn(task, seal(label));
  const [first, second] = cutAtPageVerb(exploration.page, instruction) ?? [];
  if (first && second) {
    await follow(task, first);
    return follow(task, second);
  }
  checkTiming(exploration.page, instruction);
  const { filled } = task;
  try {
    await SKILLS[instruction.act](task, instruction);
  } catch (error) {
    const foundNothing = hasCode(error, 'not-found', 'missing-values', 'vague') && task.filled === filled;
    if (!foundNothing || !TWO_SENSES.test(instruction.verb) || !(await tryAsErrand(task, instruction))) throw error;
  }
}

/**
 * What the last clause leaves in a form. A setting that is turned on or off is meant to be saved. Any other form is left
 * unsent, and the report says so.
 */
async function finishForm(task: Task, { verb, object }: Instruction): Promise<void> {
  const { exploration, filled, maySubmit } = task;
  const field = filled && again(exploration.page, filled);
  const sender = field && senderOf(exploration.page, field);
  if (!sender) return;
  const saves = /^(?:save|update)\b/i.test(nameOf(sender));
  const isSetting = /^(?:(?:turn|switch) o|enable|disable)/.test(verb) || (verb === 'set' && /^my /i.test(object));
  if (maySubmit && saves && isSetting) await sendForm(task);
  else if (saves || sender.control?.form?.submits) exploration.remarks.push(text.notSubmitted());
}

/** Reads a request clause by clause, and carries each out with the skill for its kind of verb. */
export async function exploreByCode(exploration: Exploration): Promise<void> {
  const instructions = instructionsOf(exploration.goal);
  const openEnded = instructions.find(isOpenEnded);
  if (openEnded) throw new UserError(text.conditional({ words: unseal(openEnded.clause) }), 'vague');
  const acts = instructions.filter(({ act }) => act !== 'refrain' && act !== 'browse');
  const [first, last] = [acts[0], acts.at(-1)];
  if (!first || !last) throw new UserError(text.vague({ words: exploration.goal }), 'vague');
  await checkWithout(exploration, acts);
  const task: Task = {
    exploration,
    later: [],
    thorough:
      instructions.length > 1 ||
      exploration.context.run.steps.some(({ state }) => state === 'done') ||
      first.act === 'open' ||
      says(exploration.goal, 'find|locate|look|search|somewhere|between|through'),
    maySubmit: !instructions.some(({ act }) => act === 'refrain'),
  };
  // A claim is judged once, as the first clause under it may change the page.
  const judged = new Map<string, boolean>();
  for (const [i, instruction] of acts.entries()) {
    const { claim, expected } = instruction.condition ?? {};
    if (claim && !judged.has(claim)) judged.set(claim, isMet(await exploration.look(), claim));
    task.later = acts.slice(i + 1);
    if (!claim || judged.get(claim) === expected) await follow(task, instruction);
    else exploration.remarks.push(text.skipped({ words: unseal(instruction.clause), condition: unseal(claim) }));
  }
  await finishForm(task, last);
}
