import { Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { ANNOTATIONS_DIALOG } from '../../core/endpoints/agents';
import { annotations } from '../../store/annotations';
import { dialog } from '../state';
import { Dialog, IconButton, useLiveQuery } from '../ui';
import { type Part, slot } from '../ui/slot';
import { text } from './text';

const List = slot(import.meta.glob<Part>('./annotation-list.tsx'));

export default function AnnotationsButton(): JSX.Element {
  const count = useLiveQuery(annotations.count, []) ?? 0;
  return (
    <>
      <IconButton
        icon={Crosshair}
        label={count > 0 ? text.annotationsWaiting({ count }) : text.annotations()}
        onClick={() => (dialog.value = ANNOTATIONS_DIALOG)}
      >
        {count > 0 && (
          <span
            aria-hidden="true"
            class="absolute end-0 top-0 min-w-3.5 rounded-full bg-accent px-0.5 text-[10px] leading-3.5 text-on-accent"
          >
            {count}
          </span>
        )}
      </IconButton>
      {dialog.value === ANNOTATIONS_DIALOG && (
        <Dialog title={text.annotations()} onClose={() => (dialog.value = undefined)}>
          <List />
        </Dialog>
      )}
    </>
  );
}
