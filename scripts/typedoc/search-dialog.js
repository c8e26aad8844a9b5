// TypeDoc hands what is typed to Lunr as a query, in which `:`, `^` and `~` are operators that can
// throw. So it reads the words alone, while the box shows all that was typed. The number of a pasted
// option is left out too, since it would match any page with figures.
const box = document.getElementById('tsd-search-input');
const typed = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
if (box && typed) {
  Object.defineProperty(box, 'value', {
    ...typed,
    get: () =>
      `${typed.get?.call(box)}`
        .replace(/:\s*[-\d.]+/g, ' ')
        .replace(/[^\p{L}\p{N}_.-]+/gu, ' ')
        .trim(),
  });
}

// A result on the same page loads nothing, which would leave the dialog over it. TypeDoc closes
// the dialog on `cancel`, and then gives the page its scroll bar back.
document.getElementById('tsd-search-results')?.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a'))
    document.getElementById('tsd-search')?.dispatchEvent(new Event('cancel'));
});
