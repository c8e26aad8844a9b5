/** Where the docs keep it. */
const KEY = 'tsd-theme';

/** The one that the system does not ask for, or null to follow the system again. */
export function nextTheme(present: string | null): string | null {
  const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  return present === other ? null : other;
}

export function rememberTheme(theme: string | null): void {
  try {
    localStorage.setItem(KEY, theme === 'light' || theme === 'dark' ? theme : 'os');
  } catch {
    // Storage can be forbidden, and the docs then follow the system.
  }
}

/** The theme that the reader last chose in the demo or the docs. */
export function rememberedTheme(): string {
  try {
    return localStorage.getItem(KEY) ?? 'os';
  } catch {
    return 'os';
  }
}
