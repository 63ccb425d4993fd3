import { Component, type ReactNode } from 'react'
import type { Text } from '../text/text.ts'

/** Shows a line in place of children that failed to draw. React logs the cause. */
export class Boundary extends Component<{ text: Text; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError() {
    return { failed: true }
  }

  override render() {
    if (!this.state.failed) return this.props.children
    return (
      <p role="alert" className="tack tack-error tack-crash">
        {this.props.text.of('crashed')}
      </p>
    )
  }
}
