import { handle } from '../../core/endpoint';
import { readPdf } from '../../core/endpoints/knowledge';

export default [handle(readPdf, async ({ url }) => (await import('../pdf/read')).readPdfAt(url))];
