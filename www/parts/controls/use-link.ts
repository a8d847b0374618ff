import { useLayoutEffect, useState } from "preact/hooks";
import type { Description } from "../storage/description.js";
import { packFields, writeLink } from "../storage/link.js";

/** The address of a scene on a site. Undefined for the moment that a long one takes to compress. */
export function useLink(description: Description, site: string): string | undefined {
  const key = JSON.stringify(description);
  const [made, setMade] = useState<{ key: string; fragment: string }>();
  const [packing] = useState(() => new Map<string, Promise<unknown> | undefined>());
  if (!packing.has(key)) {
    packing.clear();
    packing.set(key, packFields(description));
  }
  const waiting = packing.get(key);
  useLayoutEffect(() => {
    void waiting?.then(() => packing.has(key) && setMade({ key, fragment: writeLink(description) }));
  }, [key]);
  const fragment = waiting ? made?.key === key && made.fragment : writeLink(description);
  return fragment ? new URL(fragment, site).href : undefined;
}
