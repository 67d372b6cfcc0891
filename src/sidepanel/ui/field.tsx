import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Labelling {
  label: string;
  hint?: ComponentChildren;
  error?: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

function Labelled(props: Labelling & { id: string; children: ComponentChildren }): JSX.Element {
  const { id, label, hint, error, hideLabel, children } = props;
  return (
    <div class="relative flex min-w-0 grow flex-col gap-1">
      <label for={id} class={hideLabel ? 'sr-only' : 'font-medium'}>
        {label}
      </label>
      {children}
      {(error || hint) && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          class={`text-xs ${error ? 'text-danger' : 'text-muted'}`}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}

const noteOf = (id: string, { hint, error }: Labelling): string | undefined =>
  hint || error ? `${id}-note` : undefined;

interface FieldProps extends Labelling {
  value: string | number;
  /** At each keystroke. */
  onInput?(value: string): void;
  /** On Enter or on leaving the field: the moment to save a setting. */
  onCommit?(value: string): unknown;
  type?: 'text' | 'password' | 'url' | 'number' | 'search';
  /** Makes it a text area. */
  rows?: number;
  placeholder?: string;
  disabled?: boolean;
  required?: boolean;
  maxLength?: number;
  min?: number;
  max?: number;
  /** Shown beside the control: a button, for example. */
  children?: ComponentChildren;
}

export function Field(props: FieldProps): JSX.Element {
  const { label, hint, error, hideLabel, value, onInput, onCommit, type = 'text', rows, children, ...rest } = props;
  const id = useId();
  // Until it is committed, what is being typed must survive a render with the stored value.
  const [typed, setTyped] = useState<string>();
  type Edit = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const control = {
    ...rest,
    id,
    class: 'input',
    value: typed ?? value,
    'aria-describedby': noteOf(id, props),
    'aria-invalid': Boolean(error),
    onInput: ({ currentTarget }: Edit) => (onInput ?? setTyped)(currentTarget.value),
    onChange: async ({ currentTarget }: Edit) => {
      const committed = currentTarget.value;
      await onCommit?.(committed);
      setTyped((current) => (current === committed ? undefined : current));
    },
  };
  return (
    <Labelled {...props} id={id}>
      <div class="flex items-start gap-2">
        {rows ? <textarea rows={rows} {...control} /> : <input type={type as 'text'} autocomplete="off" {...control} />}
        {children}
      </div>
    </Labelled>
  );
}

interface SelectProps<Value extends string> extends Labelling {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): unknown;
  disabled?: boolean;
  id?: string;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const generatedId = useId();
  const { value, options, onChange, disabled, id = generatedId } = props;
  return (
    <Labelled {...props} id={id}>
      <select
        id={id}
        class="input"
        value={value}
        disabled={disabled}
        aria-describedby={noteOf(id, props)}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}
