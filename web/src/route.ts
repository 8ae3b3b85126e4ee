import { useSyncExternalStore } from "react";

export interface Route {
  page: string;
  run?: string; // A saved run's id. Nothing of a case ever goes into the address.
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

export function useRoute(): Route {
  const [, page = "", run] = useSyncExternalStore(subscribe, () => location.hash).split("/");
  return { page, run };
}
