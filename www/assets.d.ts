/** Bundled as base64. */
declare module "*.lzma" {
  const base64: string;
  export default base64;
}

declare module "*.woff2" {
  const base64: string;
  export default base64;
}

/** Bundled and minified, as text. */
declare module "*.css" {
  const styles: string;
  export default styles;
}

/** A worker's entry, bundled on its own, as text. */
declare module "*?script" {
  const script: string;
  export default script;
}

/** A module's glue as a function that needs nothing around it. */
declare module "*?glue" {
  export default function glue<Api>(): Api;
}
