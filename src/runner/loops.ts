import { isAction, type StepOf } from '../core/actions/step';
import type { ActionRegistry } from '../core/actions/action';
import { UserError } from '../core/app/errors';
import {
  isLoop,
  type Loop,
  type LoopRow,
  type LoopStep,
  rowInHand,
  rowsThatAre,
  stepsAround,
} from '../core/routines/loop';
import type { Run, StepRecord } from '../core/runs/run';
import { truncate } from '../lib/text';
import { stepsIn } from './bind';
import { judgeRun } from './judge-run';
import type { Performer } from './perform';
import type { Session } from './session';
import { isOpen } from './step-records';
import { loopText as text } from './text';

const NAMES_SHOWN = 5;
const NOTE_LENGTH = 300;

export const isUnderWay = (step: StepRecord): step is LoopStep => isLoop(step) && !step.loop.isOver;

export const stepsInside = (block: StepRecord, run: Run): StepRecord[] =>
  run.steps.filter((step) => stepsAround(step, run).includes(block));

export function dropStepsInside(block: StepRecord, { run, data }: Session): void {
  for (const step of stepsInside(block, run)) {
    run.steps.splice(run.steps.indexOf(step), 1);
    delete data[step.id];
  }
}

/** Giving a field its value a second time changes nothing more. */
export const onlySetsFields = ({ action, input }: StepRecord): boolean =>
  isAction(action, 'fillForm', 'selectOption', 'setChecked', 'hoverElement', 'scroll', 'scrollTo') && !input.submit;

export const followsLink = ({ action, elements }: StepRecord): boolean =>
  action === 'clickElement' && /^https?:.*[^#]$/.test(elements?.[0]?.locators.href ?? '');

/** A link may also do a deed and lead back to the list. One that led to its own address, or is the row's own, did not. */
function opensPage(step: StepRecord, { rows, at = 0 }: Loop): boolean {
  return followsLink(step) && [rows[at]?.address, step.page?.urlAfter].includes(step.elements?.[0]?.locators.href);
}

/** The site has answered it, or the policy took it for a deed. */
export const hasSent = ({ act, evidence, doubt, approvals }: StepRecord): boolean =>
  Boolean(act?.hasSent) || (evidence ?? doubt ?? approvals) !== undefined;

/** Whether doing the present row's steps again might change something twice. */
export function rowHasWritten(step: LoopStep, run: Run, actions: ActionRegistry): boolean {
  const effectOf = ({ action }: StepRecord): string => actions.get(action)?.effect ?? '';
  return stepsInside(step, run).some((inner) => {
    if (inner.loop?.rows.some(({ state }) => state)) return true;
    // Turning a list's pages is part of reading it.
    const parent = inner.parentId && stepsAround(inner, run)[0];
    const isReading = parent && effectOf(parent) === 'read';
    const writes = /^(?:page|store|remote)$/.test(effectOf(inner)) && !isReading;
    const hasActed =
      inner.state === 'done' || inner.state === 'acting' || (inner.act !== undefined && !inner.act.wasRefused);
    return writes && hasActed && (hasSent(inner) || !(onlySetsFields(inner) || opensPage(inner, step.loop)));
  });
}

const namesOf = (rows: LoopRow[]): string =>
  rows
    .slice(0, NAMES_SHOWN)
    .map(({ name }) => `“${truncate(name, 40)}”`)
    .concat(rows.length > NAMES_SHOWN ? `… (${rows.length})` : [])
    .join(', ');

function failureAmong(steps: StepRecord[]): string | undefined {
  const loop = steps.find((step) => step.loop && rowsThatAre(step.loop, 'failed').length > 0)?.loop;
  if (!loop) return undefined;
  const failed = rowsThatAre(loop, 'failed');
  const total = loop.rows.length;
  return text.failed({ done: total - failed.length, total, names: namesOf(failed), note: failed[0]?.note ?? '' });
}

/** A loop that went on past its failures has still not done what was asked. */
export function throwIfRowsFailed(steps: StepRecord[]): void {
  const failure = failureAmong(steps);
  if (failure) throw new UserError(failure, 'partly-done');
}

/** Keeps what the present row came to, and drops its steps: the journal stays small however long the list is. */
export function endRow(step: LoopStep, session: Session, ending?: Pick<LoopRow, 'state' | 'note'>): void {
  const { run, dependencies } = session;
  const { loop } = step;
  const row = rowInHand(loop);
  if (row) {
    const inside = stepsInside(step, run);
    const { outcome, doubt } = judgeRun(inside, dependencies.actions);
    const failure = failureAmong(inside);
    const judged = { state: failure ? 'failed' : outcome === 'confirmed' ? 'done' : outcome, note: failure ?? doubt };
    const { state, note } = ending ?? judged;
    const hasWritten = (state === 'failed' && rowHasWritten(step, run, dependencies.actions)) || undefined;
    Object.assign(row, { state, note: note && truncate(note, NOTE_LENGTH), hasWritten });
  }
  loop.at = undefined;
  dropStepsInside(step, session);
  const done = rowsThatAre(loop, 'done').length + rowsThatAre(loop, 'unconfirmed').length;
  step.outcome = text.progress({ done, total: loop.rows.length });
}

function beginNextRow(step: LoopStep, performer: Performer): void {
  const { loop } = step;
  const { length: total } = loop.rows;
  const at = loop.rows.findIndex(({ state }) => !state);
  const row = loop.rows[at];
  if (row) {
    const goToRow: StepOf<'goToRow'> = { action: 'goToRow', input: { name: row.name, number: at + 1, total } };
    performer.add([goToRow, ...stepsIn(step, 'steps')], step);
    loop.at = at;
    return;
  }
  const doubted = rowsThatAre(loop, 'unconfirmed');
  loop.isOver = true;
  step.evidence = total > 0 && rowsThatAre(loop, 'done').length === total ? text.confirmed({ total }) : undefined;
  step.doubt = doubted[0] && text.unconfirmed({ names: namesOf(doubted), note: doubted[0].note ?? '' }).trim();
}

/** The step to take now. A loop whose row has no step left first moves on, in one change to the journal. */
export function nextStep(session: Session, performer: Performer): StepRecord | undefined {
  const { run } = session;
  for (;;) {
    const open = run.steps.find(isOpen);
    const before = open ? run.steps.slice(0, run.steps.indexOf(open)) : run.steps;
    const waiting = before.findLast(isUnderWay);
    if (!waiting || (open && stepsAround(open, run).includes(waiting))) return open;
    if (waiting.loop.rows.length > 0) endRow(waiting, session);
    beginNextRow(waiting, performer);
  }
}
