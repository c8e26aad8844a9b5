// Drives a <leadshot-figure>, given as a Playwright locator.

/** Steps the figure, and returns the details of the events that came of it, by type. */
export const play = (figure, steps) =>
  figure.evaluate(async (element, count) => {
    await element.ready;
    const events = { shot: [], result: [], volley: [] };
    const listeners = new AbortController();
    for (const [type, details] of Object.entries(events)) {
      document.addEventListener(
        `leadshot-${type}`,
        ({ detail }) => details.push(detail),
        listeners,
      );
    }
    element.step(count);
    listeners.abort();
    return events;
  }, steps);

/** A null removes the attribute. */
export const configure = (figure, attributes) =>
  figure.evaluate((element, changes) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);

export const attributesOf = (figure) =>
  figure.evaluate((element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );

export const handle = (figure, label) =>
  figure.getByRole('button', { name: new RegExp(`^${label}: drag`) });

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The colour of the canvas near its top left corner, which is sky. */
export const skyOf = (figure) =>
  figure
    .locator('canvas')
    .evaluate((canvas) => [...canvas.getContext('2d').getImageData(2, 0, 1, 1).data]);

/** The text of each tag in the picture. */
export const tagsOf = (figure) =>
  figure.evaluate(async (element) => {
    const context = element.shadowRoot.querySelector('canvas').getContext('2d');
    const tags = [];
    context.fillText = (text) => tags.push(text);
    element.step(0);
    while (tags.length === 0) await new Promise(requestAnimationFrame);
    delete context.fillText;
    return tags;
  });

/** A page of someone else's, with the figure's script tag. */
export const hostPage = (body, script = 'leadshot-figure.js') => `<!doctype html>
<html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">
<link rel="icon" href="icon.svg"><script src="${script}"></script><main><h1>Host</h1>${body}</main>`;

export const PHONE = { viewport: { width: 375, height: 600 }, hasTouch: true, isMobile: true };

/** A real touch, which the browser may turn into a scroll. */
export async function swipe(page, { x, y }, by) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (let i = 1; i <= 6; i++)
    await touch('touchMove', { x: x + (by.x * i) / 6, y: y + (by.y * i) / 6 });
  // A rest before the end, lest the page fly on.
  await page.waitForTimeout(150);
  await touch('touchEnd');
}

/** A drag with a mouse. */
export async function drag(page, from, by) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 3 });
  await page.mouse.up();
}

export const captionOf = (figure) => figure.locator('.caption').textContent();
