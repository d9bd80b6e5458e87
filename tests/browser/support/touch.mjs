// Real touch events, which the browser may take for scrolling as it would on a phone.

/** Fingers on a page. Each call gives all that are down, as `{ x, y, id }`; `lift` gives those that go. */
export async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  const send = (type) => async (...touchPoints) => {
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const [down, move, lift] = ["touchStart", "touchMove", "touchEnd"].map(send);
  /** One finger goes down, and then this far in a few moves. */
  async function drag({ x, y }, dx, dy) {
    await down({ x, y });
    for (const share of [0.25, 0.5, 0.75, 1]) await move({ x: x + share * dx, y: y + share * dy });
  }
  return { down, move, lift, drag };
}
