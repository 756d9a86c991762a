export { check } from "./checker.js";
export { constantOf } from "./constants.js";
export { readConstant } from "./read-constant.js";
export { describeType, typeName } from "./types.js";
