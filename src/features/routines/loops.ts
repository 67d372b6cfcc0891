import type { ElementSignature } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import { type Draft, mapSteps, type Routine, type RoutineStep } from '../../core/routines/routine';
import type { StepRecord } from '../../core/runs/run';
import type { SiteGoal } from '../../core/pages/site-goal';
import { catalogue } from '../../lib/text';
import { phraseOf } from '../../lib/words';
import { isInRow, kindOf } from './heal/kinds';
import { fillIn } from './parameters';
import { isRecorded, mapTargets, targetsOf } from './targets';

const text = catalogue('routineLoops', {
  noRow: 'No step here acts on a row of a list. Begin by opening a row or by using one of its controls.',
});

const ROW = '{{row}}';

/** A loop that follows the opening of a page takes that very address, and no tab that has some filter on. */
function withLoop(before: RoutineStep[], loop: RoutineStep): RoutineStep[] {
  const last = before.at(-1);
  if (last?.action !== 'usePage' || loop.action !== 'forEach') return [...before, loop];
  return [...before.slice(0, -1), { ...loop, input: { url: last.input.url, ...loop.input } }];
}

function loopOf({ kind, verb, values, unsent, noun, name, place, except }: SiteGoal): RoutineStep {
  const change: RoutineStep = { id: '', action: 'changeRow', input: { kind, verb, values, unsent } };
  return { id: '', action: 'forEach', input: { noun, which: name, place, except }, steps: [change] };
}

/** A run's step with its variables still in it. */
export function asWritten({ id, action, input, template }: StepRecord): RoutineStep {
  return template ? fillIn(template.step, new Map(Object.entries(template.values))) : { id, action, input };
}

/** Adds a run's loop or condition as it was written, or a task for many rows as the loop that it stands for. */
export function addWhole({ steps }: Draft, done: StepRecord): void {
  const whole = done.action === 'explore' ? loopOf(done.input.read as SiteGoal) : asWritten(done);
  for (const copy of mapSteps([whole], (step) => ({ ...step, id: crypto.randomUUID() })))
    steps.splice(0, steps.length, ...withLoop(steps, { ...copy, asks: done.template ? done.approvals : undefined }));
}

const elementOf = ({ input }: RoutineStep): ElementSignature | undefined => targetsOf(input).find(isRecorded)?.recorded;

const isLink = (element: ElementSignature): boolean => /[^#]$/.test(element.locators.href ?? '');

/** A form's fields may be laid out as a table too, but only a list repeats its controls. A menu's entry is its link alone. */
function isRowsOwn(element: ElementSignature): boolean {
  const isRepeated = Boolean(element.peers?.rows.length) || element.type === 'checkbox';
  const opens = kindOf(element) === 'press' && phraseOf(element.context).includes(phraseOf(element.name));
  return (
    (isRepeated && isInRow(element)) ||
    (opens && (isLink(element) || isInRow(element)) && phraseOf(element.context) !== phraseOf(element.name))
  );
}

/** The way to the list is links and searches. The row is the last that was used before anything else was done. */
function firstStepOnRow(steps: RoutineStep[]): number {
  let found = -1;
  for (const [index, step] of steps.entries()) {
    const element = elementOf(step);
    if (!element) continue;
    const searches =
      element.role === 'searchbox' ||
      Boolean(step.input.submit) ||
      /search/i.test(`${element.name} ${element.locators.id}`);
    const opensRecord = found >= 0 && !isLink(element) && !element.peers?.rows.length;
    if (isRowsOwn(element) && !opensRecord) found = index;
    if (found >= 0 && !isLink(element) && !searches) break;
  }
  return found;
}

/** What only the recorded record's address has must stand for any record's. */
function widened(pattern: string | undefined, row: ElementSignature, list = ''): string | undefined {
  const { href = '' } = row.locators;
  const own = URL.canParse(href)
    ? new URL(href).pathname.split('/').filter((part) => part && !list.includes(`/${part}`))
    : [];
  const isOwn = (part: string, index: number): boolean => index > 2 && own.includes(part.replace(/\*$/, ''));
  return pattern
    ?.split('/')
    .map((part, index) => (isOwn(part, index) ? '*' : part))
    .join('/');
}

/** Turns the steps that were done to one row into a loop over its list. Those that led to the list stay before it. */
export function repeatedForRows(steps: RoutineStep[]): RoutineStep[] {
  const from = firstStepOnRow(steps);
  const first = steps[from];
  const row = first && elementOf(first);
  if (!row) throw new UserError(text.noRow(), 'nothing-to-save');
  const rowPath = /^.*\/(?:tr|li|article)\[\d+\]/.exec(row.locators.xpath ?? '')?.[0];
  const isInThatRow = ({ context, locators }: ElementSignature): boolean =>
    rowPath ? `${locators.xpath}/`.startsWith(`${rowPath}/`) : context === row.context;
  let isOnList = true;
  const body = steps.slice(from).map((step) => {
    const input = mapTargets(step.input, (target) =>
      isOnList && isRecorded(target) && isInThatRow(target.recorded)
        ? { recorded: target.recorded, within: ROW }
        : target,
    );
    isOnList &&= step.page === first.page && !isLink(elementOf(step) ?? { ...row, locators: {} });
    const expect = step.expect && { ...step.expect, url: widened(step.expect.url, row, first.page) };
    return { ...step, input, expect, page: widened(step.page, row, first.page) };
  });
  return withLoop(steps.slice(0, from), { id: crypto.randomUUID(), action: 'forEach', input: {}, steps: body });
}

/** For the run that follows a recording, whose own row is done. */
export function withoutRecordedRow(routine: Routine): Routine {
  const steps = routine.steps.map((step) =>
    step.action === 'forEach' && step.steps?.[0]
      ? { ...step, input: { ...step.input, done: elementOf(step.steps[0]) } }
      : step,
  );
  return { ...routine, steps };
}
