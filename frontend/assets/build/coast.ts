// Prints the outlines of the British Isles and their nearest neighbours, from Natural Earth, as rings of [latitude, longitude].
import type { MultiPolygon, Polygon } from "geojson";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";

declare function require(name: "world-atlas/countries-10m.json"): Topology<{ countries: GeometryCollection<{ name: string }> }>;

const countries = ["United Kingdom", "Ireland", "Isle of Man", "Jersey", "Guernsey", "France", "Belgium", "Netherlands"];
const [south, west, east] = [47.5, -11, 8];

const world = require("world-atlas/countries-10m.json");
const rounded = (degrees: number) => Math.round(degrees * 1000) / 1000;

const rings = feature(world, world.objects.countries)
  .features.filter(({ properties }) => countries.includes(properties.name))
  .flatMap(({ geometry }) => {
    const shape = geometry as Polygon | MultiPolygon;
    return shape.type === "Polygon" ? shape.coordinates : shape.coordinates.flat();
  })
  .map((ring) => ring.map(([longitude = 0, latitude = 0]) => [rounded(latitude), rounded(longitude)] as const))
  .map((ring) => ring.filter(([latitude, longitude]) => latitude > south && longitude > west && longitude < east))
  .filter((ring) => ring.length > 3);

console.log(JSON.stringify(rings));
