import { handle } from '../../core/endpoint';
import { importBackup } from '../../core/endpoints/backup';
import type { Feature } from '../../core/feature';
import { mergeBackup } from '../../store/backup/import';

export default function backup(): Feature {
  return { handlers: [handle(importBackup, ({ text }) => mergeBackup(text))] };
}
