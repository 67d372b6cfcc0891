import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { type ConnectionReport, testProvider } from '../../core/endpoints/models';
import type { ProviderConfig } from '../../core/settings/providers';
import { catalogue, currentLanguage } from '../../lib/text';
import { Notice, TaskButton, useTask } from '../ui';
import { describeProfile } from './profile-text';

const text = catalogue('models.test', {
  test: 'Test connection',
  works: 'It works: the model answered in {seconds} s.',
  noSchema: 'The server cannot hold a reply to a schema, so Deckhand describes the format and checks each reply.',
});

function summary({ ms, takesSchema, ...profile }: ConnectionReport): string {
  const sentences = [
    text.works({ seconds: (ms / 1000).toLocaleString(currentLanguage(), { maximumFractionDigits: 1 }) }),
    describeProfile(profile),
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
