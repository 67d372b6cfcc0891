import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import type { SpeedReport } from '../../core/models/embedded';
import { downloadModel, importModel, testSpeed } from '../../core/endpoints/embedded';
import { catalogue } from '../../lib/text';
import { Field, FileButton, Notice, Section, TaskButton, useTask } from '../ui';
import { SpeedVerdict } from './speed-verdict';
import { StoredModels } from './stored-models';
import { SuggestedModels } from './suggested-models';

export const order = 12;

const text = catalogue('models.embedded', {
  title: 'A model inside Deckhand',
  description: 'Private, with nothing to install, and offline once it is here. It needs a graphics card to be quick.',
  testSpeed: 'Test this machine’s speed',
  address: 'Address of a GGUF file',
  addressHint: 'From a model hub. One file, up to 2.1 GB.',
  download: 'Download from the address',
  import: 'Import model',
});

async function importFile(file: File): Promise<void> {
  const url = URL.createObjectURL(file);
  try {
    await call(importModel, { name: file.name, url });
  } finally {
    URL.revokeObjectURL(url);
  }
}

export default function EmbeddedSection(): JSX.Element {
  const [url, setUrl] = useState('');
  const speed = useTask<SpeedReport>();
  const download = useTask<void>();
  const importing = useTask<void>();
  return (
    <Section title={text.title()} description={text.description()}>
      <TaskButton task={speed} work={() => call(testSpeed, {})}>
        {text.testSpeed()}
      </TaskButton>
      {speed.result && <SpeedVerdict report={speed.result} />}
      <StoredModels />
      <SuggestedModels />
      <Field label={text.address()} hint={text.addressHint()} type="url" value={url} onInput={setUrl} />
      <TaskButton
        disabled={!url.trim()}
        task={download}
        work={() => call(downloadModel, { url }).then(() => setUrl(''))}
      >
        {text.download()}
      </TaskButton>
      <FileButton label={text.import()} accept=".gguf" onFile={(file) => importing.run(() => importFile(file))} />
      {importing.problem && <Notice tone="error">{importing.problem}</Notice>}
    </Section>
  );
}
