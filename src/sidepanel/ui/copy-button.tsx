import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from './button';
import { text } from './text';
import { attempt } from './toast';

const CONFIRM_MS = 1500;

export function CopyButton({ label, value }: { label: string; value: string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(value);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRM_MS);
  }
  return (
    <IconButton
      small
      icon={isCopied ? Check : Copy}
      label={isCopied ? text.copied() : label}
      onClick={() => attempt(copy)}
    />
  );
}
