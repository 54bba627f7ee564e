export * from "./addresses.js";
export * from "./events.js";
export * from "./generated/index.js";
export * from "./history.js";
export * from "./layouts.js";
export * from "./site.js";
export * from "./wording.js";
