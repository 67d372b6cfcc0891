import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/errors';
import { Button, Notice } from '../ui';

export function ConnectionTest({ label, test }: { label: string; test(): Promise<string> }): JSX.Element {
  const [result, setResult] = useState<'testing' | { tone: 'success' | 'error'; message: string }>();
  async function start(): Promise<void> {
    setResult('testing');
    try {
      setResult({ tone: 'success', message: await test() });
    } catch (error) {
      setResult({ tone: 'error', message: messageOf(error) });
    }
  }
  return (
    <>
      <Button class="self-start" disabled={result === 'testing'} onClick={start}>
        {label}
      </Button>
      {typeof result === 'object' && <Notice tone={result.tone}>{result.message}</Notice>}
    </>
  );
}
