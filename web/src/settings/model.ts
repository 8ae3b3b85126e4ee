import { createContext, useContext, useState } from "react";
import type { ModelRequest, ServerSettings } from "../api/types";

export interface ModelChoice {
  provider: ServerSettings["default_provider"] | "default";
  model: string;
  temperature: string;
}

export interface Model {
  choice: ModelChoice;
  choose: (choice: ModelChoice) => void;
  systemPrompt: string;
  setSystemPrompt: (prompt: string) => void;
  request: ModelRequest;
  isOn: boolean;
  name: string;
}

const choiceKey = "noso.model";
const promptKey = "noso.prompt";
const unchosen: ModelChoice = { provider: "default", model: "", temperature: "" };

function savedChoice(): ModelChoice {
  try {
    return { ...unchosen, ...(JSON.parse(localStorage.getItem(choiceKey) ?? "{}") as Partial<ModelChoice>) };
  } catch {
    return unchosen;
  }
}

export function useModelChoice(server: ServerSettings | undefined): Model {
  const [saved, setSaved] = useState(savedChoice);
  // A prompt is free text, so it lasts only as long as the tab.
  const [systemPrompt, setPrompt] = useState(() => sessionStorage.getItem(promptKey) ?? "");
  const offers = server?.models ?? [];
  // The server may have been started again without the provider that was chosen.
  const choice = ["default", "none", ...offers.map((offer) => offer.provider)].includes(saved.provider)
    ? saved
    : unchosen;
  const provider = choice.provider === "default" ? server?.default_provider : choice.provider;
  const offer = offers.find((each) => each.provider === provider);

  // Where the page says "No model" it asks for none, since the server may have one for a single role.
  const request: ModelRequest = offer && choice.provider === "default" ? {} : { provider: offer?.provider ?? "none" };
  if (offer && choice.model.trim()) request.model = choice.model.trim();
  if (offer && choice.temperature) request.temperature = Number(choice.temperature);
  return {
    choice,
    choose(next) {
      localStorage.setItem(choiceKey, JSON.stringify(next));
      setSaved(next);
    },
    systemPrompt,
    setSystemPrompt(prompt) {
      sessionStorage.setItem(promptKey, prompt);
      setPrompt(prompt);
    },
    request,
    isOn: offer !== undefined,
    name: offer ? [offer.provider, request.model ?? offer.model].filter(Boolean).join(": ") : "No model",
  };
}

export const ModelContext = createContext<Model | null>(null);

export function useModel(): Model {
  const model = useContext(ModelContext);
  if (!model) throw new Error("there is no ModelContext");
  return model;
}
