// Vectors as [x, y, z]. The tests share no arithmetic with the package.
const { atan2, sqrt } = Math;

export const toList = (v) => (v.x === undefined ? [v[0], v[1], v[2] ?? 0] : [v.x, v.y, v.z ?? 0]);
export const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const sub = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a, s) => [a[0] * s, a[1] * s, a[2] * s];
export const addScaled = (a, b, s) => [a[0] + b[0] * s, a[1] + b[1] * s, a[2] + b[2] * s];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a) => sqrt(dot(a, a));
export const unit = (a) => scale(a, 1 / length(a));
export const distance = (a, b) => length(sub(toList(a), toList(b)));
export const angleBetween = (a, b) => atan2(length(cross(a, b)), dot(a, b));
/** The part of `a` at right angles to a unit `axis`. */
export const across = (a, axis) => addScaled(a, axis, -dot(a, axis));
export const degrees = (radians) => (radians * 180) / Math.PI;
export const radians = (angle) => (angle * Math.PI) / 180;
