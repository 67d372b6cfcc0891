import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';

const VARIANTS = {
  primary: 'bg-accent text-on-accent enabled:hover:brightness-110',
  secondary: 'border bg-surface enabled:hover:bg-raised',
  ghost: 'text-muted enabled:hover:bg-raised enabled:hover:text-ink aria-pressed:bg-raised aria-pressed:text-accent',
  danger: 'border bg-surface text-danger enabled:hover:bg-raised',
};

const BASE = 'inline-flex items-center justify-center gap-1.5 rounded-lg font-medium disabled:opacity-50';

export type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'icon'> & {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  icon?: LucideIcon;
  class?: string;
};

export function Button(props: ButtonProps): JSX.Element {
  const { variant = 'secondary', small, icon: Icon, class: extra = '', children, ...rest } = props;
  const size = small ? 'min-h-7 px-2 py-0.5 text-xs' : 'min-h-8 px-3 py-1';
  return (
    <button type="button" class={`${BASE} ${VARIANTS[variant]} ${size} ${extra}`} {...rest}>
      {Icon && <Icon aria-hidden="true" class={small ? 'size-3.5' : ''} />}
      {children}
    </button>
  );
}

/** `label` is its accessible name and its tooltip. */
export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): JSX.Element {
  const { variant = 'ghost', small, icon: Icon, label, class: extra = '', children, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      class={`${BASE} ${VARIANTS[variant]} relative shrink-0 ${small ? 'size-7' : 'size-8'} ${extra}`}
      {...rest}
    >
      <Icon aria-hidden="true" class={small ? 'size-3.5' : ''} />
      {children}
    </button>
  );
}
