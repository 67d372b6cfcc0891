import { signal } from '@preact/signals';
import { type Lending, LENDING_KEY, NOT_LENT } from '../../core/integrations/lending';

export const lending = signal(NOT_LENT);

async function read(): Promise<void> {
  const stored = await chrome.storage.session.get<Record<string, Lending | undefined>>(LENDING_KEY);
  lending.value = stored[LENDING_KEY] ?? NOT_LENT;
}

chrome.storage.session.onChanged.addListener((changes) => void (LENDING_KEY in changes && read()));
void read();
