import type { Supplier } from '../../../core/app/feature';
import { answerFromTable, tableCommand } from '../table-questions/answer';
import { extract } from './extract';

export default function extraction(): Supplier<'extractor'> {
  return { services: { extractor: { extract, answer: answerFromTable } }, command: tableCommand };
}
