import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";

/** In characters. A denser code is hard to scan from across a room. */
export const longestForCode = 2000;

/** Black on white in either theme, as scanners expect. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "L", border: 4 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [text]);
  return (
    <div class="stack tight">
      <div ref={picture} class="qr-code">
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link" shape-rendering="crispEdges">
          <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
          <path d={path} fill="#000" />
        </svg>
      </div>
      {document.fullscreenEnabled && (
        <button type="button" onClick={() => picture.current?.requestFullscreen()}>
          Show on the board
        </button>
      )}
    </div>
  );
}
