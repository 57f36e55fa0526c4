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

/** A new version waits until the person asks for it, or has closed every tab. */
export function watchForUpdates(): void {
  const update = registerSW({
    onNeedRefresh() {
      const remedy = { label: say("update"), run: () => void update() };
      notify({ text: say("update_ready"), remedy, isLasting: true });
    },
  });
  // An installed app is granted this without a question, and its games are then never evicted.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist?.();
}
