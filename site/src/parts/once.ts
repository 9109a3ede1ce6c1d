// The second click of a double click lands on whatever the first has put there: the next answer, or the next row's bin.

/** In milliseconds and CSS pixels. Some touch screens do not count taps, so time and place must tell. */
const [doubleTapTime, doubleTapReach] = [400, 16];

let earlier: MouseEvent | undefined;
let latest: MouseEvent | undefined;
addEventListener(
  "click",
  (click) => {
    [earlier, latest] = [latest, click];
  },
  { capture: true },
);

/** A click made by keyboard has no `detail`. */
function isSecond(click: MouseEvent): boolean {
  if (click.detail !== 1 || !earlier?.detail) return click.detail > 1;
  const distance = Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY);
  return click.timeStamp - earlier.timeStamp < doubleTapTime && distance < doubleTapReach;
}

/** A click handler for which a double click or tap is one act. */
export function once(act: (click: MouseEvent) => void): (click: MouseEvent) => void {
  return (click) => {
    if (!isSecond(click)) act(click);
  };
}
