import { CircleDot } from 'lucide-preact';
import type { JSX } from 'preact';
import { RECORDING_STATUS } from '../../core/routines/recording';
import { readMeta } from '../../store/meta';
import { view } from '../state/view';
import { IconButton } from '../ui/button';
import { useLiveQuery } from '../ui/hooks';
import { text } from './chat-text';

/** A recording is never out of sight while the panel is open. */
export default function RecordingLight(): JSX.Element | null {
  if (!useLiveQuery(() => readMeta(RECORDING_STATUS))) return null;
  return (
    <IconButton variant="danger" icon={CircleDot} label={text.recording()} onClick={() => (view.value = 'routines')} />
  );
}
