import { useEffect, useState } from "preact/hooks";

/** What `load` gives, once it has; and a function that loads it again. */
export function useLoaded<Value>(load: () => Promise<Value>): [Value | undefined, () => void] {
  const [value, setValue] = useState<Value>();
  const reload = () => void load().then(setValue);
  useEffect(() => {
    reload();
    // Another tab may have changed it meanwhile.
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  return [value, reload];
}
