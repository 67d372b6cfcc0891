import { z } from 'zod';
import { annotatedElementSchema, MAX_INSTRUCTION, type StoredAnnotation } from '../../core/integrations/annotation';
import { type FieldsOf, id, time } from './part';

export const annotationSchema = z.object({
  id,
  createdAt: time,
  instruction: z.string().max(MAX_INSTRUCTION),
  page: z.object({ url: z.string(), title: z.string() }),
  element: annotatedElementSchema,
  // The panel would fetch any other address.
  thumbnail: z.string().startsWith('data:image/').optional(),
  tabUrl: z.string().optional(),
} satisfies FieldsOf<StoredAnnotation>);
