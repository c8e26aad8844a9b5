/** The one that the system does not ask for, or null to follow the system again. */
export function nextTheme(present: string | null): string | null {
  const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  return present === other ? null : other;
}

/** Where the docs look for it. */
export function rememberTheme(theme: string | null): void {
  try {
    localStorage.setItem('tsd-theme', theme === 'light' || theme === 'dark' ? theme : 'os');
  } catch {
    // Storage can be forbidden, and the docs then follow the system.
  }
}
