// What apps add to the links that pass through them.

/** WeChat and Weibo use our `from` for where a link was shared, and ours is a number of clicks. */
export function isForeignFrom(name: string, value: string): boolean {
  return name === "from" && /^([a-z_]|[\da-z]{10})/i.test(value) && value !== "1000000000";
}

/** After a link's version any name may be an app's. Before it, only these are, and any other is a slip. */
export const ADDED_BY_APPS =
  /^(utm_|share|wx|is_?app|spm|_)|(clid|id|time|scene|source|version)$|^(ref|si|s|t)$/i;
