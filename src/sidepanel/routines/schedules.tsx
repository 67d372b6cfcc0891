import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { addSchedule, checkSchedules } from '../../core/endpoints/routines';
import { type Arguments, type Routine, unapprovedSteps } from '../../core/routines/routine';
import type { Schedule } from '../../core/routines/schedule';
import { catalogue } from '../../lib/text';
import { schedules } from '../../store/schedules';
import { attempt, Button, dateAndTimeOf, Field, IconButton, Notice, Section, Toggle, useLiveQuery } from '../ui';
import { runText as text } from './text';
import { ValuesDialog } from './values-dialog';

const watchText = catalogue('scheduleWatch', {
  notifyWhen: 'Notify me when (optional)',
  notifies: 'Notifies when {words}',
});

function ScheduleRow({ schedule }: { schedule: Schedule }): JSX.Element {
  const { id, when, paused, nextAt, values, watch } = schedule;
  const change = (write: () => Promise<unknown>): unknown =>
    attempt(() => write().then(() => call(checkSchedules, {})));
  // Times that passed while it was paused are not caught up.
  const setOn = (isOn: boolean): unknown =>
    change(() => schedules.update(id, { paused: !isOn, settledUntil: Date.now() }));
  const time = dateAndTimeOf(nextAt);
  const facts = [
    paused ? text.paused() : text.next({ time }),
    ...(watch ? [watchText.notifies({ words: watch.words })] : []),
    ...Object.entries(values).map((pair) => pair.join('=')),
  ];
  return (
    <li class="grid grid-cols-[1fr_auto] items-start gap-1">
      <Toggle label={when} hint={facts.join(' · ')} checked={!paused} onChange={setOn} />
      <IconButton
        small
        class="-mt-1"
        icon={X}
        label={text.removeSchedule({ when })}
        onClick={() => change(() => schedules.delete(id))}
      />
    </li>
  );
}

export function Schedules({ routine }: { routine: Routine }): JSX.Element {
  const { id: routineId, name, parameters } = routine;
  const list = useLiveQuery(() => schedules.where({ routineId }).toArray(), [routineId]) ?? [];
  const [when, setWhen] = useState('');
  const [notifyWhen, setNotifyWhen] = useState('');
  const [isAsking, setAsking] = useState(false);
  const add = (values: Arguments): unknown =>
    attempt(() =>
      call(addSchedule, { routineId, when, values, notifyWhen }).then(() => [setWhen(''), setNotifyWhen('')]),
    );
  function submit(event: Event): void {
    event.preventDefault();
    if (parameters.length > 0) setAsking(true);
    else add({});
  }
  return (
    <Section title={text.schedules()} description={text.schedulesHint()}>
      {list.length > 0 && unapprovedSteps(routine).length > 0 && <Notice tone="warning">{text.unapproved()}</Notice>}
      <ul class="flex flex-col gap-2 empty:hidden">
        {list.map((schedule) => (
          <ScheduleRow key={schedule.id} schedule={schedule} />
        ))}
      </ul>
      <form class="flex items-start gap-1.5" onSubmit={submit}>
        <Field
          label={text.when()}
          hideLabel
          placeholder={text.whenExample()}
          maxLength={200}
          value={when}
          onInput={setWhen}
        />
        <Button type="submit" class="shrink-0" disabled={!when.trim()}>
          {text.addSchedule()}
        </Button>
      </form>
      {when.trim() && (
        <Field
          label={watchText.notifyWhen()}
          placeholder="the price drops below 30"
          maxLength={300}
          value={notifyWhen}
          onInput={setNotifyWhen}
        />
      )}
      {isAsking && (
        <ValuesDialog
          title={text.scheduleTitle({ name, when })}
          parameters={parameters}
          submitLabel={text.addSchedule()}
          onSubmit={add}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
