// Working offline, updating, and installing to the home screen.

import { registerSW } from "virtual:pwa-register";
import { notify } from "./notices";
import { Watched } from "./watched";
import { say } from "./words";

/** Asks to install the app, where the browser offers that to the page. */
export const installer = new Watched<{ prompt: () => void } | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  installer.value = event as Event & { prompt: () => void };
});
addEventListener("appinstalled", () => {
  installer.value = undefined;
});

const LOOK_EVERY_MILLISECONDS = 60 * 60 * 1000;

/** A new version waits until the person asks for it, or has closed every tab. */
export function watchForUpdates(): void {
  const reload = () => location.reload();
  const offer = () => {
    // The library's own reload leaves out a tab that has been open since the first visit.
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    const remedy = { label: say("update"), run: () => void update() };
    notify({ text: say("update_ready"), remedy, isLasting: true });
  };
  const update = registerSW({
    onNeedRefresh: offer,
    onNeedReload: () => undefined,
    onRegisteredSW(_url, registration) {
      // A browser looks only when a page is loaded, and an installed app stays open for weeks.
      const look = () => {
        if (document.hidden) return;
        if (registration?.waiting) offer();
        else registration?.update().catch(() => undefined);
      };
      setInterval(look, LOOK_EVERY_MILLISECONDS);
      document.addEventListener("visibilitychange", look);
    },
  });
  // An installed app is granted this without a question, and its games are then never evicted.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist?.();
}
