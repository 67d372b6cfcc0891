import { z } from 'zod';
import { appearanceSettings } from './appearance';
import { bridgeSettings } from './bridge';
import { generalSettings } from './general';
import { integrationSettings } from './integrations';
import { knowledgeSettings } from './knowledge';
import { pageSettings } from './page';
import { plannerSettings } from './planner';
import { policySettings } from './policy';
import { providerSettings } from './providers';

/** Every field has a default, so `{}` is a whole set of settings. */
export const settingsSchema = z.object({
  ...generalSettings,
  ...appearanceSettings,
  ...plannerSettings,
  ...providerSettings,
  ...policySettings,
  ...pageSettings,
  ...knowledgeSettings,
  ...integrationSettings,
  ...bridgeSettings,
});

export type Settings = z.infer<typeof settingsSchema>;

export type SettingsChange = Partial<Settings> | ((current: Settings) => Partial<Settings>);

export interface SettingsStore {
  read(): Promise<Settings>;
  update(change: SettingsChange): Promise<Settings>;
}
