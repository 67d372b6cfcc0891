import { z } from 'zod';
import { isWebAddress } from '../../lib/address';
import { DEFAULT_RECEIVER } from '../integrations/annotation';
import { catalogue } from '../../lib/text';

const text = catalogue('bridgeSettings', { notAnAddress: 'Give an address that starts with http:// or https://.' });

export const bridgeSettings = {
  codingAgents: z
    .object({
      /** Where annotations go, and where a lent browser waits for agents. */
      endpoint: z
        .string()
        .trim()
        .max(2000)
        .refine(isWebAddress, { error: () => text.notAnAddress() })
        .default(`http://${DEFAULT_RECEIVER.host}:${DEFAULT_RECEIVER.port}`),
      /** The pairing code. */
      token: z.string().trim().max(200).default(''),
    })
    .prefault({}),
};
