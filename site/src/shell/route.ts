import { useLayoutEffect, useState } from "preact/hooks";

/** An address such as `#/tutor?lesson=cells`. It is in the fragment, which works from a file and reaches no host. */
export interface Route {
  path: string;
  query: URLSearchParams;
}

export type PageProps = Pick<Route, "query">;

function currentRoute(): Route {
  const [, path = "", query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { path, query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  // At once: a plain effect waits for a paint, and would miss a link that is followed before then.
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
