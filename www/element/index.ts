import { TenStepsElement } from "./element.js";

if (!customElements.get("ten-steps")) customElements.define("ten-steps", TenStepsElement);
