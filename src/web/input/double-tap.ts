const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_DISTANCE_PX = 24;

const isDoubleTap = (firstClick: MouseEvent, secondClick: MouseEvent): boolean =>
  secondClick.timeStamp - firstClick.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(secondClick.x - firstClick.x, secondClick.y - firstClick.y) < DOUBLE_TAP_DISTANCE_PX;

/** Returns handlers that drop the second click of a double tap if the first removed its target. */
export function createDoubleTapFilter() {
  let isTouch = false;
  let previous: { readonly click: MouseEvent; readonly target: Node } | undefined;
  return {
    onPointerDown: ({ pointerType }: PointerEvent) => (isTouch = pointerType !== "mouse"),
    onClickCapture(click: MouseEvent): void {
      // `detail` is the click count for a mouse, and 0 for a key or a screen reader.
      const isSecondClick =
        previous &&
        (click.detail > 1 || (click.detail === 1 && isTouch && isDoubleTap(previous.click, click)));
      if (isSecondClick && !previous?.target.isConnected) click.stopPropagation();
      else previous = { click, target: click.target as Node };
    },
  };
}
