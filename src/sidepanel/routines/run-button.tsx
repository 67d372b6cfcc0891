import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Routine } from '../../core/routines/routine';
import { Button, IconButton } from '../ui';
import { run } from './commands';
import { text } from './text';
import { ValuesDialog } from './values-dialog';

/** Runs a routine in the open chat, after asking for its values if it takes any. */
export function RunButton({ routine, compact }: { routine: Routine; compact?: boolean }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { name, parameters } = routine;
  const begin = (): void => (parameters.length > 0 ? setAsking(true) : run(routine, {}));
  return (
    <>
      {compact ? (
        <IconButton icon={Play} label={text.runNamed({ name })} onClick={begin} />
      ) : (
        <Button variant="primary" icon={Play} onClick={begin}>
          {text.run()}
        </Button>
      )}
      {isAsking && (
        <ValuesDialog
          title={text.runTitle({ name })}
          parameters={parameters}
          submitLabel={text.run()}
          onSubmit={(values) => run(routine, values)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
