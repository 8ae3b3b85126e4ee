const tokenKey = "noso.token";

export const token = {
  get: (): string | null => sessionStorage.getItem(tokenKey),
  set: (value: string): void => sessionStorage.setItem(tokenKey, value),
  forget: (): void => sessionStorage.removeItem(tokenKey),
};

// Dispatched on the window when the server answers 401.
export const tokenNeeded = "noso:token-needed";

export interface Exchange {
  method?: "GET" | "POST" | "DELETE";
  body?: unknown;
  accept?: string;
  signal?: AbortSignal;
}

async function failureOf(response: Response): Promise<Error> {
  const body = (await response.json().catch(() => ({}))) as { error?: string };
  return new Error(body.error ?? `the server answered ${response.status}`);
}

export async function send(path: string, { method, body, accept, signal }: Exchange): Promise<Response> {
  const headers = new Headers({ Accept: accept ?? "application/json" });
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const secret = token.get();
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  const request = { method: method ?? (body === undefined ? "GET" : "POST"), body: JSON.stringify(body) };
  const response = await fetch(path, { ...request, headers, signal }).catch(() => {
    throw new Error("the server cannot be reached. Is 'noso serve' still running?");
  });
  if (response.status === 401) window.dispatchEvent(new Event(tokenNeeded));
  if (!response.ok) throw await failureOf(response);
  return response;
}

export async function json<Result>(path: string, exchange: Exchange = {}): Promise<Result> {
  return (await (await send(path, exchange)).json()) as Result;
}
