/** Playwright has no session for a worker, so its commands go through the browser's. */
export async function workerSession(browser) {
  const { targetInfos } = await browser.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'service_worker');
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
  let nextId = 0;
  return (method) =>
    new Promise((resolve) => {
      const id = ++nextId;
      const listener = ({ message }) => {
        if (JSON.parse(message).id !== id) return;
        browser.off('Target.receivedMessageFromTarget', listener);
        resolve(JSON.parse(message).result);
      };
      browser.on('Target.receivedMessageFromTarget', listener);
      void browser.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    });
}

export async function heapMb(worker) {
  await worker('HeapProfiler.collectGarbage');
  return (await worker('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}
