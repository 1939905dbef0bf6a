import { h, render } from "preact";
import { act } from "preact/test-utils";

/** Runs a hook in a component that draws nothing, and so needs no page. `current` is its latest result. */
export function mount(hook) {
  const mounted = { current: undefined, act: (change) => act(() => change(mounted.current)) };
  function Holder() {
    mounted.current = hook();
    return null;
  }
  globalThis.document ??= {}; // Preact asks whether it is drawing into the document itself
  render(h(Holder), { childNodes: [] });
  return mounted;
}
