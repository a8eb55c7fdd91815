/** System notifications. Phones show them only through a service worker, so all browsers use one. */

import { hasServer } from "../transport/host.js";

const WORKER = new URL("notification-worker.js", import.meta.url);

export const canNotify = hasServer && "Notification" in window && "serviceWorker" in navigator;

/** Asks the browser, which may ask the person. */
export async function allowNotifications() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  return navigator.serviceWorker.register(WORKER).then(Boolean, () => false);
}

/**
 * Shows this page's notification, in place of its last.
 * @type {(title: string, body: string) => Promise<void>}
 */
export async function notify(title, body) {
  const icon = new URL("../../app-icons/icon-192.png", import.meta.url).href;
  await (await notifier())?.showNotification(title, { body, icon, tag: location.pathname });
}

export async function withdrawNotification() {
  const shown = await (await notifier())?.getNotifications({ tag: location.pathname });
  for (const notification of shown ?? []) notification.close();
}

async function notifier() {
  if (!canNotify || Notification.permission !== "granted") return undefined;
  const registration = await navigator.serviceWorker.getRegistration(WORKER);
  return registration?.active ? registration : undefined;
}
