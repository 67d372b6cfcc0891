import type { JSX } from 'preact';
import { type SpeedReport, USABLE_TOKENS_PER_SECOND } from '../../core/embedded';
import { currentLanguage } from '../../core/text';
import { Notice } from '../ui/notice';
import { text } from './text';

export const isUsable = (report: SpeedReport): boolean => report.tokensPerSecond >= USABLE_TOKENS_PER_SECOND;

export function SpeedVerdict({ report }: { report: SpeedReport }): JSX.Element {
  const facts = {
    speed: report.tokensPerSecond.toLocaleString(currentLanguage(), { maximumSignificantDigits: 2 }),
    chip: report.onGpu ? text.gpu() : text.cpu(),
    needed: USABLE_TOKENS_PER_SECOND,
  };
  if (isUsable(report)) return <Notice tone="success">{text.fastEnough(facts)}</Notice>;
  return <Notice tone="warning">{text.tooSlow(facts)}</Notice>;
}
