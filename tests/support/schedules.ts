/** Makes a schedule's time come, and resolves with that run once it has ended. */
export async function runSchedule(deckhand, id) {
  const turns = async () => (await deckhand.stored('runs')).filter(({ chatId }) => chatId === `schedule-${id}`);
  const before = new Set((await turns()).map((run) => run.id));
  for (;;) {
    const run = (await turns()).find((each) => !before.has(each.id));
    if (run) return deckhand.settled(run.id);
    // A schedule whose last run is still clearing up lets its time pass, so this may take a second try.
    await deckhand.panel.evaluate(
      async (row) => {
        const db = await new Promise(
          (resolve) => (indexedDB.open('deckhand').onsuccess = ({ target }) => resolve(target.result)),
        );
        await new Promise(
          (resolve) => (db.transaction('schedules', 'readwrite').objectStore('schedules').put(row).onsuccess = resolve),
        );
        db.close();
      },
      { ...(await deckhand.stored('schedules', id)), settledUntil: Date.now() - 2 * 86_400_000 },
    );
    await deckhand.call('schedules.check');
    for (let look = 0; look < 100 && (await turns()).length === before.size; look++)
      await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Where the browser put the newest file that the extension has written to Downloads. */
export const lastDownloadPath = ({ panel }) =>
  panel.evaluate(async () => (await chrome.downloads.search({ orderBy: ['-startTime'], limit: 1 }))[0].filename);
