import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { applyTheme, savedTheme } from "./settings/theme";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/diagnose.css";
import "./styles/code.css";
import "./styles/workup.css";

applyTheme(savedTheme());
// A file that misses the drop zone would otherwise replace the page, and all that was typed.
for (const name of ["dragover", "drop"] as const) {
  window.addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

const root = document.getElementById("root");
if (root)
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
