// What Chromium's developer tools say of a page: its processor time and its memory.

/** @import { Page } from 'playwright-core' */

/** @param {Page} page Returns a function that reads its metrics, by their names. */
async function metricsOf(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}

/** @param {Page} page Returns a function that gives the main thread's processor time for some work, in milliseconds. */
export async function stopwatchOf(page) {
  const read = await metricsOf(page);
  return async (/** @type {() => Promise<unknown>} */ work) => {
    const before = await read();
    await work();
    return 1000 * ((await read()).ThreadTime - before.ThreadTime);
  };
}

/** @param {Page} page Returns its metrics once its garbage has been collected. */
export async function memoryOf(page) {
  const devTools = await page.context().newCDPSession(page);
  // What one collection frees can let the audio thread release more.
  for (let pass = 0; pass < 3; pass++) {
    await devTools.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(200);
  }
  return (await metricsOf(page))();
}
