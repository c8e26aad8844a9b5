/**
 * Gives `owner` state that `owner[key]()` reaches also through a Proxy, as Vue's `reactive` makes
 * them. A #private member would throw there, and a plain field would be wrapped in a Proxy too.
 */
export function hide(owner: object, key: symbol, state: unknown): void {
  Object.defineProperty(owner, key, { value: () => state, configurable: true });
}
