export function leftOut(what: string): TypeError {
  return new TypeError(`leadshot/lite leaves out ${what}: import from 'leadshot'`);
}
