/** Bundled as base64. */
declare module "*.gz" {
  const base64: string;
  export default base64;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

/** A fingerprint of ten-steps-extras.js, set by the build. */
declare const EXTRAS_VERSION: string;
