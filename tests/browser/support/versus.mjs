// Playing versus in a test.

/**
 * Runs in the page, before its own script. Gives it `takeTurn(style)`, which drops by a click if it
 * may. A "tidy" player sorts the bodies by size, and a "careless" one keeps each from its twins.
 */
export function learnToPlay() {
  const side = (selector) => [...document.querySelectorAll(`[data-side=near] ${selector}`)];
  const radius = (body) => body.offsetWidth / 2;

  function farFromTwins(held) {
    const pile = side("[data-body]").map((body) => {
      const { e: x, f: y } = new DOMMatrix(body.style.transform);
      return { x, y, reach: radius(body) + radius(held), isTwin: body.dataset.rank === held.dataset.rank };
    });
    const appeal = (x) => {
      const under = pile.filter((it) => Math.abs(it.x - x) < it.reach);
      const y = Math.min(1650, ...under.map((it) => it.y - Math.sqrt(it.reach ** 2 - (it.x - x) ** 2)));
      return Math.min(500, ...pile.filter((it) => it.isTwin).map((it) => Math.hypot(it.x - x, (it.y - y) / 2))) - y / 5;
    };
    return Array.from({ length: 11 }, (_, step) => 100 + 100 * step).reduce((best, x) => (appeal(x) > appeal(best) ? x : best));
  }

  window.takeTurn = (style) => {
    const [[held], [field]] = [side("[data-held]"), side("[data-field]")];
    if (!held?.closest("[data-stage=playing] [data-outcome=open]:not([data-reloading])")) return;
    const x = style === "tidy" ? 1320 - 220 * held.dataset.rank : farFromTwins(held);
    const { left, top, width } = field.getBoundingClientRect();
    const at = { clientX: left + (width * x) / 1200, clientY: top + width / 2, bubbles: true, pointerType: "mouse" };
    for (const type of ["pointerdown", "pointerup"]) field.dispatchEvent(new PointerEvent(type, at));
  };
}

/** Runs in the page. Twenty frames a second keep real time, and leave the processor to the others. */
export function spareFrames() {
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 50);
}

/** Plays in real time from now on. */
export const playOn = (page, style) => page.evaluate((style) => void setInterval(window.takeTurn, 50, style), style);

/** With held frames: plays until something matches `selector`. Resolves to whether anything did. */
export function playUntil(page, style, selector) {
  return page.evaluate(([style, selector]) => {
    while (!document.querySelector(selector) && !document.querySelector("[data-stage=result]")) {
      if (style) window.takeTurn(style);
      window.runFrames(1, 20);
    }
    return !!document.querySelector(selector);
  }, [style, selector]);
}

/** What a page shows of the "near" well or the "far" one. */
export function well(page, side) {
  return page.$eval(`[data-side=${side}]`, (side) => ({
    name: side.querySelector("[data-side-name]").textContent,
    score: Number(side.querySelector("[data-side-score]").dataset.number),
    outcome: side.dataset.outcome,
    queue: [...side.querySelectorAll("[data-held], [data-next] .planet")].map((it) => it.dataset.name).sort(),
    bodies: [...side.querySelectorAll("[data-body]")].map((body) => {
      const { e: x, f: y } = new DOMMatrix(body.style.transform);
      return { tier: Number(body.dataset.tier), x, y };
    }),
  }));
}
