import { classes } from "../ui/format";
import { nameOf, root } from "./graph";
import { box, type Placed } from "./layout";

interface Props {
  node: Placed;
  room: number; // From its left edge to that of the drawing's right
  isSelected: boolean;
  isFocusable: boolean;
  onSelect?: (code: string) => void;
}

// SVG does not wrap text, so a title is broken into at most two lines by a usual width of letter.
function linesOf(title: string, width: number): string[] {
  const length = Math.floor(width / 6);
  if (title.length <= length) return [title];
  const cut = title.lastIndexOf(" ", length) > 0 ? title.lastIndexOf(" ", length) : length;
  const rest = title.slice(cut).trim();
  return [title.slice(0, cut), rest.length > length ? `${rest.slice(0, length - 1)}…` : rest];
}

export function TreeNode({ node, room, isSelected, isFocusable, onSelect }: Props) {
  const name = nameOf(node.code);
  const lines = node.isLeaf && node.code !== root ? linesOf(node.title, room - box.width - 12) : [];
  const control = onSelect && {
    role: "button",
    tabIndex: isFocusable ? 0 : -1,
    "aria-pressed": isSelected,
    onClick: () => onSelect(node.code),
    onKeyDown: ({ key }: { key: string }) => key === "Enter" && onSelect(node.code),
  };
  return (
    <g
      className={classes("node", node.tone, node.isEnd && "end")}
      transform={`translate(${node.x} ${node.y})`}
      aria-label={name}
      {...control}
    >
      <title>{`${name}: ${node.title}`}</title>
      <rect y={-box.height / 2} width={box.width} height={box.height} rx="6" />
      <text className="name" x={box.width / 2} y="4">
        {name}
      </text>
      {lines.map((line, index) => (
        <text key={index} className="title" x={box.width + 8} y={4 + 13 * (index - (lines.length - 1) / 2)}>
          {line}
        </text>
      ))}
    </g>
  );
}
