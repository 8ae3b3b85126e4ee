import { useEffect, useRef, useState } from "react";
import { token, tokenNeeded } from "../api/http";

export function TokenDialog({ onEntered }: { onEntered: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState("");
  const [wasRefused, setWasRefused] = useState(false);
  useEffect(() => {
    const ask = () => {
      if (dialog.current?.open) return;
      setWasRefused(token.get() !== null);
      token.forget();
      dialog.current?.showModal();
    };
    window.addEventListener(tokenNeeded, ask);
    return () => window.removeEventListener(tokenNeeded, ask);
  }, []);
  return (
    <dialog ref={dialog} className="card" aria-label="Token">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          token.set(typed.trim());
          setTyped("");
          dialog.current?.close();
          onEntered();
        }}
      >
        <h2>This server needs a token</h2>
        <p className="hint">
          It is the value of NOSO_TOKEN where noso was started. This tab keeps it until it is closed.
        </p>
        {wasRefused && (
          <p className="notice danger" role="alert">
            The server refused that token.
          </p>
        )}
        <input
          type="password"
          autoComplete="current-password"
          aria-label="Token"
          required
          pattern="[ -~]+"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button className="primary">Continue</button>
      </form>
    </dialog>
  );
}
