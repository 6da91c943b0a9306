// What a map has behind its points when there is no tile server. All of it comes from this site.
import * as L from "leaflet";
import { textElement } from "./text";

interface Town {
  name: string;
  latitude: number;
  longitude: number;
  count: number;
}

// Closer than this, the outline is coarse enough to put a seaside school in the sea.
const closestCoastZoom = 12;
const mostLabels = 40;
const largeTown = 100;

const fetchJSON = async <T>(url: string): Promise<T> => (await fetch(url)).json();

export async function drawCoast(map: L.Map, source: string): Promise<void> {
  map.createPane("coast").style.zIndex = "200";
  const rings = await fetchJSON<L.LatLngTuple[][]>(source);
  const land = L.polygon(
    rings.map((ring) => [ring]),
    { renderer: L.svg({ pane: "coast", padding: 1 }), className: "app-map__land", interactive: false, smoothFactor: 0.5 },
  );
  const choose = () => {
    const isShown = map.getZoom() <= closestCoastZoom;
    map.getContainer().classList.toggle("app-map--sea", isShown);
    if (isShown) land.addTo(map);
    else land.remove();
  };
  map.on("zoomend", choose);
  choose();
}

/** Names the largest places in view, as far as the names do not run into each other. */
export async function nameTowns(map: L.Map): Promise<void> {
  const pane = map.createPane("towns");
  Object.assign(pane.style, { zIndex: "450", pointerEvents: "none" });
  pane.ariaHidden = "true";
  const query = new URLSearchParams({ query: "query Towns { towns { name latitude longitude count } }" });
  const { data } = await fetchJSON<{ data: { towns: Town[] } }>(`/graphql?${query}`);
  const labels = L.layerGroup().addTo(map);
  const place = () => {
    labels.clearLayers();
    const view = map.getBounds().pad(-0.03);
    const taken: L.Bounds[] = [];
    for (const town of data.towns) {
      const at = L.latLng(town.latitude, town.longitude);
      if (taken.length === mostLabels) break;
      if (!view.contains(at)) continue;
      const [centre, half] = [map.latLngToContainerPoint(at), L.point(town.name.length * 4 + 10, 16)];
      const room = L.bounds(centre.subtract(half), centre.add(half));
      if (taken.some((other) => other.intersects(room))) continue;
      taken.push(room);
      const className = `app-map__town${town.count >= largeTown ? " app-map__town--large" : ""}`;
      const icon = L.divIcon({ className, html: textElement("span", town.name), iconSize: [0, 0] });
      labels.addLayer(L.marker(at, { icon, pane: "towns", interactive: false, keyboard: false }));
    }
  };
  map.on("moveend", place);
  place();
}
