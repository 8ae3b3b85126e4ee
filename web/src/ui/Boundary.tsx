import { Component, type ReactNode } from "react";

// Keeps a fault in one page from blanking the others, which may hold unsaved text.
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  render() {
    if (!this.state.error) return this.props.children;
    return (
      <p className="notice danger" role="alert">
        This page failed: {this.state.error.message}{" "}
        <button type="button" onClick={() => this.setState({ error: undefined })}>
          Start it again
        </button>
      </p>
    );
  }
}
