import type { JSX } from 'preact';
import files from 'virtual:encoder-files';
import { saveSettings, settings } from '../state';
import { Notice, Section, Toggle } from '../ui';
import { OtherLanguages } from './other-languages';
import { text } from './text';

export const order = 15;

export default function Matching(): JSX.Element {
  return (
    <Section title={text.title()}>
      {files ? (
        <Toggle
          label={text.byMeaning()}
          hint={text.byMeaningHint()}
          checked={settings.value.matchByMeaning}
          onChange={(matchByMeaning) => saveSettings({ matchByMeaning })}
        />
      ) : (
        <Notice>{text.notInBuild()}</Notice>
      )}
      {files && settings.value.matchByMeaning && (
        <Toggle
          label={text.quickReading()}
          hint={text.quickReadingHint()}
          checked={settings.value.quickReading}
          onChange={(quickReading) => saveSettings({ quickReading })}
        />
      )}
      {settings.value.matchByMeaning && <OtherLanguages />}
    </Section>
  );
}
