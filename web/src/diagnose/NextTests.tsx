import type { RecommendedTest } from "../api/types";
import { Card } from "../ui/Card";

function TestList({ tests }: { tests: RecommendedTest[] }) {
  return (
    <ul className="rows">
      {tests.map((test) => (
        <li key={test.test_name}>
          <div className="spread">
            <b>{test.name}</b>
            <span className="hint figure">{test.expected_information_gain.toFixed(2)} bits</span>
          </div>
          <p className="hint">{test.looks_for.slice(0, 3).join(", ")}</p>
        </li>
      ))}
    </ul>
  );
}

export function NextTests({ tests, bedside }: { tests: RecommendedTest[]; bedside: RecommendedTest[] }) {
  return (
    <Card title="Next tests" className="next-tests" aside={tests.length > 0 && "Expected information"}>
      {tests.length > 0 ? <TestList tests={tests} /> : <p className="hint">noso has no test to suggest.</p>}
      {bedside.length > 0 && (
        <>
          <h3>At the bedside</h3>
          <TestList tests={bedside} />
        </>
      )}
    </Card>
  );
}
