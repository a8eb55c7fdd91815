// A service worker that only brings a table to the front when its notification is tapped.
addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { clients } = /** @type {any} */ (globalThis);
  const path = event.notification.tag;
  event.notification.close();

  /** @param {{url: string, focus: () => unknown}[]} tabs */
  const show = (tabs) =>
    tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? clients.openWindow(path);
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then(show));
});
