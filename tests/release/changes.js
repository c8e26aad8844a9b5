export const CORRECTIONS = [];
