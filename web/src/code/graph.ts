import type { CodeTree, CodingBatch } from "../api/types";

export const root = "ROOT";

// `first` and `second` are for what only one of two compared lists has.
export type Tone = "path" | "final" | "aside" | "first" | "second";

export interface GraphNode {
  code: string;
  title: string;
  parent?: string;
  tone: Tone;
  isEnd?: boolean; // A code of the answer, and not merely on the way to one
}

export const linkNames = {
  codeFirst: "Code first",
  codeAlso: "Code also",
  useAdditionalCode: "Use additional code",
  excludes: "Excludes",
};

export interface Link {
  from: string;
  to: string;
  kind: keyof typeof linkNames;
}

// A node that only a link has reached hangs from the link's source.
export interface Graph {
  nodes: Map<string, GraphNode>;
  links: Link[];
}

const rooted = (): Graph => ({
  nodes: new Map([[root, { code: root, title: "All chapters", tone: "path" }]]),
  links: [],
});

export const nameOf = (code: string): string => (code === root ? "ICD-10" : code.replace(/^Chapter_0?/, "Ch. "));

// "N18|codeFirst" as "N18 (code first)".
export function stepName(batchId: string): string {
  const [code = "", kind = ""] = batchId.split("|");
  return kind in linkNames ? `${nameOf(code)} (${linkNames[kind as Link["kind"]].toLowerCase()})` : nameOf(code);
}

export function pathTo(code: string | undefined, graph: Graph): GraphNode[] {
  const node = code === undefined ? undefined : graph.nodes.get(code);
  return node ? [...pathTo(node.parent, graph), node] : [];
}

function addBatch(graph: Graph, batch: CodingBatch, before: CodingBatch | undefined): void {
  const { node_id: from, kind } = batch;
  if (batch.selected.length === 0) return;
  // A code inherits the notes of its headings, which a link may have jumped over.
  if (!graph.nodes.has(from))
    graph.nodes.set(from, { code: from, title: "", parent: before?.node_id ?? root, tone: "path" });
  const isLink = kind === "codeFirst" || kind === "codeAlso" || kind === "useAdditionalCode";
  for (const code of batch.selected) {
    const known = graph.nodes.get(code);
    const title = batch.candidates.find((candidate) => candidate.code === code)?.title ?? "Not a code";
    if (isLink) graph.links.push({ from, to: code, kind });
    const makesCycle = pathTo(from, graph).some((node) => node.code === code);
    if (!known || (!isLink && !makesCycle)) graph.nodes.set(code, { code, title, parent: from, tone: "path" });
  }
}

export function graphOfBatches(
  batches: Record<string, CodingBatch>,
  assigned: string[] = [],
  reached: string[] = [],
): Graph {
  const graph = rooted();
  for (const batch of Object.values(batches)) addBatch(graph, batch, batches[batch.parent_id]);
  for (const node of graph.nodes.values()) {
    node.isEnd = assigned.includes(node.code);
    if (node.isEnd) node.tone = "final";
    else if (reached.includes(node.code)) node.tone = "aside";
  }
  return graph;
}

const linkKinds: Partial<Record<CodeTree["links"][number]["kind"], Link["kind"]>> = {
  code_first: "codeFirst",
  code_also: "codeAlso",
  use_additional_code: "useAdditionalCode",
  excludes1: "excludes",
};

export function graphOfTree(tree: CodeTree): Graph {
  const graph = rooted();
  for (const { code, title, parent, given } of tree.nodes) {
    graph.nodes.set(code, { code, title, parent: parent || root, tone: given ? "final" : "path", isEnd: given });
  }
  for (const { from, to, kind: note } of tree.links) {
    const kind = linkKinds[note];
    if (kind) graph.links.push({ from, to, kind });
  }
  return graph;
}

// The tree of two lists of codes, coloured where their paths part.
export function graphOfBoth(tree: CodeTree, first: string[], second: string[]): Graph {
  const graph = { ...graphOfTree(tree), links: [] };
  const [inFirst, inSecond] = [first, second].map((codes) => new Set(codes.flatMap((code) => pathTo(code, graph))));
  for (const node of graph.nodes.values()) {
    const [a, b] = node.isEnd
      ? [first.includes(node.code), second.includes(node.code)]
      : [inFirst?.has(node), inSecond?.has(node)];
    if (a !== b && node.code !== root) node.tone = a ? "first" : "second";
  }
  return graph;
}
