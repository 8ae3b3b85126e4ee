const painted = [
  "fill",
  "opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "text-decoration",
  "paint-order",
];

// The file has no style sheet, so each element takes its present look as attributes.
export function exportSvg(svg: SVGSVGElement, name: string): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.removeAttribute("style");
  copy.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(originals[index] ?? svg);
    for (const property of painted) {
      element.setAttribute(
        property,
        style.getPropertyValue(property === "text-decoration" ? "text-decoration-line" : property),
      );
    }
    element.removeAttribute("class");
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
