import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../core/app/errors';
import { useLoaded } from './hooks';
import { Notice } from './notice';
import { text } from './text';

/** A file that a feature adds to the panel. Lower `order`s come first. */
export interface Part<Props = object> {
  default: ComponentType<Props>;
  order?: number;
}

const DEFAULT_ORDER = 50;

/** One part that fails, on a card from an imported chat for example, must not take the panel with it. */
export function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary();
  return error ? <Notice tone="warning">{text.cannotShow({ reason: messageOf(error) })}</Notice> : <>{children}</>;
}

/** A component that loads the globbed files when it is first shown, and shows them all. */
export function slot<Props extends object>(files: Record<string, () => Promise<Part<Props>>>): ComponentType<Props> {
  async function load(): Promise<Part<Props>[]> {
    const parts = await Promise.all(Object.values(files).map((loadFile) => loadFile()));
    return parts.sort((a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER));
  }
  return function Slot(props: Props): JSX.Element {
    return (
      <>
        {useLoaded(load)?.map(({ default: Component }, index) => (
          <Boundary key={index}>
            <Component {...props} />
          </Boundary>
        ))}
      </>
    );
  };
}

/** Slots by a name that `pattern` takes from each file's path. */
export function slotsByName<Props extends object>(
  files: Record<string, () => Promise<Part<Props>>>,
  pattern: RegExp,
): Map<string, ComponentType<Props>> {
  const slots = new Map<string, ComponentType<Props>>();
  for (const [path, load] of Object.entries(files)) {
    const name = pattern.exec(path)?.[1];
    if (!name) throw new Error(`${path} names no slot.`);
    slots.set(name, slot({ [path]: load }));
  }
  return slots;
}
