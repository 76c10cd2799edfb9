// Tells React's JSX about the tag. Where React is not installed this declares nothing, so it must
// use none of React's own names.
import type { Description } from './description/description.ts'
import type { NQueensElement, NQueensEventMap } from './element/n-queens.ts'

/** A prop takes what its property takes, or the text of its attribute. */
type Prop<Value> = Value extends string
  ? Value
  : Value extends number
    ? Value | `${number}`
    : Value extends boolean
      ? Value | ''
      : Value | string

/** The props of `<n-queens>` in JSX. React 19 adds a listener for each of `onstep` and its like. */
export type NQueensProps = {
  [Key in Exclude<keyof Description, 'speed'>]?: Prop<Description[Key]> | undefined
} & {
  [Type in keyof NQueensEventMap as `on${Type}`]?: (event: NQueensEventMap[Type]) => void
} & {
  speed?: Prop<number> | 'max' | undefined
  ref?: { current: NQueensElement | null } | ((element: NQueensElement | null) => void) | null
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // With what every element takes, such as `key` and `style`.
      'n-queens': NQueensProps & Omit<this['div' & keyof this], 'ref'>
    }
  }
}
