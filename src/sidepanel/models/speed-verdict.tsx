import type { JSX } from 'preact';
import { type SpeedReport, USABLE_TOKENS_PER_SECOND } from '../../core/models/embedded';
import { currentLanguage } from '../../lib/text';
import { Notice } from '../ui/notice';
import { text } from './text';

const HALF_FLOATS_FLAG = '--enable-dawn-features=vulkan_enable_f16_on_nvidia';

export const isUsable = (report: SpeedReport): boolean => report.tokensPerSecond >= USABLE_TOKENS_PER_SECOND;

export function SpeedVerdict({ report }: { report: SpeedReport }): JSX.Element {
  const facts = {
    speed: report.tokensPerSecond.toLocaleString(currentLanguage(), { maximumSignificantDigits: 2 }),
    chip: report.onGpu ? text.gpu() : text.cpu(),
    needed: USABLE_TOKENS_PER_SECOND,
  };
  if (isUsable(report)) return <Notice tone="success">{text.fastEnough(facts)}</Notice>;
  const { obstacle } = report;
  return (
    <>
      {obstacle && (
        <Notice tone="warning">
          {text[obstacle]()}
          {obstacle === 'halfFloatsWithheld' && (
            <code class="mt-1 block text-xs break-all select-all">{HALF_FLOATS_FLAG}</code>
          )}
        </Notice>
      )}
      <Notice tone="warning">{text.tooSlow(facts)}</Notice>
    </>
  );
}
