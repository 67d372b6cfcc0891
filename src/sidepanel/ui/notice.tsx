import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

const TONES = {
  info: { Icon: Info, colour: 'text-accent' },
  success: { Icon: CircleCheck, colour: 'text-success' },
  warning: { Icon: TriangleAlert, colour: 'text-warning' },
  error: { Icon: CircleAlert, colour: 'text-danger' },
};

export function Notice(props: { tone?: keyof typeof TONES; children: ComponentChildren }): JSX.Element {
  const { tone = 'info', children } = props;
  const { Icon, colour } = TONES[tone];
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} class="flex gap-2 rounded-lg bg-raised px-2.5 py-2">
      <Icon aria-hidden="true" class={`mt-0.5 ${colour}`} />
      <div class="min-w-0 grow whitespace-pre-line">{children}</div>
    </div>
  );
}
