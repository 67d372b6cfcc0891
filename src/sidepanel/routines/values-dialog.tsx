import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Arguments, Parameter } from '../../core/routines/routine';
import { Button, Dialog, Field } from '../ui';

interface Props {
  title: string;
  parameters: Parameter[];
  submitLabel: string;
  /** Gets only the values that the user changed. */
  onSubmit(values: Arguments): void;
  onClose(): void;
}

export function ValuesDialog({ title, parameters, submitLabel, onSubmit, onClose }: Props): JSX.Element {
  const [values, setValues] = useState(new Map<string, string>());
  function submit(event: Event): void {
    event.preventDefault();
    onClose();
    onSubmit(Object.fromEntries(values));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="flex flex-col gap-3" onSubmit={submit}>
        {parameters.map(({ name, default: usual }) => (
          <Field
            key={name}
            label={name}
            required={usual === undefined}
            rows={usual?.includes('\n') ? 3 : undefined}
            value={values.get(name) ?? usual ?? ''}
            onInput={(value) => setValues(new Map(values).set(name, value))}
          />
        ))}
        <Button type="submit" variant="primary">
          {submitLabel}
        </Button>
      </form>
    </Dialog>
  );
}
