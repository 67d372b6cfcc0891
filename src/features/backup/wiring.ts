import { handle } from '../../core/endpoints/endpoint';
import { importBackup } from '../../core/endpoints/backup';
import type { Feature } from '../../core/app/feature';
import { mergeBackup } from '../../store/backup/import';

export default function backup(): Feature {
  return { handlers: [handle(importBackup, ({ text }) => mergeBackup(text))] };
}
