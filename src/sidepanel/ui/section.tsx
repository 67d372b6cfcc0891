import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface SectionProps {
  title: string;
  description?: ComponentChildren;
  children?: ComponentChildren;
}

export function Section({ title, description, children }: SectionProps): JSX.Element {
  return (
    <section class="card flex flex-col gap-3">
      <div>
        <h2 class="text-base font-semibold">{title}</h2>
        {description && <p class="mt-0.5 text-xs text-muted">{description}</p>}
      </div>
      {children}
    </section>
  );
}

/** What a list shows while it has nothing in it. */
export function Empty(props: { icon: LucideIcon; title: string; children?: ComponentChildren }): JSX.Element {
  const { icon: Icon, title, children } = props;
  return (
    <div class="flex flex-col items-center gap-2 px-6 py-10 text-center">
      <span class="rounded-full bg-raised p-3 text-accent">
        <Icon aria-hidden="true" class="size-6" />
      </span>
      <h2 class="text-base font-semibold">{title}</h2>
      <div class="text-muted">{children}</div>
    </div>
  );
}
