// The part of lodash that Chevrotain uses, in the ways that it uses it, over the language's own
// methods. A collection is an array, an object or nothing.
export const { isArray } = Array;
export const { assign } = Object;
export const noop = () => {};
export const identity = (value) => value;
export const isUndefined = (value) => value === undefined;
export const isString = (value) => typeof value === "string";
export const isFunction = (value) => typeof value === "function";
export const isRegExp = (value) => value instanceof RegExp;
export const isObject = (value) => Object(value) === value;
export const upperFirst = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const has = (object, key) => isObject(object) && Object.hasOwn(object, key);
export const keys = (object) => Object.keys(object ?? {});
export const values = (object) => Object.values(object ?? {});
export const clone = (value) => (isArray(value) ? value.slice() : { ...value });
export const defaults = (object, fallbacks) => ({
  ...fallbacks,
  ...pickBy(object, (value) => value !== undefined),
});

export function pickBy(object, test) {
  const picked = {};
  for (const key in object) if (test(object[key])) picked[key] = object[key];
  return picked;
}

const items = (collection) => (isArray(collection) ? collection : values(collection));

export const isEmpty = (collection) => items(collection).length === 0;
export const first = (list) => list?.[0];
export const last = (list) => list?.at(-1);
export const drop = (list, count = 1) => list.slice(count);
export const dropRight = (list, count = 1) => list.slice(0, Math.max(0, list.length - count));
export const compact = (list) => list.filter(Boolean);
export const flatten = (list) => [].concat(...list);
export const uniq = (list) => [...new Set(list)];
export const difference = (list, others) => list.filter((item) => !others.includes(item));
export const indexOf = (list, item) => list.indexOf(item);
export const includes = (collection, item) => items(collection).includes(item);
export const every = (collection, test) => items(collection).every(test);
export const some = (collection, test) => items(collection).some(test);
export const find = (collection, test) => items(collection).find(test);
export const filter = (collection, test) => items(collection).filter(test);
export const reject = (collection, test) => filter(collection, (item) => !test(item));
export const flatMap = (collection, change) => flatten(map(collection, change));

export function map(collection, change) {
  if (isArray(collection)) return collection.map(change);
  return keys(collection).map((key) => change(collection[key], key));
}

/** A visit that gives `false` is the last. */
export function forEach(collection, visit) {
  if (isArray(collection)) collection.every((item, index) => visit(item, index) !== false);
  else keys(collection).every((key) => visit(collection[key], key) !== false);
}

export function reduce(collection, add, start) {
  if (isArray(collection)) return collection.reduce(add, start);
  return keys(collection).reduce((total, key) => add(total, collection[key], key), start);
}

export function groupBy(collection, keyOf) {
  const groups = {};
  for (const item of items(collection)) (groups[keyOf(item)] ??= []).push(item);
  return groups;
}
