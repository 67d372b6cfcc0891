import { z } from 'zod';
import { bridgeSettings } from './bridge';
import { generalSettings } from './general';
import { integrationSettings } from './integrations';
import { knowledgeSettings } from './knowledge';
import { pageSettings } from './page';
import { policySettings } from './policy';
import { providerSettings } from './providers';

/** Every field has a default, so `{}` is a whole set of settings. */
export const settingsSchema = z.object({
  ...generalSettings,
  ...providerSettings,
  ...policySettings,
  ...pageSettings,
  ...knowledgeSettings,
  ...integrationSettings,
  ...bridgeSettings,
});

export type Settings = z.infer<typeof settingsSchema>;
