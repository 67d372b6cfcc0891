import { z } from 'zod';
import { MAX_INSTRUCTION, type ReceiverStatus } from '../integrations/annotation';
import { endpoint } from './endpoint';
import { PICK_CHOICES, type PickResult, pickSchema } from '../integrations/picker';

export const ANNOTATIONS_DIALOG = 'annotations';

export const setLending = endpoint()('lending.set', z.object({ on: z.boolean() }));
export const shareTab = endpoint()('lending.share', z.object({ tabId: z.int(), shared: z.boolean() }));

export const startPicking = endpoint()('annotations.point', z.object({ windowId: z.int().optional() }));
export const stopPicking = endpoint()('annotations.stop', z.object({}));
export const receiverStatus = endpoint<ReceiverStatus>()('annotations.status', z.object({}));
/** Sends the whole list, and replies with a sentence that says where it went. */
export const submitAnnotations = endpoint<string>()('annotations.submit', z.object({}));

const ticket = z.uuid();

export const pickerPicked = endpoint()('picker.picked', pickSchema.extend({ ticket }), 'worker-from-page');
export const pickerCancelled = endpoint()('picker.cancelled', z.object({ ticket }), 'worker-from-page');
export const pickerFinished = endpoint<PickResult>()(
  'picker.finished',
  z.object({ ticket, choice: z.enum(PICK_CHOICES), instruction: z.string().trim().max(MAX_INSTRUCTION) }),
  'worker-from-page',
);
