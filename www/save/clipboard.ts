/** Copies `text` or, where that is refused, selects it in `box` for copying by hand. */
export async function copy(
  text: string,
  box: HTMLTextAreaElement | null | undefined,
): Promise<'copied' | 'copyByHand'> {
  try {
    await navigator.clipboard.writeText(text)
    return 'copied'
  } catch {
    // On plain http there is no clipboard at all.
    box?.focus()
    box?.select()
    return 'copyByHand'
  }
}
