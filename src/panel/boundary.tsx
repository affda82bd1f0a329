'use client'

import { Component, type ReactNode } from 'react'

interface ErrorBoundaryState {
  error?: Error
  /** The children that threw. New children clear the error. */
  children?: ReactNode
}

/** Shows why a part of the panel could not be drawn, so that an error does not unmount the app. */
export class ErrorBoundary extends Component<{ children: ReactNode }, ErrorBoundaryState> {
  override state: ErrorBoundaryState = {}

  static getDerivedStateFromError(error: Error): ErrorBoundaryState {
    return { error }
  }

  static getDerivedStateFromProps(
    { children }: ErrorBoundaryState,
    state: ErrorBoundaryState,
  ): ErrorBoundaryState | null {
    return children === state.children ? null : { children, error: undefined }
  }

  override render(): ReactNode {
    const { error } = this.state
    return error ? <p role="alert">{error.message}</p> : this.props.children
  }
}
