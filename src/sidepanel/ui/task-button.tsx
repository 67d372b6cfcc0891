import type { JSX } from 'preact';
import { Button, type ButtonProps } from './button';
import { Notice } from './notice';
import { Spinner } from './progress';
import type { Task } from './use-task';

type Props<Result> = ButtonProps & { task: Task<Result>; work(): Promise<Result> };

/** Starts a task, spins while it runs, and shows its failure underneath. */
export function TaskButton<Result>({ task, work, children, disabled, ...rest }: Props<Result>): JSX.Element {
  return (
    <>
      <Button {...rest} disabled={disabled || task.isRunning} onClick={() => task.run(work)}>
        {task.isRunning && <Spinner />}
        {children}
      </Button>
      {task.problem && <Notice tone="error">{task.problem}</Notice>}
    </>
  );
}
