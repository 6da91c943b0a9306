import * as L from "leaflet";
import { drawCoast, nameTowns } from "./backdrop";
import { cluster, dots, numbered, sharingPositions, type Point } from "./markers";
import { textElement } from "./text";

interface Content {
  points: Point[];
  /** The points that a list beside the map has numbered. */
  listed?: Point[];
  origin?: { at: L.LatLngTuple; name: string; miles: number };
}

const metresInMile = 1609.344;
// Without tiles, a closer view would often hold no town to tell where it is.
const [closestWithTiles, closestWithout] = [15, 12];

/** Draws what an element holds as JSON. */
export function drawMap(element: HTMLElement): void {
  const { points, listed = [], origin }: Content = JSON.parse(element.querySelector("script")?.textContent ?? "");
  const { tiles, attribution, more, coast = "" } = element.dataset;
  const map = L.map(element, { preferCanvas: true, scrollWheelZoom: false, attributionControl: false, minZoom: 5, maxZoom: 18, zoomSnap: 0.25 });
  const extent = origin ? L.latLng(origin.at).toBounds(2 * origin.miles * metresInMile) : L.latLngBounds(points.map((point) => point.at));
  map.fitBounds(extent, { padding: origin ? [8, 8] : [30, 30], maxZoom: tiles || origin ? closestWithTiles : closestWithout, animate: false });
  L.control.scale().addTo(map);
  const credit = tiles ? attribution : "Coast: Natural Earth";
  if (credit) L.control.attribution({ prefix: textElement("span", credit).outerHTML }).addTo(map);
  if (tiles) {
    L.tileLayer(tiles).addTo(map);
  } else {
    void Promise.allSettled([drawCoast(map, coast), nameTowns(map)]); // The points need neither.
  }
  if (origin) markOrigin(map, origin);

  const layer = L.layerGroup().addTo(map);
  const numbers = new Map(listed.map((point) => [point.url, point.number]));
  const show = (shown: Point[]) => {
    layer.clearLayers();
    const largest = Math.max(...shown.map((point) => point.count ?? 1));
    for (const point of shown) {
      if (point.bounds) layer.addLayer(cluster(map, point, point.bounds, largest));
    }
    const unlisted = shown.filter((point) => !point.bounds && !numbers.has(point.url));
    const positions = sharingPositions([...listed, ...unlisted]);
    for (const [place, together] of positions.entries()) {
      layer.addLayer(together[0].number ? numbered(together, place) : dots(together, positions.length, largest > 1 || listed.length > 0));
    }
  };
  show(points);
  if (more && points.some((point) => point.bounds)) refineOnMove(map, more, show);
}

function markOrigin(map: L.Map, { at, name, miles }: NonNullable<Content["origin"]>): void {
  L.circle(at, { radius: miles * metresInMile, renderer: L.svg({ pane: "tilePane" }), className: "app-map__radius", interactive: false }).addTo(map);
  const icon = L.divIcon({ className: "app-map__origin", iconSize: [34, 34] });
  L.marker(at, { icon, title: name, zIndexOffset: -100_000, keyboard: false }).bindTooltip(textElement("span", name), { direction: "top" }).addTo(map);
}

/** Asks for the points in view after each move, so that clusters break up. */
function refineOnMove(map: L.Map, source: string, show: (points: Point[]) => void): void {
  let pending: AbortController | undefined;
  // Opening a popup can move the map, and drawing the points again would close it.
  let isReading = false;
  map.on("popupopen popupclose", ({ type }) => (isReading = type === "popupopen"));
  map.on("zoomstart dragstart", () => map.closePopup());
  map.on("moveend", () => {
    pending?.abort();
    pending = new AbortController();
    const url = new URL(source, location.href);
    url.searchParams.set("within", map.getBounds().pad(0.2).toBBoxString());
    fetch(url, { signal: pending.signal })
      .then((response) => response.json())
      .then((points: Point[]) => isReading || show(points))
      .catch(() => {}); // The points already drawn stay.
  });
}
