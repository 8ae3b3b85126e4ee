import { root, type Graph, type GraphNode } from "./graph";

export const box = { width: 70, height: 22 };
const step = { x: 98, y: 42 };
const margin = 6;
const titleRoom = 200;

export interface Placed extends GraphNode {
  x: number; // Of its left edge
  y: number; // Of its middle
  isLeaf: boolean;
}

export interface Layout {
  placed: Map<string, Placed>;
  width: number;
  height: number;
}

// Left to right, a row for each leaf, and each parent level with the middle of its children.
export function layOut(graph: Graph): Layout {
  const placed = new Map<string, Placed>();
  const nodes = [...graph.nodes.values()].sort((a, b) => (a.code < b.code ? -1 : 1));
  let rows = 0;
  const place = (node: GraphNode, depth: number): number => {
    const ys = nodes.filter((each) => each.parent === node.code).map((child) => place(child, depth + 1));
    const y = ys.length > 0 ? (Math.min(...ys) + Math.max(...ys)) / 2 : margin + step.y * (rows++ + 0.5);
    placed.set(node.code, { ...node, x: margin + depth * step.x, y, isLeaf: ys.length === 0 });
    return y;
  };
  const top = graph.nodes.get(root);
  if (top) place(top, 0);
  const right = Math.max(...[...placed.values()].map(({ x }) => x));
  return { placed, width: right + box.width + titleRoom, height: 2 * margin + rows * step.y };
}

export function branchPath(from: Placed, to: Placed): string {
  const start = from.x + box.width;
  const middle = (start + to.x) / 2;
  return `M${start},${from.y}C${middle},${from.y} ${middle},${to.y} ${to.x},${to.y}`;
}

// Along the gaps between rows and columns, so that it is not hidden by other boxes. Lanes keep links apart.
export function linkPath(from: Placed, to: Placed, index: number): string {
  const lane = (index % 4) - 1.5;
  const leaves = to.y > from.y ? 1 : -1;
  const enters = to.y === from.y ? -1 : -leaves;
  const gutter = Math.min(from.x, to.x) - (step.x - box.width) / 2 + 4.5 * lane;
  const [x1, x2] = [from.x + 14, to.x + box.width / 2 + 9 * lane];
  const [y1, y2] = [from.y + (leaves * step.y) / 2 + 2 * lane, to.y + (enters * step.y) / 2 + 2 * lane];
  const across = Math.abs(to.y - from.y) <= step.y ? "" : `H${gutter}V${y2}`;
  return `M${x1},${from.y + (leaves * box.height) / 2}V${y1}${across}H${x2}V${to.y + (enters * box.height) / 2}`;
}

export function neighbour(node: Placed, key: string, { placed }: Layout): Placed | undefined {
  const all = [...placed.values()];
  const column = all.filter(({ x }) => x === node.x).sort((a, b) => a.y - b.y);
  if (key === "ArrowLeft") return all.find(({ code }) => code === node.parent);
  if (key === "ArrowRight") return all.find(({ parent }) => parent === node.code);
  if (key === "ArrowUp") return column[column.indexOf(node) - 1];
  return key === "ArrowDown" ? column[column.indexOf(node) + 1] : undefined;
}
