import { PANELS, type PanelName } from '../description/description.ts'
import { PANEL_TABLE, type Place } from '../panels/index.ts'

/** A place for one side panel at a time. */
export interface Slot {
  tabs: PanelName[]
  front: PanelName
}

export function panelsAt(place: Place, listed: readonly PanelName[]): PanelName[] {
  return PANELS.filter((name) => listed.includes(name) && PANEL_TABLE[name][0] === place)
}

/** Deals the side panels out to `count` slots. In each, the one listed first is in front. */
export function slotsOf(listed: readonly PanelName[], count: number): Slot[] {
  const side = panelsAt('side', listed)
  return side.slice(0, count).map((first, slot) => {
    const tabs = side.filter((_, at) => at % count === slot)
    return { tabs, front: listed.find((name) => tabs.includes(name)) ?? first }
  })
}

/** The list with `name` swapped to the front of its slot. */
export function broughtForward(
  listed: readonly PanelName[],
  { front }: Slot,
  name: PanelName,
): PanelName[] {
  return listed.map((other) => (other === front ? name : other === name ? front : other))
}
