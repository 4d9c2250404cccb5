/** Direct access to the page's IndexedDB object store of games. */

/** Returns all records, most recently played first. */
export const readStoredGames = (page) =>
  page.evaluate(async () => {
    const waitForResult = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await waitForResult(indexedDB.open("memori"));
    const records = await waitForResult(
      database.transaction("games").objectStore("games").getAll(),
    );
    database.close();
    return records.sort((a, b) => b.order - a.order);
  });

export const writeStoredGames = (page, records) =>
  page.evaluate(async (newRecords) => {
    const openRequest = indexedDB.open("memori");
    await new Promise((resolve) => (openRequest.onsuccess = resolve));
    const transaction = openRequest.result.transaction("games", "readwrite");
    for (const record of newRecords) transaction.objectStore("games").put(record);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    openRequest.result.close();
  }, records);

/** Returns each stored game's latest program. `tally` and `setup` are keys of the save format. */
export const readStoredSources = async (page) =>
  (await readStoredGames(page)).map((record) => record.tally.source ?? record.setup.source);
