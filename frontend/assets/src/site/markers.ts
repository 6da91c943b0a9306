import * as L from "leaflet";
import { textElement } from "./text";

/** One establishment, or a cluster of them within bounds. */
export interface Point {
  at: L.LatLngTuple;
  name?: string;
  url?: string;
  isClosed?: boolean;
  /** The key to its colour and shape, and the phase's own name. */
  stage?: string;
  phase?: string;
  number?: number;
  count?: number;
  bounds?: [L.LatLngTuple, L.LatLngTuple];
}

type Together = [Point, ...Point[]];

const closestZoom = 16;
// With this few positions, each is labelled.
const fewPositions = 3;

export function sharingPositions(points: Point[]): Together[] {
  const byPosition = new Map<string, Together>();
  for (const point of points) {
    const key = String(point.at);
    byPosition.set(key, [...(byPosition.get(key) ?? []), point] as Together);
  }
  return [...byPosition.values()];
}

const nameOf = (point: Point) => (point.number ? `${point.number}. ` : "") + point.name + (point.isClosed ? " (not open)" : "");
const namesOf = (points: Point[]) => points.map(nameOf).join("; ");

// The styles give each stage its colour, for the key and the list too.
const colourOf = (point: Point) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--app-stage-${point.isClosed ? "closed" : (point.stage ?? "cluster")}`);

function dot(point: Point, radius: number): L.CircleMarker {
  return L.circleMarker(point.at, { radius, color: "#fff", weight: 1, fillColor: colourOf(point), fillOpacity: 0.9 });
}

function links(points: Point[]): HTMLElement {
  const list = document.createElement("ul");
  for (const point of points) {
    const item = list.appendChild(document.createElement("li"));
    item.append(Object.assign(textElement("a", nameOf(point)), { href: point.url }));
    if (point.phase) item.append(textElement("span", point.phase, "app-note"));
  }
  return list;
}

export function dots(together: Together, positions: number, isSmall: boolean): L.Layer {
  const isLabelled = positions <= fewPositions;
  const shown = together.find((point) => !point.isClosed) ?? together[0];
  return dot(shown, (isLabelled ? 9 : isSmall ? 4 : 6) + (together.length > 1 ? 1.5 : 0))
    .bindTooltip(textElement("span", namesOf(together)), { permanent: isLabelled, direction: "top", offset: [0, -8] })
    .bindPopup(() => links(together), { maxHeight: 220 });
}

/** Where pins overlap, the one with the earliest place in the list is on top. */
export function numbered(together: Together, place: number): L.Layer {
  const pins = document.createElement("span");
  for (const { number, stage, isClosed } of together.filter((point) => point.number)) {
    pins.append(textElement("span", String(number), `app-pin app-pin--${isClosed ? "closed" : stage}`));
  }
  // The list beside the map is the way to these by keyboard.
  return L.marker(together[0].at, {
    icon: L.divIcon({ className: "app-map__pins", html: pins, iconSize: [24, 24] }),
    title: namesOf(together),
    keyboard: false,
    zIndexOffset: -100 * place,
    riseOnHover: true,
    riseOffset: 10_000,
  }).bindPopup(() => links(together), { maxHeight: 220 });
}

export function cluster(map: L.Map, point: Point, bounds: L.LatLngBoundsLiteral, largest: number): L.Layer {
  const count = point.count ?? 1;
  return dot(point, 3.5 + 10 * Math.sqrt(count / largest))
    .bindTooltip(`${count.toLocaleString("en-GB")} establishments`)
    .on("click", () => map.fitBounds(bounds, { padding: [30, 30], maxZoom: closestZoom }));
}
