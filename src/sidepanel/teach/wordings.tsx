import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_WORDING_LENGTH, MAX_WORDINGS, type Routine } from '../../core/routines/routine';
import { edit } from '../routines/commands';
import { Field } from '../ui';
import { text } from './text';

function problemOf(wordings: string[], { parameters }: Routine): string | undefined {
  if (wordings.length > MAX_WORDINGS || wordings.some(({ length }) => length > MAX_WORDING_LENGTH))
    return text.tooMany({ count: MAX_WORDINGS, length: MAX_WORDING_LENGTH });
  const used = wordings.join('\n').match(/\{\{.*?\}\}/g) ?? [];
  const placeholder = used.find((each) => !parameters.some(({ name }) => each === `{{${name}}}`));
  return placeholder && text.unknown({ placeholder });
}

export function Wordings({ routine }: { routine: Routine }): JSX.Element {
  const [refused, setRefused] = useState<{ typed: string; problem: string }>();
  function commit(typed: string): unknown {
    const wordings = typed.split('\n').flatMap((line) => line.trim() || []);
    const problem = problemOf(wordings, routine);
    setRefused(problem ? { typed, problem } : undefined);
    return problem ?? edit(routine, () => ({ wordings }));
  }
  return (
    <Field
      label={text.wordings()}
      hint={text.wordingsHint({ example: `{{${routine.parameters[0]?.name ?? 'name'}}}` })}
      error={refused?.problem}
      rows={2}
      value={refused?.typed ?? routine.wordings?.join('\n') ?? ''}
      onCommit={commit}
    />
  );
}
