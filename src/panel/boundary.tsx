'use client'

import { Component, type ReactNode } from 'react'

interface BoundaryState {
  error?: Error
  /** What failed. Anything else is tried afresh. */
  children?: ReactNode
}

/** Shows why a part of the panel could not be drawn, and leaves the rest of the app standing. */
export class Boundary extends Component<{ children: ReactNode }, BoundaryState> {
  override state: BoundaryState = {}

  static getDerivedStateFromError(error: Error): BoundaryState {
    return { error }
  }

  static getDerivedStateFromProps({ children }: BoundaryState, state: BoundaryState): BoundaryState | null {
    return children === state.children ? null : { children, error: undefined }
  }

  override render(): ReactNode {
    const { error } = this.state
    return error ? <p role="alert">{error.message}</p> : this.props.children
  }
}
