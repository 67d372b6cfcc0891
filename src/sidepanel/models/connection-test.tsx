import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { type ConnectionReport, testProvider } from '../../core/endpoints/models';
import type { ProviderConfig } from '../../core/settings/providers';
import { catalogue, currentLanguage } from '../../core/text';
import { Notice, TaskButton, useTask } from '../ui';

const text = catalogue('models.test', {
  test: 'Test connection',
  works: 'It works: the model answered in {seconds} s.',
  window: 'Its window is {tokens} tokens.',
  vision: 'It reads images.',
  noSchema: 'The server cannot hold a reply to a schema, so Deckhand describes the format and checks each reply.',
});

function summary({ ms, window, vision, takesSchema }: ConnectionReport): string {
  const sentences = [
    text.works({ seconds: (ms / 1000).toLocaleString(currentLanguage(), { maximumFractionDigits: 1 }) }),
    window && text.window({ tokens: window.toLocaleString(currentLanguage()) }),
    vision && text.vision(),
    !takesSchema && text.noSchema(),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function ConnectionTest({ config }: { config: ProviderConfig }): JSX.Element {
  const task = useTask<ConnectionReport>();
  return (
    <>
      <TaskButton task={task} work={() => call(testProvider, config)}>
        {text.test()}
      </TaskButton>
      {task.result && <Notice tone="success">{summary(task.result)}</Notice>}
    </>
  );
}
