import { useEffect, type ReactNode } from "react";
import { api } from "./api/api";
import { useLoaded } from "./api/useTask";
import { CodePage } from "./code/CodePage";
import { LookupPage } from "./code/LookupPage";
import { DiagnosePage } from "./diagnose/DiagnosePage";
import { Header, pages, type PageName } from "./Header";
import { HistoryPage } from "./history/HistoryPage";
import { SavedRun } from "./history/SavedRun";
import { useRoute } from "./route";
import { ModelContext, useModelChoice } from "./settings/model";
import { SettingsPage } from "./settings/SettingsPage";
import { TokenDialog } from "./settings/TokenDialog";
import { Boundary } from "./ui/Boundary";
import { Status } from "./ui/Status";
import { WorkupPage } from "./workup/WorkupPage";

export function App() {
  const route = useRoute();
  const [current, title] = pages.find(([name]) => name === route.page) ?? pages[0];
  const server = useLoaded(api.settings);
  const model = useModelChoice(server.value);
  useEffect(() => {
    document.title = `${title} · noso`;
    window.scrollTo(0, 0);
  }, [title]);

  // The working pages stay mounted, so that a look at another loses no text and stops no run.
  const views: Record<PageName, ReactNode> = {
    diagnose: <DiagnosePage />,
    code: <CodePage saved={current === "code" && server.value ? route.run : undefined} />,
    icd: <LookupPage />,
    workup: <WorkupPage />,
    history: current === "history" && server.value && (route.run ? <SavedRun id={route.run} /> : <HistoryPage />),
    settings: current === "settings" && <SettingsPage server={server.value} />,
  };
  return (
    <ModelContext value={model}>
      <Header current={current} />
      <main>
        {server.status === "failed" && <Status task={server} doing="Connecting" />}
        {pages.map(([name]) => (
          <div key={name} className="stack" hidden={name !== current}>
            <Boundary>{views[name]}</Boundary>
          </div>
        ))}
      </main>
      <footer>{server.value?.notice ?? "noso is not a medical device."}</footer>
      <TokenDialog onEntered={() => server.start(api.settings)} />
    </ModelContext>
  );
}
