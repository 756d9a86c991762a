// Importing this as a namespace builds the object here. Built in the runtime, it would keep every
// helper in every user's bundle.
export * from "../runtime/support.js";
