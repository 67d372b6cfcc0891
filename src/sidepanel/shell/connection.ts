import { serve } from '../../browser/messaging';
import { handle } from '../../core/endpoints/endpoint';
import { PANEL_PORT, showProblem } from '../../core/endpoints/runs';
import { toast } from '../ui/toast';

const RETRY_MS = 500;

export function showWorkerProblems(): void {
  serve([handle(showProblem, ({ message }) => toast(message, { error: true, lasting: true }))]);
}

/** The port tells the worker that someone is watching. Connecting again wakes a stopped worker, which resumes its runs. */
export function stayConnected(): void {
  // An extension that was reloaded or removed has no id, and no worker to wake.
  if (!chrome.runtime.id) return;
  chrome.runtime.connect({ name: PANEL_PORT }).onDisconnect.addListener(() => {
    const neverConnected = chrome.runtime.lastError !== undefined;
    setTimeout(stayConnected, neverConnected ? RETRY_MS : 0);
  });
}
