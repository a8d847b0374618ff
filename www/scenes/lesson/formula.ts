/** TeX between dollar signs with no space just inside them. A price such as $5 or $6 is none, and nor is `\$`. */
export const FORMULA = /(?<!\\)\$\$?([^\s$](?:[^$]{0,500}[^\s$\\])?)\$\$?(?!\d)/;
