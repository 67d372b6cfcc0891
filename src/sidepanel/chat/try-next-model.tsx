import { SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { modelStatus, nextModel } from '../../core/endpoints/models';
import type { Run } from '../../core/runs/run';
import { settings } from '../state/settings';
import { Button } from '../ui/button';
import { attempt } from '../ui/toast';
import { text } from './text';

/** Offers the model after the one that a failed run used, if there is one. */
export function TryNextModel({ run, onTry }: { run: Run; onTry(position: number): unknown }): JSX.Element | null {
  const [next, setNext] = useState<ReturnType<typeof nextModel>>();
  useEffect(() => {
    void attempt(async () => setNext(nextModel(await call(modelStatus, {}), run)));
  }, [run.endedAt, settings.value.providers]);
  if (!next) return null;
  return (
    <Button small icon={SkipForward} class="max-w-full" onClick={() => onTry(next.position)}>
      <span class="truncate">{text.tryWith({ model: next.name })}</span>
    </Button>
  );
}
