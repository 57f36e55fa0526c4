import { useLayoutEffect, useState } from "preact/hooks";

/** A value of the whole app, which components can follow. */
export class Watched<Value> {
  #value: Value;
  readonly #listeners = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** Returns the function that ends the watch. */
  watch(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, show] = useState(watched.value);
  useLayoutEffect(() => {
    show(watched.value);
    return watched.watch(show);
  }, [watched]);
  return watched.value;
}
