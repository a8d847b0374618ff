#!/usr/bin/env node
// The program `ten-steps-bake`, on the engine and the canvas that `ten-steps/pictures` sets up.
import "./pictures.js";
import { run } from "../bake/command.js";

void run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
