import { useEffect, useId, useRef, type KeyboardEvent } from "react";
import { classes } from "../ui/format";
import { exportSvg } from "./exportSvg";
import { linkNames, nameOf, pathTo, root, type Graph, type Link, type Tone } from "./graph";
import { branchPath, layOut, linkPath, neighbour } from "./layout";
import { TreeNode } from "./TreeNode";

interface Props {
  graph: Graph;
  tones: Partial<Record<Tone, string>>; // What each means here
  selected?: string;
  onSelect?: (code: string) => void;
}

export function Tree({ graph, tones, selected, onSelect }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const id = useId().replace(/\W/g, "");
  const layout = layOut(graph);
  const { placed, width, height } = layout;
  const nodes = [...placed.values()];
  const lit = new Set(pathTo(selected, graph).map(({ code }) => code));
  const kinds = [...new Set(graph.links.map(({ kind }) => kind))];
  const focusable = selected !== undefined && placed.has(selected) ? selected : root;

  // On a narrow screen the codes matter more than the chapters.
  const focusX =
    placed.get(selected ?? "")?.x ?? Math.min(width, ...nodes.filter(({ isLeaf }) => isLeaf).map(({ x }) => x));
  useEffect(() => {
    const scroller = svg.current?.parentElement;
    scroller?.scrollTo({ left: (focusX / width) * scroller.scrollWidth - scroller.clientWidth / 4 });
  }, [focusX, width]);

  const move = (event: KeyboardEvent) => {
    const from = placed.get(focusable);
    const to = from && neighbour(from, event.key, layout);
    if (!to || !onSelect) return;
    event.preventDefault();
    onSelect(to.code);
    svg.current?.querySelectorAll<SVGElement>(".node")[nodes.indexOf(to)]?.focus();
  };
  const drawLink = ({ from, to, kind }: Link, index: number) => {
    const [source, target] = [placed.get(from), placed.get(to)];
    if (!source || !target) return null;
    const path = target.parent === from ? branchPath(source, target) : linkPath(source, target, index);
    return (
      <path
        key={index}
        className={classes("lateral", kind, (from === selected || to === selected) && "lit")}
        d={path}
        markerEnd={`url(#${id}${kind})`}
      >
        <title>{`${nameOf(from)}: ${linkNames[kind].toLowerCase()} ${to}`}</title>
      </path>
    );
  };
  return (
    <figure className="tree">
      <div className="scroller" tabIndex={onSelect ? undefined : 0}>
        <svg
          ref={svg}
          role="group"
          aria-label="Tree of codes"
          viewBox={`0 0 ${width} ${height}`}
          width={width}
          height={height}
          style={{ minWidth: width * 0.85, maxWidth: width }}
          onKeyDown={move}
        >
          <defs>
            {kinds.map((kind) => (
              <marker
                key={kind}
                id={id + kind}
                viewBox="0 0 8 8"
                refX="7"
                refY="4"
                markerWidth="6"
                markerHeight="6"
                markerUnits="userSpaceOnUse"
                orient="auto"
              >
                <path className={`arrow ${kind}`} d="M0,0L8,4L0,8z" />
              </marker>
            ))}
          </defs>
          <rect className="paper" width={width} height={height} />
          {nodes.map((node) => {
            const parent = placed.get(node.parent ?? "");
            if (!parent || graph.links.some(({ from, to }) => from === parent.code && to === node.code)) return null;
            return (
              <path
                key={node.code}
                className={classes("branch", lit.has(node.code) && "lit")}
                d={branchPath(parent, node)}
              />
            );
          })}
          {graph.links.map(drawLink)}
          {nodes.map((node) => (
            <TreeNode
              key={node.code}
              node={node}
              room={width - node.x}
              isSelected={node.code === selected}
              isFocusable={node.code === focusable}
              onSelect={onSelect}
            />
          ))}
        </svg>
      </div>
      <figcaption className="legend">
        {Object.entries(tones)
          .filter(([tone]) => nodes.some((node) => node.tone === tone))
          .map(([tone, meaning]) => (
            <span key={tone}>
              <i className={`swatch ${tone}`} />
              {meaning}
            </span>
          ))}
        {kinds.map((kind) => (
          <span key={kind}>
            <i className={`dash ${kind}`} />
            {linkNames[kind]}
          </span>
        ))}
        <button type="button" className="link" onClick={() => svg.current && exportSvg(svg.current, "codes.svg")}>
          Export SVG
        </button>
      </figcaption>
    </figure>
  );
}
