import { OWN_SCRIPT } from "../parts/own-script.js";
import type { ShareRequest } from "./request.js";

interface Script {
  /** What there is to download here, and where. */
  file?: string;
  address: string;
  /** Where a post will find it. It starts at the root, since a post's own address may be of any depth. */
  source: string;
}

export function scriptFor({ site }: Pick<ShareRequest, "site">): Script {
  const isOffline = document.getElementById("embed-script") !== null;
  if (site && !isOffline)
    return {
      file: "ten-steps.zip",
      address: new URL("ten-steps.zip", site).href,
      source: "/ten-steps/load.js",
    };
  if (isOffline || OWN_SCRIPT.endsWith("/ten-steps.js"))
    return { file: "ten-steps.js", address: OWN_SCRIPT || "#", source: "/ten-steps.js" };
  return { address: "", source: OWN_SCRIPT.endsWith("/load.js") ? OWN_SCRIPT : "/ten-steps/load.js" };
}
