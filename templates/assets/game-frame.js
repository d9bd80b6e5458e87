// Fits the game's own page into each frame that `play()` has put in this one.

/** @param {Element} figure */
function fit(figure) {
  const frame = /** @type {HTMLIFrameElement} */ (figure.querySelector("iframe"));
  const veil = /** @type {HTMLButtonElement} */ (figure.querySelector("button"));
  const styles = /** @type {HTMLLinkElement} */ (figure.querySelector("link"));

  /** @param {boolean} fitted */
  const show = (fitted) => frame.toggleAttribute("data-fitting", !fitted);

  // The game goes to a new page for some puzzles and modes, and each must be dressed again.
  const dress = () => {
    const page = frame.contentDocument;
    if (!page) return void show(true);
    if (page.URL === "about:blank" || page.readyState === "loading" || page.querySelector("[data-framed]")) return;
    page.documentElement.toggleAttribute("data-framed");
    const link = Object.assign(page.createElement("link"), { rel: "stylesheet", href: styles.href });
    link.onload = link.onerror = () => show(true);
    page.head.append(link);
    frame.contentWindow?.addEventListener("pagehide", (event) => show(event.persisted));
  };
  show(false);
  frame.addEventListener("load", dress);
  dress();

  // A finger on the field aims. Until it is asked for, and once it is left, it must scroll instead.
  veil.addEventListener("click", () => {
    veil.hidden = true;
    frame.scrollIntoView({ block: "nearest" });
    frame.focus();
  });
  new IntersectionObserver((seen) => seen.some((it) => !it.isIntersecting) && (veil.hidden = false)).observe(frame);
  veil.hidden = false;
}

document.querySelectorAll(".game-frame").forEach(fit);
