export type * from "./expressions.js";
export type * from "./members.js";
export type * from "./statements.js";
