import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import icon from "../icon.svg?raw";
import { useInstallation } from "../offline/installation.ts";
import { Icon } from "../parts/icon.tsx";
import { Problem } from "../parts/notice.tsx";
import { Footer } from "./footer.tsx";
import { type Page, pages, unlistedPages } from "./pages.ts";
import { useRoute } from "./route.ts";

export function App(): JSX.Element {
  const { path, query } = useRoute();
  const page = [...pages, ...unlistedPages].find((each) => each.path === path) ?? pages[0];
  const { stored, update } = useInstallation();
  const main = useRef<HTMLElement>(null);
  const firstQuery = useRef(query);

  useLayoutEffect(() => {
    document.title = `${page.name} · gistmark`;
    if (query === firstQuery.current) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page, query]);

  return (
    <>
      <header class="masthead">
        <button type="button" class="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <Masthead current={page} />
        <div role="status">
          {update && (
            <p class="update row">
              A new version is ready.
              <button type="button" class="primary" onClick={update}>
                Reload
              </button>
            </p>
          )}
        </div>
      </header>
      <main ref={main} class="column" tabIndex={-1} aria-label={page.name}>
        <Guarded key={page.path}>
          <page.View query={query} />
        </Guarded>
      </main>
      <Footer stored={stored} />
    </>
  );
}

/** Keeps a page's fault from leaving it frozen without a word. */
function Guarded({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  return error ? <Problem>{`This page has failed (${error.message}). Reload it to carry on.`}</Problem> : children;
}

function Masthead({ current }: { current: Page }): JSX.Element {
  return (
    <div class="column">
      <a class="brand" href="#/">
        <img src={`data:image/svg+xml,${encodeURIComponent(icon)}`} alt="" width={28} height={28} />
        gistmark
      </a>
      <nav aria-label="Pages">
        {pages.map((page) => (
          <a key={page.path} href={`#/${page.path}`} aria-current={page === current ? "page" : undefined}>
            {page.name}
          </a>
        ))}
      </nav>
      <p class="promise quiet">
        <Icon name="lock" /> Answers stay on this device
      </p>
    </div>
  );
}
