export const launchOptions = {
  executablePath: process.env.TEN_STEPS_BROWSER,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

export const BEST_PLAYS = [
  "0,0 4,1 2,2 2,2 2,2 2,2 2,2 2,3 2,3 2,3",
  "0,0 0,4 1,3 2,2 2,2 3,2 3,3 4,1 4,4 1,1",
];
