// A busy machine may spend seconds between two lines of a test. These keep the page from moving on meanwhile.

/** In pages opened from here on, a timer of this many milliseconds or more never fires. */
export const dropTimersFrom = (page, milliseconds) =>
  page.addInitScript((limit) => {
    const schedule = window.setTimeout;
    window.setTimeout = (task, wait, ...given) => (wait >= limit ? 0 : schedule(task, wait, ...given));
  }, milliseconds);

/** A lesson fetches its later steps after two seconds. */
export const withoutFetchingAhead = (page) => dropTimersFrom(page, 2000);

/** Until the page is left, its frames come with no time between them, so what plays waits to be skipped. */
export const holdPlayback = (page) =>
  page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(() => callback(0));
  });
