import { useEffect } from "preact/hooks";

/** A phone that lies beside a real table stays lit, where its browser allows that. */
export function useAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    // The browser lets it go whenever the page is hidden.
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
