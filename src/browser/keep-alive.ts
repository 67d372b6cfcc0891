const PULSE_MS = 20_000;

/** Chrome stops a worker after 30 s without an extension call, even in mid-fetch. */
export async function keepingAlive<T>(work: Promise<T>, isNeeded = (): boolean => true): Promise<T> {
  const pulse = setInterval(() => isNeeded() && void chrome.runtime.getPlatformInfo(), PULSE_MS);
  try {
    return await work;
  } finally {
    clearInterval(pulse);
  }
}
