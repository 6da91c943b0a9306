import * as L from "leaflet";
import { textElement } from "./text";

interface Point {
  at: L.LatLngTuple;
  name?: string;
  url?: string;
  isClosed?: boolean;
  count?: number;
  bounds?: [L.LatLngTuple, L.LatLngTuple];
}

const closestZoom = 16;
// With this few points, each is labelled.
const fewPoints = 3;

/** Draws the points that an element holds as JSON. */
export function drawMap(element: HTMLElement): void {
  const points: Point[] = JSON.parse(element.querySelector("script")?.textContent ?? "[]");
  const { tiles, attribution, more } = element.dataset;
  const map = L.map(element, { preferCanvas: true, scrollWheelZoom: false, attributionControl: false, maxZoom: 18, zoomSnap: 0.5 });
  L.control.scale().addTo(map);
  if (tiles) {
    L.tileLayer(tiles).addTo(map);
    if (attribution) L.control.attribution({ prefix: textElement("span", attribution).outerHTML }).addTo(map);
  }

  const layer = L.layerGroup().addTo(map);
  const show = (shown: Point[]) => {
    layer.clearLayers();
    const largest = Math.max(...shown.map((point) => point.count ?? 1));
    for (const point of shown) {
      layer.addLayer(point.bounds ? cluster(map, point, point.bounds, largest) : place(point, shown.length <= fewPoints, largest > 1 ? 3.5 : 6));
    }
  };
  map.fitBounds(L.latLngBounds(points.map((point) => point.at)), { padding: [30, 30], maxZoom: closestZoom - 1, animate: false });
  show(points);
  if (more && points.some((point) => point.bounds)) refineOnMove(map, more, show);
}

function dot(point: Point, radius: number): L.CircleMarker {
  return L.circleMarker(point.at, { radius, color: "#fff", weight: 1, fillColor: point.isClosed ? "#6f777b" : "#1d70b8", fillOpacity: 0.9 });
}

function place(point: Point, isLabelled: boolean, radius: number): L.Layer {
  const name = (point.name ?? "") + (point.isClosed ? " (not open)" : "");
  return dot(point, isLabelled ? 9 : radius)
    .bindTooltip(textElement("span", name), { permanent: isLabelled, direction: "top", offset: [0, -8] })
    .bindPopup(Object.assign(textElement("a", name), { href: point.url }));
}

function cluster(map: L.Map, point: Point, bounds: L.LatLngBoundsLiteral, largest: number): L.Layer {
  const count = point.count ?? 1;
  return dot(point, 3.5 + 10 * Math.sqrt(count / largest))
    .bindTooltip(`${count.toLocaleString("en-GB")} establishments`)
    .on("click", () => map.fitBounds(bounds, { padding: [30, 30], maxZoom: closestZoom }));
}

/** Asks for the points in view after each move, so that clusters break up. */
function refineOnMove(map: L.Map, source: string, show: (points: Point[]) => void): void {
  let pending: AbortController | undefined;
  map.on("moveend", () => {
    pending?.abort();
    pending = new AbortController();
    const url = new URL(source, location.href);
    url.searchParams.set("within", map.getBounds().pad(0.2).toBBoxString());
    fetch(url, { signal: pending.signal })
      .then((response) => response.json())
      .then(show)
      .catch(() => {}); // The points already drawn stay.
  });
}
