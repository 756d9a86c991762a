export const MAX_BASES = 100;
export const MAX_RULE_CHAIN = 50;
export const MAX_ARGUMENT_PARTS = 1000;
export const MAX_DEPENDENCY_DEPTH = 250;
