import type { ElementSignature, Target } from '../../../core/pages/element';
import { allSteps, mapSteps, type Routine, type RoutineStep } from '../../../core/routines/routine';
import type { StepRecord } from '../../../core/runs/run';
import { isPartial, isRecorded, isSecretField, mapTargets, targetsOf } from '../targets';
import { labelWords } from './wording';
import { describeElement, text } from './text';

export interface Lesson {
  routine: Routine;
  /** For the user, where a target is now another element. */
  news: string[];
}

const isRenamed = (was: ElementSignature, now: ElementSignature): boolean =>
  labelWords(was.name).join(' ') !== labelWords(now.name).join(' ');

function isOutdated(was: ElementSignature, now: ElementSignature): boolean {
  return isPartial(was) || isRenamed(was, now) || was.context !== now.context || (!was.peers && Boolean(now.peers));
}

function withNewTargets(step: RoutineStep, done: StepRecord, news: string[]): RoutineStep {
  const used = targetsOf(done.input);
  const renew = (target: Target, position: number): Target => {
    const [now, sought] = [done.elements?.[position], used[position]];
    if (!now || !isRecorded(target) || !isRecorded(sought)) return target;
    // In a loop it stands for that element of any record, and must not take on the marks of one.
    if (done.act) return target;
    // A parameter chose another element this time, or the step was edited while it ran.
    if (JSON.stringify(sought.recorded) !== JSON.stringify(target.recorded)) return target;
    if (!isOutdated(target.recorded, now)) return target;
    if (target.recorded.name && isRenamed(target.recorded, now)) {
      news.push(text.healed({ was: describeElement(target.recorded), now: describeElement(now) }));
    }
    const { selector, ...rest } = target;
    return { ...rest, recorded: now };
  };
  return { ...step, input: mapTargets(step.input, renew) };
}

/** A file may hold a password under a selector that gave no hint of it. The field itself does, so it is dropped. */
function withoutPassword(routine: Routine, step: RoutineStep): Routine {
  const [field, ...others] = step.input.fields as { target: Target; value: string }[];
  if (!field || others.length > 0) return routine;
  const { target, value } = field;
  const pause: RoutineStep = { ...step, action: 'askToType', input: { target } };
  const enter: RoutineStep = { ...step, id: crypto.randomUUID(), action: 'pressKey', input: { key: 'Enter', target } };
  const steps = mapSteps(routine.steps, (other) => {
    if (other.id !== step.id) return [other];
    return step.input.submit ? [{ ...pause, expect: undefined }, enter] : [pause];
  });
  const isInUse = JSON.stringify(steps).includes(value);
  return { ...routine, steps, parameters: routine.parameters.filter(({ name }) => isInUse || `{{${name}}}` !== value) };
}

/** What a routine takes from one of its steps that was done and verified. Undefined when nothing changes. */
export function learnFrom(done: StepRecord, routine: Routine, stepId: string): Lesson | undefined {
  const step = allSteps(routine.steps).find(({ id }) => id === stepId);
  if (step?.action !== done.action) return undefined;
  const news: string[] = [];
  const renewed = done.unverified ? step : withNewTargets(step, done, news);
  const learned = done.approvals ? { ...renewed, asks: done.approvals } : renewed;
  const updated = { ...routine, steps: mapSteps(routine.steps, (other) => (other.id === stepId ? learned : other)) };
  if (done.action === 'fillForm' && done.elements?.some(isSecretField))
    return { routine: withoutPassword(updated, learned), news };
  return JSON.stringify(learned) === JSON.stringify(step) ? undefined : { routine: updated, news };
}
