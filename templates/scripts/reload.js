// Added to pages by `accretion-site serve`: reloads the page when the site has been rebuilt.

const version = new URL(import.meta.url).search.slice(1);

/** @type {EventSource | undefined} */
let events;

// A browser has only six connections to a server, so hidden tabs give theirs up.
function listenWhileVisible() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(new URL("events", import.meta.url));
  events.onmessage = ({ data }) => data === version || location.reload();
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
