import { test } from "./host.js";
import { failOnErrors } from "./page.js";

/** A test that involves no layout. Its page is the built one, in jsdom, which is much quicker than a browser. */
export const stateTest = test.extend({
  context: async ({ locale, reducedMotion, timezoneId }, use, info) => {
    // Only here, since jsdom takes a second to load.
    const { Profile } = await import("./simulated/tab.js");
    const before = process.env.TZ ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
    process.env.TZ = timezoneId ?? before;
    const profile = new Profile({ locale, reducedMotion, outputPath: (name) => info.outputPath(name) });
    await use(profile);
    profile.close();
    process.env.TZ = before;
  },
  page: async ({ context }, use) => failOnErrors(await context.newPage(), use),
});
