import type { JSX } from 'preact';
import { Notice, TaskButton, useTask } from '../ui';

export function ConnectionTest({ label, test }: { label: string; test(): Promise<string> }): JSX.Element {
  const task = useTask<string>();
  return (
    <>
      <TaskButton class="self-start" task={task} work={test}>
        {label}
      </TaskButton>
      {task.result && <Notice tone="success">{task.result}</Notice>}
    </>
  );
}
