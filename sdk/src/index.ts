export * from "./addresses.js";
export * from "./generated/index.js";
export * from "./layouts.js";
