import type { RunContext } from '../core/actions/action';
import { UserError } from '../core/app/errors';
import type { Intent } from '../core/actions/intent';
import { isLoop, type Loop, stepsAround } from '../core/routines/loop';
import type { Run, StepRecord } from '../core/runs/run';
import { wordsOf } from '../lib/words';
import type { Facts, Verdict } from '../policy/facts';
import { judgeWithMeaning } from '../policy/judge';
import { isCoveredByRows } from '../policy/rows';
import type { Session } from './session';
import { text } from './text';

async function obtain(verdict: Extract<Verdict, { kind: 'ask' }>, context: RunContext): Promise<void> {
  const { run, services } = context;
  const { key, plainKey, question, details, standing } = verdict;
  const isStanding = (await services.settings.read()).siteApprovals.some(
    ({ site, consequence }) => site === standing?.site && consequence === standing.consequence,
  );
  const isApproved = run.approved === 'all' || run.approved?.some((each) => each === key || each === plainKey);
  // "Always allow" speaks for a user who is there; an unattended run has only what was approved for it.
  if (isApproved || (isStanding && run.source !== 'schedule')) return;
  const choice = await context.ask({
    kind: 'approval',
    text: question,
    details,
    choices: [
      { id: 'allow', label: text.allow() },
      ...(standing ? [{ id: 'always', label: text.alwaysAllow() }] : []),
      { id: 'deny', label: text.deny() },
    ],
  });
  if (choice !== 'allow' && choice !== 'always') throw new UserError(text.denied(), 'denied');
  if (choice === 'always' && standing && !isStanding) {
    await services.settings.update(({ siteApprovals }) => ({ siteApprovals: [...siteApprovals, standing] }));
  }
}

const TURNS_SEARCHED = 3;
/** They have ended, so they are read once for all the steps of a run. */
const earlierTurns = new WeakMap<object, Run[]>();

/** What this turn and the last few typed on a page since the last approved act there: what a "Reply" would send. */
async function typedOn(pageUrl: string, context: RunContext): Promise<string[]> {
  const earlier = earlierTurns.get(context.run) ?? (await context.history(TURNS_SEARCHED));
  earlierTurns.set(context.run, earlier);
  const done = [...earlier, context.run]
    .flatMap((turn) => turn.steps)
    .filter((step) => step.state === 'done' && step.page?.url === pageUrl);
  const unsent = done.slice(done.findLastIndex((step) => step.approvals) + 1);
  return unsent.flatMap((step) => ((step.input.fields ?? []) as { value: string }[]).map(({ value }) => value));
}

/** Typing alone sends nothing, so it is spared the look around. */
async function withScene(intent: Intent, context: RunContext, tabId?: number): Promise<Intent> {
  if (!('element' in intent) || !intent.element) return intent;
  const { element } = intent;
  if (intent.kind === 'enter' && !intent.submits && !element.state.options) return intent;
  const scene = await context.services.pages.scene(tabId ?? (await context.tab()).id, element, context.signal);
  return { ...intent, element: { ...element, scene } };
}

/** "Delete Ada?" and "Delete Grace?" are one question, each in its own row's turn. */
function forAnyRow(key: string, { rows, at = 0 }: Loop): string {
  const name = wordsOf(rows[at]?.name ?? '').join(' ');
  return name ? `${key} `.replace(` ${name} `, ' {row} ') : key;
}

/** Puts an intent to the policy, and to the user where the policy says so. Throws `denied` or `blocked` on a no. */
export async function approve(
  session: Session,
  context: RunContext,
  step: StepRecord,
  intent: Intent,
  tabId?: number,
): Promise<void> {
  const { run, readings, vault } = session;
  const pageUrl = step.page?.url ?? '';
  if (intent.kind === 'enter' && intent.element.state.secret) await session.keepSecret(intent.value);
  // The request holds a secret's token, so the policy compares and shows tokens too.
  const concealed = intent.kind === 'enter' ? { ...intent, value: vault.conceal(intent.value) } : intent;
  const judged = await withScene(concealed, context, tabId);
  const around = stepsAround(step, run);
  // A routine that is given a variable still presses the buttons that its user chose.
  const carriesPageText = intent.kind !== 'activate' && [step, ...around].some((each) => each.carriesPageText);
  const facts: Facts = {
    settings: context.settings,
    request: run.prompt,
    stepsAreUsersOwn: run.tier !== 'plan' && !step.parentId && !carriesPageText,
    pageUrl,
    firstPageUrl: run.visited[0] ?? '',
    typed: pageUrl ? await typedOn(pageUrl, context) : [],
    readings,
  };
  const ofThisTask = step.parentId
    ? run.steps.filter(({ id, parentId }) => [id, parentId].includes(step.parentId))
    : [];
  const loops = around.filter(isLoop);
  const given = [...ofThisTask, ...loops].flatMap(({ approvals = [] }) => approvals);
  for (const verdict of await judgeWithMeaning(judged, facts, context.services.comprehension, context.signal)) {
    if (verdict.kind === 'deny') throw new UserError(verdict.reason, 'blocked');
    const wasAllowed = loops.some(({ loop }) => loop.allowed?.includes(forAnyRow(verdict.key, loop)));
    const isCovered = wasAllowed
      ? intent.kind === 'rows' || isCoveredByRows(verdict, run.prompt, [...given, verdict.key])
      : isCoveredByRows(verdict, run.prompt, given);
    // A secret may have been typed into a field that does not look like one.
    if (!isCovered) await obtain({ ...verdict, details: verdict.details.map((line) => vault.conceal(line)) }, context);
    step.approvals = [...new Set([...(step.approvals ?? []), verdict.key])];
    // A row's steps leave the journal when it is done, and what was allowed for it holds for the next.
    for (const { loop } of loops) loop.allowed = [...new Set([...(loop.allowed ?? []), forAnyRow(verdict.key, loop)])];
  }
}
