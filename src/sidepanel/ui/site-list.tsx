import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hostOf, toWebAddress } from '../../lib/address';
import { IconButton } from './button';
import { Chip } from './chip';
import { Field } from './field';
import { text } from './text';

interface Props {
  label: string;
  hint: string;
  addLabel: string;
  sites: string[];
  onChange(sites: string[]): unknown;
}

/** Takes hosts or whole addresses, several at once, and keeps their hosts. */
export function SiteList({ label, hint, addLabel, sites, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  function add(event: Event): void {
    event.preventDefault();
    const entries = typed.split(/[\s,]+/).filter(Boolean);
    const hosts = entries.map((entry) => hostOf(toWebAddress(entry.replace(/^\*\./, '')) ?? ''));
    const unreadable = entries[hosts.indexOf('')];
    setError(unreadable && text.notASite({ typed: unreadable }));
    if (unreadable) return;
    onChange([...new Set([...sites, ...hosts])]);
    setTyped('');
  }

  return (
    <form class="flex flex-col gap-2" onSubmit={add}>
      <Field label={label} hint={hint} error={error} placeholder="example.com" value={typed} onInput={setTyped}>
        <IconButton type="submit" variant="secondary" icon={Plus} label={addLabel} />
      </Field>
      <div class="flex flex-wrap gap-1 empty:hidden">
        {sites.map((site) => (
          <Chip key={site} label={site} onRemove={() => onChange(sites.filter((other) => other !== site))} />
        ))}
      </div>
    </form>
  );
}
