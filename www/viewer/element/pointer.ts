/** Safari leaves the focus where it was when a button is clicked, so keys would miss the viewer. */
export function focusClicked({ target }: Event): void {
  const button = (target as Element).closest('button')
  const root = button?.getRootNode()
  if (root instanceof ShadowRoot && !root.activeElement) button?.focus({ preventScroll: true })
}

/** A deck would take a drag of a slider for a swipe, and turn the slide. */
export const keepDrag = {
  passive: true,
  handleEvent(event: Event): void {
    if ((event.target as Element).matches('input[type=range]')) event.stopPropagation()
  },
}
