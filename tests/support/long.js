// The long tests repeat a check on more cases, or take it to a limit. They run under LONG_TESTS=1.
export const RUNS_LONG = process.env.LONG_TESTS === "1";

export const LONG = { tag: "@long" };
export const longUnless = (isSample) => (isSample ? {} : LONG);
