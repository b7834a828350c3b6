// Views use useLayoutEffect, and never useEffect, which would ask for a frame while the page is at rest.
import { useLayoutEffect, useState } from "preact/hooks";

/** Runs once the view is in the page. The signal is aborted when the view goes. */
export function useMount(act: (leaving: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    act(life.signal);
    return () => life.abort();
  }, []);
}

export function useTitle(title: string): void {
  useLayoutEffect(() => void (document.title = title), [title]);
}

/** Nothing until it has loaded. A page that was cut short says so itself. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useMount(
    () => void load().then((value) => setLoaded({ value }), console.error),
  );
  return loaded?.value;
}
