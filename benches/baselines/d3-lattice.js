// The best other way to draw the lattice: d3 in two SVG layers, edges below and nodes above.
import { select, selectAll } from "d3";

const WIDTH = 1280, HEIGHT = 720, MARGIN = 30;
const PALETTE = ["#e4572e", "#17a05d", "#f0b400", "#9b30d0"];

/** Lays the lattice out, which is not timed, and returns the two timed actions. */
window.prepare = (n) => {
  const layers = Array.from({ length: n + 1 }, () => []);
  const nodes = [], edges = [];
  for (let id = 0; id < 2 ** n; id++) {
    nodes.push({ id });
    layers[id.toString(2).replaceAll("0", "").length].push(nodes[id]);
    for (let b = 0; b < n; b++) if (!(id >> b & 1)) edges.push([id, id | 1 << b]);
  }
  const span = WIDTH - 2 * MARGIN;
  layers.forEach((layer, rank) => layer.forEach((node, i) => {
    node.x = MARGIN + span * (i + 0.5) / layer.length;
    node.y = HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * rank / n;
  }));
  const radius = Math.max(1.5, Math.min(10, 0.4 * span / layers[n >> 1].length));
  const layer = () => select("body").append("svg").attr("style", `position:absolute;left:0;top:0;width:${WIDTH}px;height:${HEIGHT}px`);
  let circles, steps = 0;
  window.draw = () => {
    layer().append("g").attr("stroke", "#c4c9d0").selectAll("line").data(edges).join("line")
      .attr("x1", (e) => nodes[e[0]].x).attr("y1", (e) => nodes[e[0]].y)
      .attr("x2", (e) => nodes[e[1]].x).attr("y2", (e) => nodes[e[1]].y);
    circles = layer().style("will-change", "transform").append("g").attr("fill", "#3b6ea5").selectAll("circle").data(nodes).join("circle")
      .attr("cx", (v) => v.x).attr("cy", (v) => v.y).attr("r", radius).nodes();
  };
  window.step = () => {
    const centre = Math.imul(++steps, 0x9e3779b1) >>> 32 - n;
    const ids = [centre, ...Array.from({ length: n }, (_, b) => centre ^ 1 << b)];
    selectAll(ids.map((id) => circles[id])).attr("fill", PALETTE[steps % PALETTE.length]);
  };
};
