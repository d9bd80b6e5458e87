// Reads and plays a round of Devastation in a room.

/** The live ranking, from the top. */
export function ranking(page) {
  return page.$$eval("[data-ranking] li", (rows) =>
    rows
      .map((row) => ({
        place: Number(row.style.getPropertyValue("--place")),
        name: row.querySelector("[data-who]").textContent,
        colour: row.dataset.colour,
        points: Number(row.querySelector("[data-points]").textContent),
      }))
      .sort((a, b) => a.place - b.place),
  );
}

/** The scores on the lobby's card, from the top. */
export async function results(page) {
  return (await page.locator("[data-players] [data-row-score]").allTextContents()).map(Number);
}

/** Runs in the page. Places and radii are in the arena's units, along the page's axes. */
export function installEyes() {
  const measure = (element) => {
    const [a, b, c, d, x, y] = element.style.transform.slice(7, -1).split(",").map(Number);
    return { x, y, radius: element.style.getPropertyValue("--radius") * Math.sqrt(a * d - b * c), ...element.dataset };
  };
  window.see = (selector) => [...document.querySelectorAll(`[data-world] > ${selector}:not([data-falling])`)].map(measure);

  /** Holds the arrow keys that lead to the nearest meal. */
  window.forage = () => {
    const [me] = window.see("[data-hole]");
    const away = ({ x, y }) => Math.hypot(x - me.x, y - me.y);
    const [meal] = me ? window.see('[data-body]:not([data-body="deadly"])').sort((a, b) => away(a) - away(b)) : [];
    const [x, y] = meal ? [meal.x - me.x, meal.y - me.y] : [0, 0];
    for (const [key, far] of Object.entries({ ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y })) {
      document.body.dispatchEvent(new KeyboardEvent(far > 25 ? "keydown" : "keyup", { key, bubbles: true }));
    }
  };
}

export const hole = (page, selector = "[data-hole]") => page.evaluate((selector) => window.see(selector)[0], selector);
