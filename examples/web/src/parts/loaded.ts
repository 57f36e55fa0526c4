import { useEffect, useState } from "preact/hooks";

/** What `load` gives, once it has; and a function that loads it again. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
): [Value | undefined, () => Promise<void>] {
  const [value, setValue] = useState<Value>();
  const reload = () => load().then(setValue);
  useEffect(() => {
    void reload();
    // Another tab may have changed it meanwhile.
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  return [value, reload];
}
