// A post has phrases too, which the site does without.
import type { Drivers } from "../element/driver.js";
import { phrases } from "../element/prose.js";
import { drivers as figure } from "./drivers.js";

export const drivers: Drivers = { ...figure, ...phrases };
