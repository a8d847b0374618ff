// What every tag needs before it can show a scene. Each scene, and each part of the engine, is fetched from here.
import type { Drivers } from "../element/driver.js";
import { driveFigure } from "../element/figure.js";
import "./sources.js";

export const drivers: Drivers = { "ten-steps": driveFigure };
